package describe

import (
	"slices"

	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// maxCuts bounds the ways to cut the examples that the matrix shows, and so its rows and columns.
// A larger sample shows its shortest examples, and always at least one.
const maxCuts = 2500

// A grid is the rows and columns of the matrix, which the sample fixes. It never changes.
type grid struct {
	rows        []method.Row
	expressions []words.Phrase
	rowOf       map[[2]string]int32
	columnOf    map[string]int32
	longest     int // words in an expression, or in a context with its gap
	examples    []cell
}

// A cell is a place in the matrix.
type cell struct{ row, column int32 }

func newGrid(sample method.Sample) *grid {
	shown, cuts := slices.Clone(sample.Examples), 0
	slices.SortStableFunc(shown, func(a, b words.Phrase) int { return len(a) - len(b) })
	for i, example := range shown {
		if cuts += len(example) * (len(example) + 1) / 2; cuts > maxCuts && i > 0 {
			shown = shown[:i]
			break
		}
	}
	contexts, expressions := emile.Explode(method.Sample{Words: sample.Words, Examples: shown})
	slices.SortStableFunc(expressions, func(a, b words.Phrase) int { return len(a) - len(b) })
	x := gridOf(contexts, expressions)
	for _, example := range sample.Examples {
		x.examples = append(x.examples, x.cells(example)...)
	}
	return x
}

// gridOf numbers rows and columns, each once.
func gridOf(contexts []words.Context, expressions []words.Phrase) *grid {
	x := &grid{rowOf: map[[2]string]int32{}, columnOf: map[string]int32{}}
	for _, c := range contexts {
		key := [2]string{c.Left.Key(), c.Right.Key()}
		if _, known := x.rowOf[key]; !known {
			x.rows, x.rowOf[key] = append(x.rows, method.Row{Context: c, Original: c}), int32(len(x.rows))
			x.longest = max(x.longest, len(c.Left)+1+len(c.Right))
		}
	}
	for _, e := range expressions {
		if _, known := x.columnOf[e.Key()]; !known {
			x.expressions, x.columnOf[e.Key()] = append(x.expressions, e), int32(len(x.expressions))
			x.longest = max(x.longest, len(e))
		}
	}
	return x
}

// find returns the cell that cuts a sentence at the given part, if the matrix has it.
func (x *grid) find(sentence words.Phrase, from, to int) (p cell, ok bool) {
	if p.column, ok = x.columnOf[sentence[from:to].Key()]; ok {
		p.row, ok = x.rowOf[[2]string{sentence[:from].Key(), sentence[to:].Key()}]
	}
	return p, ok
}

// cells lists the cells that spell a sentence, those with shorter expressions first.
func (x *grid) cells(sentence words.Phrase) (cells []cell) {
	for length := max(1, len(sentence)-x.longest+1); length <= min(len(sentence), x.longest); length++ {
		for from := range len(sentence) - length + 1 {
			if p, ok := x.find(sentence, from, from+length); ok {
				cells = append(cells, p)
			}
		}
	}
	return cells
}
