// The type hierarchy (Dörnenburg 1997, section 4.3): when type X fits every context of type A,
// add A -> X and remove each start rule with X whose counterpart with A exists. The thesis prints X -> A,
// which puts A's members into contexts where they were refused.
//
// A removed rule follows from its counterpart and the new rule, so no sentence is lost. But A may stand
// in other places than its contexts, and there A -> X can add sentences. So unless it may generalise,
// the rule is added only if the grammar already derives every rule with X put for an A: then each
// use of A -> X in a tree can be replaced by such a derivation. The cost is a look-up, and at worst
// a chart, for each inclusion and each place where its narrow type stands.

package restructure

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
)

// A place is one symbol in a rule's right side.
type place struct {
	rule *grammar.Rule
	at   int
}

// with is the rule that has s in this place.
func (p place) with(s grammar.Symbol) grammar.Rule {
	right := slices.Clone(p.rule.Right)
	right[p.at] = s
	return grammar.Rule{Left: p.rule.Left, Right: right}
}

func hierarchy(rules []grammar.Rule, lattice []method.Inclusion, generalise bool) (kept []grammar.Rule, changes []Change) {
	x, c, places := newIndex(rules), &chart{}, placesOfTypes(rules)
	var added []grammar.Rule
	removed := map[*grammar.Rule]bool{}
	for _, inclusion := range lattice {
		narrow, wide := grammar.Symbol(inclusion.Narrow+1), grammar.Symbol(inclusion.Wide+1)
		unit := grammar.Rule{Left: narrow, Right: []grammar.Symbol{wide}}
		pairs := startCounterparts(places[narrow], wide, x)
		if !generalise && (len(pairs) == 0 || !derivesAll(places[narrow], wide, x, c)) {
			continue
		}
		if x.find(unit) == nil {
			added = append(added, unit)
			changes = append(changes, Change{"hierarchy", nil, &unit, "the type on the right fits every context of the type on the left", nil})
		}
		for _, t := range pairs {
			if !removed[t.wide] {
				removed[t.wide] = true
				changes = append(changes, Change{"hierarchy", t.wide, nil, "a narrower type's rule covers it", []grammar.Rule{*t.narrow, unit}})
			}
		}
	}
	for i, r := range rules {
		if !removed[&rules[i]] {
			kept = append(kept, r)
		}
	}
	return append(kept, added...), changes
}

func placesOfTypes(rules []grammar.Rule) map[grammar.Symbol][]place {
	places := map[grammar.Symbol][]place{}
	for i, r := range rules {
		for at, s := range r.Right {
			if !s.IsWord() {
				places[s] = append(places[s], place{&rules[i], at})
			}
		}
	}
	return places
}

// Counterparts are two rules that differ in one place.
type counterparts struct{ narrow, wide *grammar.Rule }

func startCounterparts(places []place, wide grammar.Symbol, x *index) []counterparts {
	var found []counterparts
	for _, p := range places {
		if p.rule.Left == grammar.Start {
			if other := x.find(p.with(wide)); other != nil {
				found = append(found, counterparts{p.rule, other})
			}
		}
	}
	return found
}

// derivesAll reports whether the grammar already lets a symbol stand in each of the places.
func derivesAll(places []place, s grammar.Symbol, x *index, c *chart) bool {
	for _, p := range places {
		if r := p.with(s); x.find(r) == nil {
			if c.parse(r.Right, x, nil); !c.has(0, r.Left, int32(len(r.Right))) {
				return false
			}
		}
	}
	return true
}
