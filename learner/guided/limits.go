package guided

import "emile.example/emile-playground/learner/guided/change"

// Limits that make every run end, whatever the examples and the answers. A run that meets one
// keeps its grammar, with a rule for each sentence that it did not get to.
const (
	shortQuestion  = 12  // words that a question may always have
	roundQuestions = 500 // in one round, and
	wordQuestions  = 3   // more for each distinct word of the sample
	maxPhrases     = 120 // rules of several symbols
	maxRules       = 800

	// Work is counted in the parser's steps, so that it is the same on every machine.
	stageWork = 20_000_000
	turnWork  = 100_000_000   // between two questions
	roundWork = 1_500_000_000 // in one round
)

// How many sentences inform a choice. Whatever lies beyond is still covered by the grammar.
const (
	lookahead   = 40  // of the examples that the grammar lacks
	maxEvidence = 150 // of all examples
)

// exhausted reports whether the run has met a limit. The present turn began at the given work.
func (l *Learner) exhausted(turn int64) bool {
	rounds := 1 + l.rounds
	return l.asked >= l.maxQuestions*rounds || l.chart.Work > roundWork*int64(rounds) || l.chart.Work-turn > turnWork
}

// full reports whether the grammar is too large to take in another sentence.
func (l *Learner) full() bool {
	phrases := 0
	for _, r := range l.step.grammar.Rules {
		phrases += min(1, len(r.Right)-1)
	}
	return phrases >= maxPhrases || len(l.step.grammar.Rules) >= maxRules
}

// veto applies the noes so far, for as long as one stage may work.
func (l *Learner) veto() *change.Veto {
	return &change.Veto{Chart: l.chart, Noes: l.answers.refuters, Deadline: l.chart.Work + stageWork}
}
