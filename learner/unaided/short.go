package unaided

import (
	"slices"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/words"
)

// In a text of fewer words than this, sortings agree only by chance, and likeness does better.
const shortText = 150

// byLikeness groups the words of a short text: it joins the two groups that are most alike on
// average, for as long as they are alike enough for the level.
func byLikeness(order []words.Word, likeness *alike.Words, level int) []class {
	groups, sums := make([]class, len(order)), make([][]float64, len(order))
	for i, w := range order {
		groups[i] = class{w}
		for _, other := range order {
			score := likeness.Score(w, other)
			if !likeness.ShareNeighbour(w, other) {
				score *= 0.75 // their place and spelling are all that they have in common
			}
			sums[i] = append(sums[i], score)
		}
	}
	for {
		a, b, top := 0, 0, float64(7+level)/20
		for j := range groups {
			for i := range j {
				if pairs := float64(len(groups[i]) * len(groups[j])); pairs > 0 && sums[i][j]/pairs > top {
					a, b, top = i, j, sums[i][j]/pairs
				}
			}
		}
		if a == b {
			return groups
		}
		joined := slices.Concat(groups[a], groups[b])
		groups[a] = slices.DeleteFunc(slices.Clone(order), func(w words.Word) bool { return !slices.Contains(joined, w) })
		groups[b] = nil
		for k := range groups {
			sums[a][k] += sums[b][k]
			sums[k][a] = sums[a][k]
		}
	}
}
