package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A merger is two types, with the percentage of their rules that both have.
type merger struct {
	types [2]grammar.Symbol
	share int
}

func (in *induction) mergeAll(leastShare int) {
	for merged := true; merged; {
		merged = slices.ContainsFunc(in.mergers(leastShare), func(m merger) bool {
			if h := in.merge(m.types[0], m.types[1]); m.share == whole {
				in.Hypothesis = h // the language stays the same
			} else if !in.adopt(h) {
				in.refused[m.types] = true
			}
			return !in.refused[m.types]
		})
	}
}

// mergers lists the types that have rules in common, best first. Two types count as having some if
// the user has given them one label, or if two rules of a type differ in them alone.
func (in *induction) mergers(leastShare int) (all []merger) {
	add := func(a, b grammar.Symbol, share int) {
		if m := (merger{[2]grammar.Symbol{min(a, b), max(a, b)}, share}); a != b && share >= leastShare && !in.refused[m.types] {
			all = append(all, m)
		}
	}
	x := in.index()
	for b, fillers := range x.fillers {
		for a := 0; a < b && len(fillers) > 0; a++ {
			if both := x.shared(grammar.Symbol(b), grammar.Symbol(a)); both > 0 {
				add(grammar.Symbol(a), grammar.Symbol(b), whole*both/(len(fillers)+len(x.fillers[a])-both))
			}
		}
	}
	for _, fillers := range x.fillers {
		for i, f := range fillers {
			for k := 0; k < i && len(x.shapes[f]) > 1; k++ {
				if p, q := x.shapes[f], x.shapes[fillers[k]]; len(p) == len(q) {
					if prefix, suffix := draft.Shared(p, q); prefix+suffix == len(p)-1 {
						add(p[prefix], q[prefix], tuning.ParallelShare)
					}
				}
			}
		}
	}
	for i, n := range in.nodes {
		add(in.types[i], in.types[n.namesake], tuning.ParallelShare)
	}
	slices.SortStableFunc(all, func(m, n merger) int { return n.share - m.share })
	return all
}

// include gives a type the other rules of one with which it shares several, as far as no no forbids:
// objects take all that subjects do, but for "she".
func (in *induction) include() (changed bool) {
	x := in.index()
	for a, own := range x.fillers {
		tried := slices.Clip(own)
		adopt := func(fillers []int) bool {
			var shapes []draft.Form
			for _, f := range fillers {
				shapes = append(shapes, x.shapes[f])
			}
			allowed := in.adopt(in.with(in.Grammar.With(grammar.Symbol(a), shapes...)))
			changed = changed || allowed
			return allowed
		}
		for b, others := range x.fillers {
			if x.shared(grammar.Symbol(a), grammar.Symbol(b)) < tuning.IncludingRules {
				continue
			}
			more := slices.DeleteFunc(slices.Clone(others), func(f int) bool { return slices.Contains(tried, f) })
			if tried = append(tried, more...); len(more) == 0 || adopt(more) {
				continue
			}
			// Words that have gone together so far stay together.
			for len(more) > 0 {
				first := more[0]
				apart := func(f int) bool {
					return f != first && (len(x.shapes[f])+len(x.shapes[first]) > 2 || !slices.Equal(x.typesOf[f], x.typesOf[first]))
				}
				adopt(slices.DeleteFunc(slices.Clone(more), apart))
				more = slices.DeleteFunc(more, func(f int) bool { return !apart(f) })
			}
		}
	}
	return changed
}
