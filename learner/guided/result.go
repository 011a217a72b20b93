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

// shown is all that a result depends on.
type shown struct {
	step     *step
	unmet    int
	words    int
	finished bool
}

// Result is the grammar so far. It accepts every example and every yes, and rejects every no.
func (l *Learner) Result() *method.Result {
	l.settle()
	unmet := l.unmet()
	if now := (shown{l.step, len(unmet), l.sample.Words.Len(), l.question == nil}); now != l.shown {
		g := l.step.grammar
		if now.finished {
			g = tidy.Grammar(l.chart, g, slices.Concat(l.examples, l.answers.yes))
		}
		l.shown, l.result = now, l.describe(g.WithSentences(slices.Concat(l.step.uncovered, unmet)...).Trim())
	}
	return l.result
}

// describe names the types of a grammar, and lists their members and contexts.
func (l *Learner) describe(g *draft.Grammar) *method.Result {
	result := &method.Result{Grammar: &grammar.Grammar{Words: l.sample.Words, Rules: g.Rules}}
	layout := probe.NewLayout(g)
	for t := grammar.Start + 1; t < g.NewType(); t++ {
		typ := method.Type{Members: layout.Members(t, listedMembers), Contexts: layout.Contexts(t, listedContexts), Provisional: l.question != nil}
		result.Types = append(result.Types, typ)
		for _, member := range typ.Members[1:] {
			result.Equations = append(result.Equations, method.Equation{Expression: member, Representative: typ.Members[0]})
		}
	}
	result.Grammar.Names = typeNames(l.sample.Words, result.Types)
	return result
}
