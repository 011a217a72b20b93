package describe

import (
	"slices"
	"sync"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// IsSmall reports whether NewMatrix shows all of a sample.
func IsSmall(sample method.Sample) bool {
	cuts := 0
	for _, example := range sample.Examples {
		cuts += len(example) * (len(example) + 1) / 2
	}
	return cuts <= maxCuts
}

// NewExcerpt returns a matrix of chosen contexts and expressions, for a sample too large to show
// cut in every way. Repeats count once.
func NewExcerpt(sample method.Sample, contexts []words.Context, expressions []words.Phrase) *Matrix {
	return &Matrix{build: sync.OnceValue(func() *grid {
		x := gridOf(contexts, expressions)
		for _, example := range sample.Examples {
			for i, row := range x.rows {
				from, to := len(row.Context.Left), len(example)-len(row.Context.Right)
				if from >= to || !slices.Equal(example[:from], row.Context.Left) || !slices.Equal(example[to:], row.Context.Right) {
					continue
				}
				if column, shown := x.columnOf[example[from:to].Key()]; shown {
					x.examples = append(x.examples, cell{int32(i), column})
				}
			}
		}
		return x
	})}
}
