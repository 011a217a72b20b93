package change

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// Splices lists the changes that cut up a rule which still spells out several words: a part
// is left out, stands alone, or goes on as another rule does. With two or three examples nothing
// says where phrases begin, and a yes to one of these does. The least odd come first.
func Splices(g *draft.Grammar, oddness func(rule int, right draft.Form) int) []Change {
	var variants []variant
	for i, r := range g.Rules {
		if !Spelled(r) || len(r.Right) > maxOmitting {
			continue
		}
		add := func(right draft.Form, unlikely int) {
			variants = append(variants, variant{grammar.Rule{Left: r.Left, Right: right}, 2*oddness(i, right) + unlikely})
		}
		for _, other := range g.Rules {
			if other.Left != r.Left || slices.Equal(other.Right, r.Right) {
				continue
			}
			for cut := 1; cut < len(r.Right); cut++ {
				for join := 1; join < len(other.Right); join++ {
					add(slices.Concat(r.Right[:cut], other.Right[join:]), 0)
					add(slices.Concat(other.Right[:join], r.Right[cut:]), 0)
				}
			}
		}
		for right := range draft.Omit(r.Right) {
			add(right, min(1, len(r.Right)-len(right)-1))
		}
		for from := 1; from < len(r.Right); from++ {
			for to := from + 1; to < len(r.Right); to++ {
				add(r.Right[from:to], 0)
			}
		}
	}
	return adding(g, variants)
}

// Spelled reports whether a rule has two different words.
func Spelled(r grammar.Rule) bool {
	at := slices.IndexFunc(r.Right, grammar.Symbol.IsWord)
	return at >= 0 && slices.ContainsFunc(r.Right, func(s grammar.Symbol) bool { return s.IsWord() && s != r.Right[at] })
}

// A variant is a rule made from another, with a measure of how unlikely it is.
type variant struct {
	rule    grammar.Rule
	oddness int
}

// adding lists the changes that add one variant each, least odd first.
func adding(g *draft.Grammar, variants []variant) (changes []Change) {
	slices.SortStableFunc(variants, func(a, b variant) int { return cmp.Compare(a.oddness, b.oddness) })
	for _, v := range variants {
		changes = append(changes, func(veto *Veto) *draft.Grammar { return only(g.With(v.rule.Left, v.rule.Right))(veto) })
	}
	return changes
}
