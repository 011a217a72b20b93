package guided

import (
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tidy"
	"emile.example/emile-playground/learner/method"
)

// An outcome is a result with what it was made from. It never changes.
type outcome struct {
	basis
	general *draft.Grammar // the result's grammar, less the sentences that are rules of their own
	result  *method.Result
}

// A basis is all that an outcome depends on.
type basis struct {
	step    *step
	unmet   int
	done    bool
	stopped bool
	yeses   int // counted once the run is done, as tidying must keep them all
}

// Result is the grammar so far. It accepts every example and every yes, and rejects every no:
// a sentence that the search has not explained yet is a rule of its own.
func (l *Learner) Result() *method.Result {
	l.settle()
	var chart draft.Chart
	unmet := l.unmet(&chart)
	now := basis{step: l.step, unmet: len(unmet), done: l.question == nil, stopped: l.stopped}
	if now.done {
		now.yeses = len(l.answers.yes)
	}
	if l.outcome == nil || l.outcome.basis != now {
		g := l.step.grammar
		if now.done && len(g.Rules) > 0 {
			g = tidy.Grammar(g, l.vocabulary, l.partners, l.accepted())
		}
		whole := g.WithSentences(slices.Concat(l.step.uncovered, unmet)...).Trim()
		l.outcome = &outcome{now, g, describe.Result(&grammar.Grammar{Words: l.vocabulary, Names: make([]string, whole.NewType()), Rules: whole.Rules}, !now.done || now.stopped)}
	}
	return l.outcome.result
}

// Matrix is the substitution matrix of the sample, valid until the next Tell.
func (l *Learner) Matrix() method.Matrix { return l.matrix.Show(l.Result(), l.told, l.question) }
