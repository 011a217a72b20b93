package guided

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// smallContrast is the most words, on both sides, in a contrast that need not be a whole phrase.
const smallContrast = 4

// ask returns the best question about the claims of a grammar, or nil if there is none.
// Unless it is a check, the present grammar rejects its sentence.
func (l *Learner) ask(c *probe.Coverage, style probe.Style, minWorth int, purpose method.Purpose) *method.Question {
	derived := func(sentence draft.Form) bool {
		return purpose != method.Check && l.chart.Accepts(l.step.grammar, sentence)
	}
	p, found := c.Best(l.chart, probe.Search{
		Style: style, Seed: uint64(len(l.answers.byKey)), MaxWords: l.maxWords, MinWorth: minWorth,
		Usable: func(sentence draft.Form) bool { return l.known(sentence) == oracle.Unknown && !derived(sentence) },
	})
	if !found {
		return nil
	}
	k := c.Contrast(p, func(sentence draft.Form) bool { return l.known(sentence) == oracle.Yes || derived(sentence) })
	if k.Like == nil || k.To-k.From == len(p.Sentence) {
		// A sentence that differs in a few words says more than one that differs in all.
		closest := probe.Compare(p.Sentence, slices.MinFunc(l.evidence(), func(a, b draft.Form) int {
			return probe.Compare(p.Sentence, a).Size() - probe.Compare(p.Sentence, b).Size()
		}))
		if closest.Size() <= smallContrast || k.Like == nil && purpose != method.Check {
			k = closest
		}
	}
	return question(p.Sentence, k, purpose)
}

func question(sentence draft.Form, k probe.Contrast, purpose method.Purpose) *method.Question {
	q := &method.Question{Sentence: draft.PhraseOf(sentence), From: k.From, To: k.To, Purpose: purpose}
	if k.Like != nil {
		q.Like = draft.PhraseOf(k.Like)
	}
	return q
}
