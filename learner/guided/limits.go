package guided

// A run that meets a limit keeps its grammar, with a rule for each sentence that it did not get to.

import (
	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/tuning"
)

// exhausted reports whether the round has met a limit. The present turn began at the given work.
func (l *Learner) exhausted(turn int64) bool {
	rounds := 1 + l.rounds
	return l.asked >= rounds*(tuning.RoundQuestions+tuning.WordQuestions*l.size) ||
		l.chart.Work > tuning.RoundWork*int64(rounds) || l.chart.Work-turn > tuning.TurnWork
}

// full reports whether the grammar is too large to take in another sentence.
func (l *Learner) full() bool {
	phrases := 0
	for _, r := range l.step.grammar.Rules {
		phrases += min(1, len(r.Right)-1)
	}
	return phrases >= tuning.MaxPhrases || len(l.step.grammar.Rules) >= tuning.MaxRules
}

// limited reports whether a run that has ended did so at a limit.
func (l *Learner) limited() bool { return l.stopped || l.full() }

// veto applies the noes that have refuted most lately, for as long as one stage may work.
func (l *Learner) veto() *change.Veto {
	return &change.Veto{Chart: l.chart, Noes: first(l.answers.refuters, tuning.MaxRefuters), Presumed: l.presumed, Deadline: l.chart.Work + tuning.StageWork}
}
