package guided

import (
	"maps"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// answers holds what the oracle has said. Nothing is ever taken back.
type answers struct {
	byKey            map[string]verdict
	told             []method.Answered
	yes, no, skipped []draft.Form // in order of arrival, without the empty sentence
	refuters         []draft.Form // the noes that fit a chart, in the order that finds a refutation soonest
	long             []draft.Form // the other noes, which are too slow to parse with every change
}

type verdict struct {
	answer oracle.Answer
	test   bool // it was asked to test a grammar
	again  bool // it was told twice, so it is not to be doubted
}

func (a *answers) clone() answers {
	return answers{
		maps.Clone(a.byKey), slices.Clip(a.told), slices.Clip(a.yes), slices.Clip(a.no), slices.Clip(a.skipped), slices.Clone(a.refuters), slices.Clip(a.long),
	}
}

// add records an answer, and reports whether it is news.
func (a *answers) add(sentence draft.Form, answer oracle.Answer, test bool) bool {
	if a.byKey == nil {
		a.byKey = map[string]verdict{}
	}
	key := draft.Key(sentence)
	if old := a.byKey[key].answer; old == oracle.Yes || old == oracle.No || old == answer {
		a.byKey[key] = verdict{answer: old, again: true}
		return false
	}
	a.byKey[key], a.told = verdict{answer: answer, test: test}, append(a.told, method.Answered{Sentence: draft.PhraseOf(sentence), Answer: answer})
	switch {
	case len(sentence) == 0:
	case answer == oracle.Yes:
		a.yes = append(a.yes, sentence)
	case answer == oracle.No:
		if a.no = append(a.no, sentence); len(sentence) > draft.MaxLength {
			a.long = append(a.long, sentence)
		} else {
			// The newest is the likeliest to refute what is proposed next.
			a.refuters = append(a.refuters, sentence)
			a.refuters[0], a.refuters[len(a.refuters)-1] = sentence, a.refuters[0]
		}
	default:
		a.skipped = append(a.skipped, sentence)
	}
	return true
}

func (a *answers) confirmed(sentence draft.Form) bool { return a.byKey[draft.Key(sentence)].again }

// known is what the sample or an answer says of a sentence.
func (l *Learner) known(sentence draft.Form) oracle.Answer {
	key := draft.Key(sentence)
	if l.isExample[key] {
		return oracle.Yes
	}
	return l.answers.byKey[key].answer
}

// accepted lists the examples and the yeses.
func (l *Learner) accepted() []draft.Form { return slices.Concat(l.examples, l.answers.yes) }

// evidence is accepted with only the shortest examples and the latest yeses, for the choices that need not see all.
func (l *Learner) evidence() []draft.Form {
	return slices.Concat(first(l.examples, tuning.MaxExamples), last(l.answers.yes, tuning.MaxAnswers))
}

func first[T any](list []T, n int) []T { return list[:min(len(list), n)] }

func last[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

func (l *Learner) acceptsAny(g *draft.Grammar, sentences []draft.Form) bool {
	return slices.ContainsFunc(sentences, func(s draft.Form) bool { return l.chart.Accepts(g, s) })
}

// adds reports whether a grammar accepts a sentence that an older one rejects.
func (l *Learner) adds(g, older *draft.Grammar, sentence draft.Form) bool {
	return l.chart.Accepts(g, sentence) && !l.chart.Accepts(older, sentence)
}

// added counts the sentences of which adds is true.
func (l *Learner) added(g, older *draft.Grammar, sentences []draft.Form) (count int) {
	for _, sentence := range sentences {
		if l.adds(g, older, sentence) {
			count++
		}
	}
	return count
}
