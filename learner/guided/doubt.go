package guided

// People slip. A wrong yes needs a rule all to itself, and a wrong no stands alone against a change
// that would simplify the grammar. The learner asks again about both, once. Only the user changes an answer.

import (
	"slices"

	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
)

func (l *Learner) doubtYes() {
	for _, needing := range l.needing(l.evidence()) {
		if len(needing) == 1 && l.mayDoubt(needing[0]) {
			l.doubt(needing[0], "The grammar needs a rule for this sentence alone.")
			return
		}
	}
}

// doubtEarly spares the many questions that it takes to work around a wrong no.
func (l *Learner) doubtEarly() {
	if len(l.step.uncovered)+len(l.unmet) > 1 {
		l.challenge(tuning.EarlyDoubt, change.Simplifying)
	}
}

func (l *Learner) doubtNo() {
	l.challenge(tuning.LastDoubt, change.Sorting, change.Simplifying, change.Reworking)
}

// challenge doubts the no that alone stands against the best proposal, if that has at least some rank.
func (l *Learner) challenge(minRank int, moves ...change.When) {
	var suspect draft.Form
	for _, when := range moves {
		veto := l.veto()
		veto.Pardons = l.mayDoubt
		for _, p := range l.propose(when, veto) {
			rank := p.rank + tuning.ExampleRank*l.added(p.grammar, l.step.grammar, first(l.unmet, tuning.Lookahead))
			if rank < minRank {
				continue
			}
			if at := slices.IndexFunc(veto.Noes, func(no draft.Form) bool { return l.chart.Accepts(p.grammar, no) }); at >= 0 {
				suspect, minRank = veto.Noes[at], rank+1
			}
		}
	}
	if suspect != nil {
		l.doubt(suspect, "Only this answer stands against a simpler grammar.")
	}
}

func (l *Learner) mayDoubt(sentence draft.Form) bool {
	return len(sentence) <= l.maxWords && !l.isExample[draft.Key(sentence)] && !l.answers.confirmed(sentence)
}

func (l *Learner) doubt(sentence draft.Form, reason string) {
	l.ask(listed, sentence, probe.Contrast{To: len(sentence)}, method.Doubt).Reason = reason
	l.again()
}
