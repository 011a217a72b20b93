package tidy

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// exposeOperator writes out a type that hides an operator, as X does in S -> X S, X -> S and.
func exposeOperator(g *draft.Grammar) *draft.Grammar {
	for _, r := range g.Rules {
		sites := g.Find(draft.Form{r.Left})
		if len(sites) != 1 || r.Left == grammar.Start {
			continue
		}
		s, host := sites[0], g.Rules[sites[0].Rule]
		// Recursion at the end is unambiguous unless the type also has some at the start.
		atStart := func(o grammar.Rule) bool { return o.Left == host.Left && o.Right[0] == o.Left }
		if s.From == 0 && r.Right[0] == host.Left || s.To == len(host.Right) && final(r.Right) == host.Left && slices.ContainsFunc(g.Rules, atStart) {
			return g.Unfold(s)
		}
	}
	return nil
}

// completeItem moves into a list's items what stands both before the list and after each
// separator: { key : X } with X -> value | X , key : X becomes { X } with X -> key : value | X , X.
func completeItem(g *draft.Grammar) *draft.Grammar {
	byType := g.ByType()
	for i, r := range g.Rules {
		s, once := onlyUse(g, r.Left)
		if !once || len(r.Right) < 3 || r.Right[0] != r.Left || final(r.Right) != r.Left {
			continue
		}
		before, between := g.Rules[s.Rule].Right[:s.From], r.Right[1:len(r.Right)-1]
		n := 0
		for n < min(len(before), len(between)) && before[len(before)-1-n] == between[len(between)-1-n] {
			n++
		}
		if n == 0 || len(g.Find(draft.Form{r.Left})) != 3 {
			continue
		}
		rules := slices.Clone(g.Rules)
		for _, k := range byType[r.Left] {
			rules[k].Right = slices.Concat(before[len(before)-n:], rules[k].Right)
		}
		rules[i].Right = draft.Splice(r.Right, len(r.Right)-1-n, len(r.Right)-1)
		rules[s.Rule].Right = draft.Splice(rules[s.Rule].Right, s.From-n, s.From)
		return draft.New(rules)
	}
	return nil
}

// nameItem makes a type of the item that a list's two rules both spell out.
func nameItem(g *draft.Grammar) *draft.Grammar {
	for t, rules := range g.ByType() {
		if len(rules) != 2 {
			continue
		}
		a, b := g.Rules[rules[0]].Right, g.Rules[rules[1]].Right
		if n, _ := draft.Shared(a, b); n > 1 && n == min(len(a), len(b)) && (int(final(a)) == t || int(final(b)) == t) {
			return g.Replace(g.NewType(), draft.Site{Rule: rules[0], To: n}, draft.Site{Rule: rules[1], To: n}).With(g.NewType(), a[:n])
		}
	}
	return nil
}

// associate gives the operators of a type levels: infix, then prefix, then postfix. As each
// takes any expression of the type, every tree can be rotated into one that has this order.
func associate(g *draft.Grammar, t grammar.Symbol) *draft.Grammar {
	const infix, prefix, postfix, operand = 0, 1, 2, 3
	var rules []grammar.Rule
	var levels [4][]draft.Form
	for _, r := range g.Rules {
		level := operand
		switch begins, ends := r.Right[0] == t, final(r.Right) == t; {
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
