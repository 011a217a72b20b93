package draft

// Simplification brings a draft to the form in which sizes are compared. Every step keeps the
// language and makes the grammar smaller. A round parses each rule once.

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// Simplify drops the rules that others derive, writes out needless types, and makes a type of
// the single symbols by which rules differ. Types are numbered in the order of first use.
func (c *Chart) Simplify(g *Grammar) *Grammar {
	for g = g.productive(); ; {
		g = c.dropDerived(g)
		c.Work += int64(len(g.Rules) * (16 + len(g.Rules)/16))
		simpler := inline(g)
		if simpler == nil {
			simpler = factorClass(g)
		}
		if simpler == nil {
			return g.Trim()
		}
		g = simpler
	}
}

// productive drops the rules that derive no sentence.
func (g *Grammar) productive() *Grammar {
	derives := make([]bool, g.Types)
	barren := func(r grammar.Rule) bool {
		return slices.ContainsFunc(r.Right, func(s grammar.Symbol) bool { return !s.IsWord() && !derives[s] })
	}
	for grew := true; grew; {
		grew = false
		for _, r := range slices.Backward(g.Rules) {
			if !derives[r.Left] && !barren(r) {
				derives[r.Left], grew = true, true
			}
		}
	}
	if !slices.ContainsFunc(g.Rules, barren) {
		return g
	}
	return New(slices.DeleteFunc(slices.Clone(g.Rules), barren))
}

// dropDerived tries the newest rules first, so that of two equal rules the older stays.
func (c *Chart) dropDerived(g *Grammar) *Grammar {
	dropped, count := make([]bool, len(g.Rules)), 0
	for i, r := range slices.Backward(g.Rules) {
		dropped[i] = true
		c.Parse(g, r.Right, dropped)
		if dropped[i] = c.Derives(r.Left, 0, len(r.Right)); dropped[i] {
			count++
		}
	}
	if count == 0 {
		return g
	}
	rules := make([]grammar.Rule, 0, len(g.Rules)-count)
	for i, r := range g.Rules {
		if !dropped[i] {
			rules = append(rules, r)
		}
	}
	return New(rules)
}

// inline removes one needless type, or returns nil.
func inline(g *Grammar) *Grammar {
	counts := make([]struct{ rules, uses int }, g.Types)
	counts[grammar.Start].uses++
	for _, r := range g.Rules {
		counts[r.Left].rules++
		for _, s := range r.Right {
			if !s.IsWord() {
				counts[s].uses++
			}
		}
	}
	for i, r := range g.Rules {
		alone := counts[r.Left].rules == 1
		switch {
		case IsUnit(r) && (alone || counts[r.Right[0]].uses == 1 || g.Renames(r.Right[0], r.Left)):
			return New(Rename(g.Without(i).Rules, max(r.Left, r.Right[0]), min(r.Left, r.Right[0])))
		case alone && r.Left != grammar.Start:
			return New(substitute(g.Without(i).Rules, r.Left, r.Right))
		}
	}
	return nil
}

// Renames reports whether a chain of unit rules leads from one type to another.
func (g *Grammar) Renames(from, to grammar.Symbol) bool {
	return slices.Contains(g.above(make(Form, 0, 8), to), from)
}

// Supertypes counts the types from which a chain of unit rules leads to a type, itself included.
func (g *Grammar) Supertypes(t grammar.Symbol) int { return len(g.above(make(Form, 0, 8), t)) }

func (g *Grammar) above(reached Form, t grammar.Symbol) Form {
	reached = append(reached, t)
	for at := 0; at < len(reached); at++ {
		for link := g.first[reached[at]&(buckets-1)]; link != 0; link = g.next[link-1] {
			if r := g.Rules[link-1]; len(r.Right) == 1 && r.Right[0] == reached[at] && !slices.Contains(reached, r.Left) {
				reached = append(reached, r.Left)
			}
		}
	}
	return reached
}

// factorClass joins rules that differ in one symbol, or returns nil.
func factorClass(g *Grammar) *Grammar {
	for i, a := range g.Rules {
		if len(a.Right) < 2 {
			continue
		}
		for _, b := range g.Rules[:i] {
			if a.Left != b.Left || len(a.Right) != len(b.Right) {
				continue
			}
			if prefix, suffix := Shared(a.Right, b.Right); prefix+suffix == len(a.Right)-1 {
				group := slices.DeleteFunc(g.Alike(i, prefix, suffix), func(k int) bool { return len(g.Rules[k].Right) != len(a.Right) })
				return g.Factor(group, prefix, suffix)
			}
		}
	}
	return nil
}

// Trim drops the types that no sentence uses, and sorts the rest in the order of first use.
func (g *Grammar) Trim() *Grammar {
	byType, numbers, order := g.ByType(), make(Form, g.Types), append(make(Form, 0, g.Types), grammar.Start)
	rules, room := make([]grammar.Rule, 0, len(g.Rules)), make(Form, 0, g.Size()/2)
	for at := 0; at < len(order); at++ {
		for _, i := range byType[order[at]] {
			from := len(room)
			for _, s := range g.Rules[i].Right {
				if s > grammar.Start {
					if numbers[s] == 0 {
						numbers[s], order = grammar.Symbol(len(order)), append(order, s)
					}
					s = numbers[s]
				}
				room = append(room, s)
			}
			rules = append(rules, grammar.Rule{Left: grammar.Symbol(at), Right: room[from:len(room):len(room)]})
		}
	}
	return New(rules)
}
