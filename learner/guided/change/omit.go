package change

import (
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
func Omissions(g *draft.Grammar, support []int, oddness func(rule int, right draft.Form) (int, bool)) []Change {
	var variants []variant
	for i, r := range g.Rules {
		if len(r.Right) < 3 || len(r.Right) > maxOmitting || support[i] > maxSupport {
			continue
		}
		for right := range draft.Omit(r.Right) {
			if odd, worthwhile := oddness(i, right); worthwhile {
				variants = append(variants, variant{grammar.Rule{Left: r.Left, Right: right}, odd + support[i]})
			}
		}
	}
	return adding(g, variants)
}
