// Package unaided is the method "text": it guesses word classes, phrase types and a grammar from the
// examples alone, and asks nothing. docs/text.md describes it. It holds nothing about any language.
package unaided

import (
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// Evidence names the one setting, whose levels say how much evidence is enough.
const (
	Evidence   = "evidence"
	LeastLevel = 1
	UsualLevel = 2
	MostLevel  = 9
)

// A text of more words than this keeps only one level's reading, as each takes megabytes.
const longText = 20_000

// A Learner reads a sample at some level of evidence.
type Learner struct {
	*study
	level   int
	matrix  *describe.Matrix
	answers []method.Answered
}

// A study is the work on a sample, which all levels share.
type study struct {
	sample   method.Sample
	text     words.Phrase // the examples, with words.Unknown before and after each
	likeness *alike.Words
	poll     *poll
	whole    *describe.Matrix
	readings [MostLevel + 1]*reading // made when first wanted
}

// A reading is what one level finds.
type reading struct {
	result *method.Result
	types  []*kind // as in the result
}

// New sorts the words of a sample, which is nearly all of the method's work.
func New(sample method.Sample, tuning map[string]float64) *Learner {
	s := &study{sample: sample, text: words.Phrase{words.Unknown}, likeness: alike.New(sample.Words, sample.Examples)}
	s.whole = describe.NewMatrix(sample)
	for _, example := range sample.Examples {
		s.text = append(append(s.text, example...), words.Unknown)
	}
	s.poll = newPoll(newEvidence(sample.Words, s.likeness.Neighbours))
	return s.at(tuning)
}

func (s *study) at(tuning map[string]float64) *Learner {
	return &Learner{study: s, level: min(max(int(tuning[Evidence]), LeastLevel), MostLevel)}
}

// Tuned reads the same sample at another level of evidence.
func (l *Learner) Tuned(tuning map[string]float64) method.Learner { return l.at(tuning) }

// Restart keeps the work on the sample.
func (l *Learner) Restart() method.Learner { return &Learner{study: l.study, level: l.level} }

func (l *Learner) reading() *reading {
	if l.readings[l.level] == nil {
		if l.length() > longText {
			clear(l.readings[:])
		}
		r := newReduction(l.text, l.poll.classes(l.groups()), l.poll.evidence)
		if l.recurs() {
			r.findPhrases(l.level)
		}
		g, types := r.grammar(l.sample.Words)
		for i, k := range types {
			if members := l.shown(k); k.words == nil && len(members) > 0 {
				g.Names[i+1] = "[" + g.Words.Text(members[0]) + "]"
			}
		}
		result := describe.Result(g, true)
		for i, k := range types {
			result.Types[i].Contexts = l.contexts(k) // seen in the text, and not only predicted
		}
		l.readings[l.level] = &reading{result, types}
	}
	return l.readings[l.level]
}

func (l *Learner) groups() []class {
	switch {
	case !l.recurs():
		return nil
	case l.length() < shortText:
		return byLikeness(l.poll.order, l.likeness, l.level)
	}
	return l.poll.groups(l.level)
}

// length counts the words of the text.
func (s *study) length() int { return len(s.text) - len(s.sample.Examples) - 1 }

// recurs reports whether there are sentences to compare, and a word that occurs twice.
func (s *study) recurs() bool {
	return len(s.sample.Examples) > 1 && s.length() > s.sample.Words.Len()
}

// Next has no question.
func (*Learner) Next() (method.Question, bool) { return method.Question{}, false }

// Tell keeps an answer for the matrix to show. The guesses do not depend on it.
func (l *Learner) Tell(sentence words.Phrase, answer oracle.Answer) {
	l.answers = append(l.answers, method.Answered{Sentence: slices.Clone(sentence), Answer: answer})
}

// Result is a grammar that accepts every example. All its types are provisional.
func (l *Learner) Result() *method.Result { return l.reading().result }

// Matrix shows what the grammar predicts.
func (l *Learner) Matrix() method.Matrix {
	if l.matrix == nil {
		l.matrix = l.excerpt(l.reading())
	}
	return l.matrix.Show(l.Result(), l.answers, nil)
}

// Progress says why there are no types, or that they are guesses.
func (l *Learner) Progress() method.Progress {
	var open string
	switch {
	case len(l.sample.Examples) == 1:
		open = "One sentence shows no types: they are guessed from what different sentences share. Add more text."
	case !l.recurs():
		open = "No word occurs twice, so no two words share a neighbour and there is nothing to guess from. Add more text."
	case len(l.Result().Types) == 0:
		open = "No words are alike enough to make a type. Ask for less evidence, or add more text."
	case l.length() < shortText:
		open = "These types are guesses from the text alone, and from so short a text many will be wrong."
	default:
		open = "These types are guesses from the text alone. Nobody has checked them."
	}
	progress := method.Progress{Exact: true, Open: []string{open}}
	if l.sample.Brackets != nil {
		progress.Open = append(progress.Open, "This method does not use your brackets.")
	}
	if n := l.contradicted(); n > 0 {
		progress.Open = append(progress.Open, fmt.Sprintf("This method reads only the examples, and its grammar disagrees with %d of the other sentences that you judged.", n))
	}
	return progress
}

func (l *Learner) contradicted() int {
	if len(l.answers) == 0 {
		return 0
	}
	p, against := parser.New(l.Result().Grammar), map[string]bool{}
	for _, a := range l.answers {
		if a.Answer != oracle.Skipped && p.Accepts(a.Sentence) != (a.Answer == oracle.Yes) {
			against[a.Sentence.Key()] = true
		}
	}
	return len(against)
}
