package guided

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tidy"
	"emile.example/emile-playground/learner/method"
)

// How much of a type a Result lists.
const (
	listedMembers  = 8
	listedContexts = 4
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
		l.outcome = &outcome{now, g, l.describe(whole, !now.done || now.stopped)}
	}
	return l.outcome.result
}

// describe names the types of a grammar, and lists their members and contexts.
func (l *Learner) describe(g *draft.Grammar, provisional bool) *method.Result {
	result := &method.Result{Grammar: &grammar.Grammar{Words: l.vocabulary, Rules: g.Rules}}
	layout := probe.NewLayout(g)
	for t := grammar.Start + 1; t < g.NewType(); t++ {
		result.Types = append(result.Types, method.Type{
			Members: layout.Members(t, listedMembers), Contexts: layout.Contexts(t, listedContexts), Provisional: provisional,
		})
	}
	order := narrowestFirst(result.Types)
	result.Grammar.Names = typeNames(l.vocabulary, result.Types, order)
	equated := map[string]bool{}
	for _, i := range order {
		members := result.Types[i].Members
		for _, member := range members[1:] {
			if !equated[member.Key()] && !equated[members[0].Key()] {
				equated[member.Key()] = true
				result.Equations = append(result.Equations, method.Equation{Expression: member, Representative: members[0]})
			}
		}
	}
	return result
}

// narrowestFirst orders the indexes of types by the words in their listed members.
func narrowestFirst(types []method.Type) []int {
	order, breadth := make([]int, len(types)), make([]int, len(types))
	for i, t := range types {
		order[i], breadth[i] = i, len(slices.Concat(t.Members...))
	}
	slices.SortStableFunc(order, func(a, b int) int { return breadth[a] - breadth[b] })
	return order
}
