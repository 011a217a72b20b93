package draft

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// WithEmpty returns rules for the language with the empty sentence added, written as a textbook
// would: S -> a S b | ε. A type gets an empty rule if the grammar already derives whatever leaving
// it out would give. If the start symbol cannot, g.NewType() takes over its rules.
func (g *Grammar) WithEmpty() []grammar.Rule {
	var chart Chart
	vanishes := slices.Repeat([]bool{true}, g.Types+1)
	for changed := true; changed; {
		changed = false
		for _, r := range g.Rules {
			for i, s := range r.Right {
				if s.IsWord() || !vanishes[s] {
					continue
				}
				less := Splice(r.Right, i, i+1)
				if vanishes[s] = vanishes[r.Left]; len(less) > 0 {
					chart.Parse(g, less, nil)
					vanishes[s] = chart.Derives(r.Left, 0, len(less))
				}
				changed = changed || !vanishes[s]
			}
		}
	}
	if !vanishes[grammar.Start] {
		return New(Rename(g.Rules, grammar.Start, g.NewType())).With(grammar.Start, Form{g.NewType()}).WithEmpty()
	}
	rules := slices.DeleteFunc(slices.Clone(g.Rules), func(r grammar.Rule) bool {
		return slices.ContainsFunc(g.Rules, func(other grammar.Rule) bool {
			return other.Left == r.Left && len(other.Right) > len(r.Right) && shortens(other.Right, r.Right, vanishes)
		})
	})
	for t := range g.NewType() {
		if vanishes[t] {
			rules = append(rules, grammar.Rule{Left: t})
		}
	}
	return rules
}

// shortens reports whether leaving some vanishing types out of a form gives another.
func shortens(form, to Form, vanishes []bool) bool {
	for _, s := range form {
		if len(to) > 0 && to[0] == s {
			to = to[1:]
		} else if s.IsWord() || !vanishes[s] {
			return false
		}
	}
	return len(to) == 0
}
