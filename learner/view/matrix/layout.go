// Package matrix arranges a substitution matrix for display, cuts windows from it, and exports it.
package matrix

// Reordering (Dörnenburg 1997, section 3.2.4 and figure 7) makes each type a block on the diagonal.
//
//  1. A row belongs to the first type that fits it.
//  2. Types stand in their own order, but one that owns no row follows the last owner of its rows.
//  3. Rows are sorted by the types that fit them, so the rows that two types share stand together.
//  4. Last come the rows and columns without a type, and then those that were dropped.
//
// It reads one column of each type, and sorts the rows and the columns once.

import (
	"slices"

	"emile.example/emile-playground/learner/method"
)

// An Order is an arrangement of rows or of columns.
type Order struct {
	At      []int32 // by place: the matrix's index
	Place   []int32 // by the matrix's index
	Dropped int     // how many of them
}

// A Span is the places from its first number up to, and without, its second.
type Span [2]int

// A Band is a stretch of columns of one type.
type Band struct {
	Type    int // index into Result.Types
	Columns Span
	Blocks  []Span // the rows that the type fits; none in the original order
}

// A Layout says where everything stands. It holds as long as the learner's result does.
type Layout struct {
	Rows, Columns Order
	Bands         []Band // from left to right

	index *index
}

// Original leaves rows and columns in the learner's order.
func Original(m method.Matrix) *Layout {
	equal := func(_, _ int32) int { return 0 }
	return arrange(m, equal, equal)
}

// Reordered puts each type's columns together, and its rows beside them on the diagonal.
func Reordered(m method.Matrix, types []method.Type) *Layout {
	rows, columns := m.Rows(), m.Columns()
	fitting := rowsByType(m, types)
	placing := withoutGuesses(fitting, types)
	sequence := typeSequence(placing, len(rows))
	rank, ranksByRow := inverse(sequence), make([][]int32, len(rows))
	for i, t := range sequence {
		for _, row := range placing[t] {
			ranksByRow[row] = append(ranksByRow[row], int32(i))
		}
	}
	rowKey := func(row int32) int {
		if ranks := ranksByRow[row]; len(ranks) > 0 {
			return int(ranks[0])
		}
		return behind(len(types), rows[row].Dropped)
	}
	columnKey := func(column int32) int {
		if t := typeOf(columns[column]); t >= 0 {
			return int(rank[t])
		}
		return behind(len(types), columns[column].Dropped)
	}
	l := arrange(m, func(a, b int32) int {
		if d := rowKey(a) - rowKey(b); d != 0 {
			return d
		}
		// Rows shared with the next type come last, where its own rows begin.
		return slices.CompareFunc(ranksByRow[a], ranksByRow[b], func(s, t int32) int { return int(t - s) })
	}, func(a, b int32) int { return columnKey(a) - columnKey(b) })
	for i, band := range l.Bands {
		l.Bands[i].Blocks = l.Rows.spans(fitting[band.Type])
	}
	return l
}

func behind(types int, left bool) int {
	if left {
		return types + 1
	}
	return types
}

func typeOf(c method.Column) int {
	if c.Dropped {
		return -1
	}
	return c.Type
}

// rowsByType lists the remaining rows that each type fits: those of its representative,
// or of its first column if the representative has none.
func rowsByType(m method.Matrix, types []method.Type) [][]int32 {
	chosen := slices.Repeat([]int32{-1}, len(types))
	for i, c := range m.Columns() {
		if t := typeOf(c); t >= 0 && (chosen[t] < 0 || len(types[t].Members) > 0 && slices.Equal(c.Expression, types[t].Members[0])) {
			chosen[t] = int32(i)
		}
	}
	rows, fitting := m.Rows(), make([][]int32, len(types))
	for t, column := range chosen {
		if column >= 0 {
			fitting[t] = slices.DeleteFunc(slices.Clone(m.Fitting(int(column))), func(row int32) bool { return rows[row].Dropped })
		}
	}
	return fitting
}

// withoutGuesses keeps provisional types from moving rows while there are very many of them.
// They would scatter the rows, and the waiting cell would leap about instead of going down its column.
func withoutGuesses(fitting [][]int32, types []method.Type) [][]int32 {
	const manyGuesses = 40
	settled, guesses := slices.Clone(fitting), 0
	for t := range types {
		if types[t].Provisional {
			settled[t] = nil
			guesses++
		}
	}
	if guesses > manyGuesses {
		return settled
	}
	return fitting
}

func typeSequence(fitting [][]int32, rows int) []int32 {
	owner, follows := slices.Repeat([]int32{-1}, rows), make([]int32, len(fitting))
	for t := range fitting {
		if len(fitting[t]) == 0 {
			follows[t] = int32(len(fitting))
		}
		for _, row := range fitting[t] {
			if owner[row] < 0 {
				owner[row] = int32(t)
			}
			follows[t] = max(follows[t], owner[row])
		}
	}
	return sorted(len(fitting), func(a, b int32) int { return int(follows[a] - follows[b]) })
}

func arrange(m method.Matrix, byRow, byColumn func(a, b int32) int) *Layout {
	rows, columns := m.Rows(), m.Columns()
	l := &Layout{Rows: Order{At: sorted(len(rows), byRow)}, Columns: Order{At: sorted(len(columns), byColumn)}}
	l.Rows.Place, l.Columns.Place = inverse(l.Rows.At), inverse(l.Columns.At)
	for i := range rows {
		if rows[i].Dropped {
			l.Rows.Dropped++
		}
	}
	for place, column := range l.Columns.At {
		switch t, last := typeOf(columns[column]), len(l.Bands)-1; {
		case columns[column].Dropped:
			l.Columns.Dropped++
		case t < 0:
		case last >= 0 && l.Bands[last].Type == t && l.Bands[last].Columns[1] == place:
			l.Bands[last].Columns[1]++
		default:
			l.Bands = append(l.Bands, Band{Type: t, Columns: Span{place, place + 1}})
		}
	}
	return l
}

// sorted orders the numbers below n. Equal ones keep their order.
func sorted(n int, compare func(a, b int32) int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	slices.SortFunc(numbers, func(a, b int32) int {
		if d := compare(a, b); d != 0 {
			return d
		}
		return int(a - b)
	})
	return numbers
}

func inverse(permutation []int32) []int32 {
	inverted := make([]int32, len(permutation))
	for i, x := range permutation {
		inverted[x] = int32(i)
	}
	return inverted
}

// spans says where some rows or columns stand. It overwrites its argument.
func (o Order) spans(indexes []int32) (spans []Span) {
	for i, index := range indexes {
		indexes[i] = o.Place[index]
	}
	slices.Sort(indexes)
	for _, place := range indexes {
		spans = extend(spans, Span{int(place), int(place) + 1}, 1)
	}
	return spans
}

// extend appends a span, or joins it to the last if the gap between them is below step.
func extend(spans []Span, s Span, step int) []Span {
	if last := len(spans) - 1; last >= 0 && s[0]-spans[last][1] < step {
		spans[last][1] = s[1]
		return spans
	}
	return append(spans, s)
}
