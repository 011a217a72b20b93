package guided

// The stages that ask about sentences which the grammar rejects. Every yes joins the examples.

import (
	"slices"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// guessEarly looks for minimal pairs before the first rule, and before an example with much that is new.
func (l *Learner) guessEarly() {
	if len(l.step.grammar.Rules) == 0 {
		l.guess(tuning.FirstSurprise, true)
	} else if len(l.unmet) == 0 {
		if _, novelty := l.lacking(); novelty >= tuning.MuchNovelty {
			l.guess(tuning.EarlySurprise, true)
		}
	}
}

// guessLast goes further the less the examples are likely to have shown. After a sketch it only
// looks for what wrong trees have hidden.
func (l *Learner) guessLast() {
	switch {
	case !l.sketched():
		l.guess(min(tuning.LastSurprise, tuning.SureSurprise+l.unshown())+tuning.MoreSurprise*l.rounds, false)
	case !l.thorough:
		l.guess(tuning.SketchedSurprise, false)
	}
}

// guess asks the best group of guesses, and has its stage run again if there is one.
func (l *Learner) guess(limit int, early bool) {
	// Words that the grammar cannot tell apart are not tried one by one.
	known, refused := l.step.grammar.Classes(l.size), map[string]bool{}
	for _, no := range last(l.answers.no, tuning.MaxAnswers) {
		refused[draft.ClassKey(no, known)] = true
	}
	e := l.guessEvidence(l.classes())
	e.Early, e.Sketched = early, l.sketched()
	group, work := guess.Best(e, limit, func(sentence draft.Form) bool {
		return len(sentence) <= l.maxWords && (l.letters || draft.Stutters(sentence) == 0) && l.known(sentence) == oracle.Unknown && !refused[draft.ClassKey(sentence, known)] && !l.chart.Accepts(l.step.grammar, sentence)
	})
	l.chart.Work += work
	for _, g := range group {
		l.ask(guessed, g.Sentence, g.Contrast, method.Substitute)
	}
	l.again()
}

func (l *Learner) guessEvidence(classes guess.Classes) guess.Evidence {
	return guess.Evidence{
		Words: l.vocabulary, Classes: classes, Partners: l.partners, Rarity: l.rarity,
		Examples: first(l.examples, tuning.MaxExamples), Yes: last(l.answers.yes, tuning.MaxAnswers), No: last(l.answers.no, tuning.MaxAnswers),
		Parts:     func(sentence draft.Form) []probe.Part { return l.step.layout.Parts(l.chart, sentence) },
		Bracketed: l.bracketed,
	}
}

// again has the present stage run once more, if it has asked something.
func (l *Learner) again() {
	if len(l.queue) > 0 {
		l.stage--
	}
}

// classes sorts the words by the grammar's types and by the minimal pairs among the answers.
func (l *Learner) classes() guess.Classes {
	kind := func(w words.Word) alike.Kind {
		if l.letters { // digits, capitals and small letters often share one context, and seldom all
			return alike.Spell(l.vocabulary.Name(w)).Kind
		}
		return alike.Plain
	}
	return guess.Sort(l.step.grammar.Classes(l.size), kind, l.evidence(), last(l.answers.no, tuning.MaxAnswers))
}

// askShort asks about every string of the shortest length that has open ones, as far as there are few.
// A larger alphabet waits until its letters are sorted, and one of each class then stands for all.
func (l *Learner) askShort() {
	if !l.letters {
		return
	}
	classes := draft.New(nil).Classes(l.size)
	if l.size*(1+l.size) > tuning.ShortStrings/2 {
		if len(l.step.uncovered) > 0 {
			return
		}
		classes = l.step.grammar.Classes(l.size)
	}
	var alphabet draft.Form
	for w, class := range classes {
		if int(class) > len(alphabet) {
			alphabet = append(alphabet, grammar.Terminal(words.Word(w)))
		}
	}
	answered := map[string]bool{}
	for _, sentence := range slices.Concat(l.evidence(), last(l.answers.no, tuning.MaxAnswers), l.answers.skipped) {
		answered[draft.ClassKey(sentence, classes)] = true
	}
	strings := []draft.Form{{}}
	for total := len(alphabet); total > 0 && total <= tuning.ShortStrings && len(strings[0]) < l.maxWords && len(l.queue) == 0; total += len(strings) * len(alphabet) {
		strings = longer(strings, alphabet)
		for _, s := range strings {
			if !answered[draft.ClassKey(s, classes)] && l.known(s) == oracle.Unknown {
				l.ask(listed, s, probe.Contrast{To: len(s)}, method.Substitute)
			}
		}
	}
	l.again()
}

func longer(strings []draft.Form, alphabet draft.Form) (all []draft.Form) {
	for _, s := range strings {
		for _, letter := range alphabet {
			all = append(all, append(slices.Clip(s), letter))
		}
	}
	return all
}

func (l *Learner) askEmpty() {
	if !l.natural && len(l.examples) > 0 && l.known(nil) == oracle.Unknown {
		l.ask(listed, nil, probe.Contrast{}, method.Substitute)
	}
}
