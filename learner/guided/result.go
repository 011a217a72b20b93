package guided

import (
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/phrase"
)

// An outcome is a result with what it was made from. It never changes.
type outcome struct {
	basis
	result *method.Result
}

// A basis is all that an outcome depends on.
type basis struct {
	step         *step
	unmet        int
	backlog      int // answers that the search has yet to catch up with
	empty, final bool
}

// Result is the best grammar from all the answers at hand. It accepts every example and every yes,
// and rejects every no: a sentence that the search has not explained yet is a rule of its own.
func (l *Learner) Result() *method.Result {
	l.advance()
	now := basis{step: l.step, unmet: len(l.unmet), empty: l.known(nil) == oracle.Yes, final: len(l.queue) == 0 && !l.limited()}
	lags := len(l.queue) > 0 && l.diverged && max(l.strays, len(l.unmet)) >= tuning.Lag
	if lags || l.stale {
		now.backlog = len(l.answers.told)
	}
	if l.outcome != nil && l.outcome.basis == now {
		return l.outcome.result
	}
	best := l
	switch {
	case lags:
		best = l.caughtUp()
	case l.stale:
		best = l.clone()
		best.revised(l.hypothesis)
	}
	whole := best.whole()
	if n := len(best.step.uncovered) + len(best.unmet); n > 0 && n <= 2*tuning.Lookahead {
		whole = new(draft.Chart).Simplify(whole) // sentences that differ in one word already show a class
	}
	g := &grammar.Grammar{Words: l.vocabulary, Names: make([]string, whole.Types), Rules: whole.Rules}
	if now.empty {
		g.Rules = whole.WithEmpty()
		if slices.ContainsFunc(g.Rules, func(r grammar.Rule) bool { return r.Left == whole.NewType() }) {
			g.Names = append(g.Names, "")
		}
	}
	// Cutting unexplained examples into phrases would only bury what has been learned.
	if len(best.step.uncovered) == 0 || l.marks != nil {
		g = phrase.Rewrite(g, l.marks)
	}
	l.outcome = &outcome{now, describe.Result(g, !now.final)}
	return l.outcome.result
}

func (l *Learner) whole() *draft.Grammar {
	return l.step.grammar.WithSentences(slices.Concat(l.step.uncovered, l.unmet)...).Trim()
}

// caughtUp returns a copy that has caught up, so that the result need not wait for the search.
func (l *Learner) caughtUp() *Learner {
	c := l.clone()
	if c.queue = nil; c.sketching {
		c.resketch()
	}
	c.catchUp()
	for turn := c.chart.Work; !c.exhausted(turn) && (c.stage < len(stages) || c.trial != nil || len(c.agenda) > 0); {
		c.proceed()
	}
	return c
}

// Matrix is the substitution matrix of the sample, valid until the next Tell.
func (l *Learner) Matrix() method.Matrix {
	result := l.Result()
	if len(l.queue) == 0 {
		return l.matrix.Show(result, l.answers.told, nil)
	}
	return l.matrix.Show(result, l.answers.told, &l.queue[0].Question)
}
