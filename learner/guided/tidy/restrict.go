package tidy

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
)

// How many sentences must survive a restriction, and how much longer than need be they may get.
const (
	witnesses  = 400
	spareWords = 10
)

// restrict removes second ways to parse a sentence, by dropping a rule or by narrowing a slot to
// a subtype. Equivalence of grammars is undecidable, so a restriction stands if it keeps the
// accepted sentences and several hundred drawn from the grammar.
func restrict(chart *draft.Chart, g *draft.Grammar, accepted []draft.Form) *draft.Grammar {
	layout := probe.NewLayout(g)
	kept := layout.Draw(witnesses, spareWords)
	if !layout.Ambiguous(chart, kept) {
		return g
	}
	for _, sentence := range accepted {
		if chart.Accepts(g, sentence) {
			kept = append(kept, sentence)
		}
	}
	keeps := func(h *draft.Grammar) bool { return chart.Find(h, kept, false) < 0 }
	for {
		at, narrower := 0, restrictions(g)
		if at = slices.IndexFunc(narrower, keeps); at < 0 {
			return g
		}
		g = narrower[at].Trim()
	}
}

func restrictions(g *draft.Grammar) (narrower []*draft.Grammar) {
	for i, r := range slices.Backward(g.Rules) {
		if len(r.Right) > 1 || draft.IsUnit(r) {
			narrower = append(narrower, g.Without(i))
		}
	}
	for _, unit := range g.Rules {
		if !draft.IsUnit(unit) {
			continue
		}
		for _, site := range g.Find(draft.Form{unit.Left}) {
			r := g.Rules[site.Rule]
			rules := slices.Clone(g.Rules)
			rules[site.Rule] = grammar.Rule{Left: r.Left, Right: draft.Splice(r.Right, site.From, site.To, unit.Right...)}
			narrower = append(narrower, draft.New(rules))
		}
	}
	return narrower
}
