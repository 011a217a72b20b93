package view

// Unless the user picks a sentence, the tree follows the run.

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/words"
)

// Judged is the run's last answer, with the phrase that it tested.
type Judged struct {
	Words  []string `json:"words"`
	From   int      `json:"from"`
	To     int      `json:"to"`
	Answer string   `json:"answer" oneof:"yes no skip"`
}

// A focus is a sentence with its words From up to To marked.
type focus struct {
	sentence words.Phrase
	from, to int
}

// maxRecent bounds the trials and the accepted sentences that are searched for a tested phrase.
const maxRecent = 2000

// followed returns the sentence to draw and the last answer, if it is news. A sentence judged wrong
// has no tree, so the nearest accepted one stands in for it.
func (p *Page) followed() (focus, *Judged) {
	log, examples := &p.run.Log, p.run.Sample.Examples
	if log.Len() == 0 {
		return focus{sentence: examples[0]}, nil
	}
	sentence, answer, source := log.At(log.Len() - 1)
	if _, waiting := p.run.Learner.Next(); source == session.Starred || source == session.ByTarget && !waiting {
		return focus{sentence: showpiece(examples)}, nil
	}
	own, near := p.contrast(sentence, p.accepted())
	if 2*(own.to-own.from) > max(len(sentence), fewWords) {
		own.to, near.to = own.from, near.from // so much differs that no one phrase was tested
	}
	own = p.tested(own)
	judged := &Judged{p.run.Sample.Words.Names(sentence), own.from, own.to, answer.String()}
	if answer == oracle.Yes {
		return own, judged
	}
	return near, judged
}

// fewWords is about the most whose tree can be read without enlarging the panel.
const fewWords = 7

// showpiece is the longest example of few words, or else the first.
func showpiece(examples []words.Phrase) words.Phrase {
	best := examples[0]
	for _, e := range examples {
		if len(e) <= fewWords && (len(e) > len(best) || len(best) > fewWords) {
			best = e
		}
	}
	return best
}

// contrast finds the other sentence that shares most with one at its start and end, and marks
// in both the words between.
func (p *Page) contrast(sentence words.Phrase, others []words.Phrase) (own, near focus) {
	own, near = focus{sentence: sentence}, focus{sentence: others[0]}
	least := 0
	for _, other := range first(others, maxRecent) {
		before, after, shorter := 0, 0, min(len(sentence), len(other))
		for before < shorter && sentence[before] == other[before] {
			before++
		}
		for before+after < shorter && sentence[len(sentence)-1-after] == other[len(other)-1-after] {
			after++
		}
		// Neither part may be empty, so an insertion takes the word after it, or else before.
		if before+after == shorter && after > 0 {
			after--
		} else if before+after == shorter {
			before--
		}
		differing := len(sentence) + len(other) - 2*(before+after)
		if before+after > 0 && !slices.Equal(sentence, other) && (least == 0 || differing < least) {
			own, near, least = focus{sentence, before, len(sentence) - after}, focus{other, before, len(other) - after}, differing
		}
	}
	return own, near
}

// tested moves a mark to the expression of the trial that was last answered, if the sentence has it.
func (p *Page) tested(f focus) focus {
	tester, tests := p.run.Learner.(method.Tester)
	if !tests {
		return f
	}
	for _, trial := range slices.Backward(tester.Trials()) {
		if trial.Answers == 0 {
			continue
		}
		for from, size := 0, len(trial.Expression); from+size <= len(f.sentence) && size > 0; from++ {
			if slices.Equal(f.sentence[from:from+size], trial.Expression) && (f.from == f.to || from < f.to && f.from < from+size) {
				return focus{f.sentence, from, from + size}
			}
		}
		break
	}
	return f
}

// Unlearned says why a method of the thesis rejects a sentence that was answered yes. Its rules come
// from the cells of its matrix, so either no cell spells the sentence, or that cell is not in use.
type Unlearned struct {
	Context    string `json:"context"`    // of the cell, or blank if there is none
	Expression string `json:"expression"` // of the cell
	Rewritten  bool   `json:"rewritten"`  // an equation has changed or dropped its row or column
}

func (p *Page) unlearned(sentence words.Phrase) *Unlearned {
	if p.run.Method.Predicts || slices.Contains(sentence, words.Unknown) || p.evidence(sentence, 0, 0).Answer != oracle.Yes.String() {
		return nil
	}
	matrix, v := p.run.Matrix(), &Unlearned{}
	for _, row := range matrix.Rows() {
		from, to := len(row.Original.Left), len(sentence)-len(row.Original.Right)
		if from >= to || !slices.Equal(sentence[:from], row.Original.Left) || !slices.Equal(sentence[to:], row.Original.Right) {
			continue
		}
		for _, column := range matrix.Columns() {
			if slices.Equal(column.Original, sentence[from:to]) && (v.Context == "" || v.Rewritten) {
				rewritten := row.Dropped || column.Dropped || !slices.Equal(row.Context.Fill(nil, column.Expression), sentence)
				v = &Unlearned{p.run.Sample.Words.ContextText(row.Original), p.spell(column.Original), rewritten}
			}
		}
	}
	return v
}
