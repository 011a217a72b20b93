// Package tidy rewrites a learned grammar as a person would write it. Every step keeps the language.
package tidy

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// Grammar makes operators associate one way, and names what several rules have in common.
func Grammar(chart *draft.Chart, g *draft.Grammar, accepted []draft.Form) *draft.Grammar {
	for t := range g.NewType() {
		g = associate(g, t)
	}
	return chart.Simplify(restrict(chart, chart.Simplify(g), accepted))
}

// associate gives the operators of a type levels: infix, then prefix, then postfix. As each
// takes any expression of the type, every tree can be rotated into one that has this order.
func associate(g *draft.Grammar, t grammar.Symbol) *draft.Grammar {
	const infix, prefix, postfix, operand = 0, 1, 2, 3
	var rules []grammar.Rule
	var levels [4][]draft.Form
	for _, r := range g.Rules {
		level := operand
		switch begins, ends := r.Right[0] == t, r.Right[len(r.Right)-1] == t; {
		case r.Left != t:
			rules = append(rules, r)
			continue
		case begins && ends:
			level = infix
		case ends:
			level = prefix
		case begins:
			level = postfix
		}
		levels[level] = append(levels[level], slices.Clone(r.Right))
	}
	if levels[infix] == nil && (levels[prefix] == nil || levels[postfix] == nil) {
		return g
	}
	own, next := t, g.NewType()
	for level, rights := range levels {
		if rights == nil {
			continue
		}
		if level != operand {
			rules = append(rules, grammar.Rule{Left: own, Right: draft.Form{next}})
		}
		for _, right := range rights {
			switch level {
			case infix:
				right[0] = next
			case prefix:
				right[len(right)-1] = own
			case postfix:
				right[0] = own
			}
			rules = append(rules, grammar.Rule{Left: own, Right: right})
		}
		own, next = next, next+1
	}
	return draft.New(rules)
}
