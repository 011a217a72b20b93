package guided

import (
	"maps"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/oracle"
)

// answers holds what the oracle has said. Nothing is ever taken back.
type answers struct {
	byKey            map[string]verdict
	yes, no, skipped []draft.Form // in order of arrival
	refuters         []draft.Form // the noes again, those that last refuted a grammar first
}

type verdict struct {
	answer oracle.Answer
	again  bool // it was told twice, so it is not to be doubted
}

func (a *answers) clone() answers {
	return answers{maps.Clone(a.byKey), slices.Clip(a.yes), slices.Clip(a.no), slices.Clip(a.skipped), slices.Clone(a.refuters)}
}

// add records an answer, and reports whether it is news.
func (a *answers) add(sentence draft.Form, answer oracle.Answer) bool {
	if a.byKey == nil {
		a.byKey = map[string]verdict{}
	}
	key := draft.Key(sentence)
	if old := a.byKey[key].answer; old == oracle.Yes || old == oracle.No || old == answer {
		a.byKey[key] = verdict{old, true}
		return false
	}
	a.byKey[key] = verdict{answer: answer}
	switch answer {
	case oracle.Yes:
		a.yes = append(a.yes, sentence)
	case oracle.No:
		a.no, a.refuters = append(a.no, sentence), slices.Insert(a.refuters, 0, sentence)
	default:
		a.skipped = append(a.skipped, sentence)
	}
	return true
}

func (a *answers) confirmed(sentence draft.Form) bool { return a.byKey[draft.Key(sentence)].again }

// refuted reports whether a grammar accepts a sentence that was answered no.
func (l *Learner) refuted(g *draft.Grammar) bool {
	return l.chart.Find(g, l.answers.refuters, true) >= 0
}

// rejected returns the sentences that a grammar does not accept.
func (l *Learner) rejected(g *draft.Grammar, sentences []draft.Form) (left []draft.Form) {
	for _, sentence := range sentences {
		if !l.chart.Accepts(g, sentence) {
			left = append(left, sentence)
		}
	}
	return left
}
