package change

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// A rule has parts left out on trial if it has at most so many symbols, and examples that use it.
const (
	maxOmitting = 16
	maxSupport  = 3
)

// Omissions lists the changes that leave a part out of a rule, least odd first. A rule that
// few examples use may join several things that no example shows apart. Oddness says how
// unusual a right side would be, and whether it is worth a question.
func Omissions(g *draft.Grammar, support []int, oddness func(rule int, right draft.Form) (int, bool)) (changes []Change) {
	type omission struct {
		rule    grammar.Rule
		oddness int
	}
	var omissions []omission
	for i, r := range g.Rules {
		if len(r.Right) < 3 || len(r.Right) > maxOmitting || support[i] > maxSupport {
			continue
		}
		for right := range draft.Omit(r.Right) {
			if odd, worthwhile := oddness(i, right); worthwhile {
				omissions = append(omissions, omission{grammar.Rule{Left: r.Left, Right: right}, odd + support[i]})
			}
		}
	}
	slices.SortStableFunc(omissions, func(a, b omission) int { return cmp.Compare(a.oddness, b.oddness) })
	for _, o := range omissions {
		changes = append(changes, func(veto *Veto) *draft.Grammar { return only(g.With(o.rule.Left, o.rule.Right))(veto) })
	}
	return changes
}
