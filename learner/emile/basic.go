package emile

// The basic method (Dörnenburg 1997, section 3.3) asks about every cell of the matrix.
//
// It goes column by column, as in figure 40, so that types become final early. An answer is
// written at once into all twins of its cell, which makes both asking and reading a cell O(1).

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

type basic struct {
	grid
	fillers []words.Phrase
	cells   []method.Cell // column by column
	twins   []int32       // see linkTwins
	open    []int32       // by column: how many cells are open
	fitting [][]int32     // by column; nil when it has to be read from the cells again
	left    int
}

// The states that an answer gives to its own cell, and to that cell's twins.
var (
	answeredCell = [...]method.Cell{oracle.Yes: method.AnsweredYes, oracle.No: method.AnsweredNo, oracle.Skipped: method.SkippedCell}
	knownCell    = [...]method.Cell{oracle.Yes: method.KnownYes, oracle.No: method.KnownNo, oracle.Skipped: method.SkippedCell}
)

func newBasic(x *explosion) *basic {
	b := &basic{
		fillers: x.fillers,
		cells:   make([]method.Cell, x.cells()),
		open:    slices.Repeat([]int32{int32(len(x.contexts))}, len(x.expressions)),
		fitting: make([][]int32, len(x.expressions)),
	}
	b.lay(x)
	b.twins, b.left = x.link()
	for column, e := range x.expressions {
		for _, row := range e.rows {
			if b.Cell(int(row), column) == method.Open {
				b.write(int(row), column, method.Example, method.Example)
			}
		}
	}
	b.advance()
	return b
}

func (b *basic) Cell(row, column int) method.Cell { return b.cells[column*len(b.rows)+row] }

func (b *basic) Fitting(column int) []int32 {
	if b.fitting[column] == nil {
		for row := range b.rows {
			if b.Cell(row, column).Fits() {
				b.fitting[column] = append(b.fitting[column], int32(row))
			}
		}
	}
	return b.fitting[column]
}

func (b *basic) tell(sentence words.Phrase, answer oracle.Answer) {
	if b.column != done && slices.Equal(sentence, b.question.Sentence) {
		b.write(b.row, b.column, answeredCell[answer], knownCell[answer])
		b.advance()
		return
	}
	for row, column := range b.cellsOf(sentence) {
		was := b.Cell(row, column)
		same := was == answeredCell[answer] || was == knownCell[answer]
		if was == method.Open || was != method.Example && answer != oracle.Skipped && !same {
			b.write(row, column, answeredCell[answer], answeredCell[answer])
		}
		break
	}
}

// write sets a cell and its twins.
func (b *basic) write(row, column int, own, twin method.Cell) {
	height := len(b.rows)
	start := column*height + row
	wasOpen, refits := b.cells[start] == method.Open, b.cells[start].Fits() != own.Fits()
	if wasOpen {
		b.left--
	}
	for cell, state := start, own; ; state = twin {
		b.cells[cell] = state
		if refits {
			b.fitting[column] = nil
			b.changes++
		}
		if wasOpen {
			if b.open[column]--; b.open[column] == 0 {
				b.changes++
			}
		}
		if cell += int(b.twins[cell]); cell == start {
			return
		}
		column = int(uint32(cell) / uint32(height))
	}
}

// advance moves on to the first open cell.
func (b *basic) advance() {
	for ; b.column < len(b.columns); b.row, b.column = 0, b.column+1 {
		for ; b.row < len(b.rows); b.row++ {
			if b.Cell(b.row, b.column) == method.Open {
				b.pose()
				b.question.Like = b.fillers[b.row]
				return
			}
		}
	}
	b.column = done
}

func (b *basic) progress() method.Progress {
	return method.Progress{Remaining: b.left, Exact: true, Stage: b.stage()}
}

func (b *basic) cluster() ([]class, []method.Equation) {
	var c clustering
	for column := range b.columns {
		t, isNew := c.add(column, b.Fitting(column))
		if isNew {
			t.recorded = contextsAt(b.rows, t.rows)
		}
		t.provisional = t.provisional || b.open[column] > 0
	}
	return c.classes, nil
}
