package method

import "emile.example/emile-playground/learner/words"

// A Cell says what is known about one expression in one context, and how.
type Cell uint8

// The states of a cell. The page relies on these numbers.
const (
	Open        Cell = iota
	Example          // the sentence is in the sample
	AnsweredYes      // asked for this cell, or volunteered
	AnsweredNo
	KnownYes // the same sentence was answered in another cell
	KnownNo
	InferredYes // by the answer graph, or predicted by the grammar
	InferredNo
	SkippedCell
	Pruned // never to be asked: its row or column was dropped
)

// Fits reports whether the expression is taken to be valid in the context.
func (c Cell) Fits() bool {
	return c == Example || c == AnsweredYes || c == KnownYes || c == InferredYes
}

// A Matrix has contexts for rows and expressions for columns. It may have millions of cells,
// so they are looked up and never copied.
type Matrix interface {
	Rows() []Row
	Columns() []Column
	Cell(row, column int) Cell
	// Fitting lists, in increasing order, the rows where a column's cell Fits.
	Fitting(column int) []int32
	// Waiting is the cell of the waiting question, if it has one.
	Waiting() (row, column int, ok bool)
}

// A Row is a context.
type Row struct {
	Context  words.Context // as it reads now
	Original words.Context // before equations rewrote it
	Dropped  bool          // it became equal to another row, and is asked about no more
}

// A Column is an expression.
type Column struct {
	Expression words.Phrase // as it reads now
	Original   words.Phrase // before equations rewrote it
	Dropped    bool         // it became equal to another column, and is asked about no more
	Type       int          // index into Result.Types, or -1
}
