package describe

import (
	"maps"
	"slices"
	"sync"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// A Matrix shows the answers, and elsewhere what a grammar predicts. It lasts from answer to
// answer, and works out only what has changed. It is a method.Matrix once Show has been called.
type Matrix struct {
	build func() *grid
	*grid
	told    []map[int32]method.Cell // by column and row
	entered int                     // answers in told

	grammar   *grammar.Grammar // that columns and predicted belong to
	columns   []method.Column
	predicted *predictions
	waiting   []cell
	retyped   *retyped
}

// NewMatrix returns the matrix of a sample. It costs nothing until it is shown.
func NewMatrix(sample method.Sample) *Matrix {
	return &Matrix{build: sync.OnceValue(func() *grid { return newGrid(sample) })}
}

// Fork returns a matrix of the same sample with no answers, for a learner's clone.
func (m *Matrix) Fork() *Matrix { return &Matrix{build: m.build} }

// Show brings the matrix up to date, and returns it. The answers are all so far: from call to
// call the list only grows. The question is the one that waits, or nil.
func (m *Matrix) Show(result *method.Result, answers []method.Answered, question *method.Question) method.Matrix {
	if m.grid == nil {
		m.grid = m.build()
		m.told = make([]map[int32]method.Cell, len(m.expressions))
		m.mark(m.examples, method.Example, method.Example)
	}
	for _, a := range answers[m.entered:] {
		states := told[a.Answer]
		m.mark(m.cells(a.Sentence), states[0], states[1])
	}
	m.entered = len(answers)
	if m.grammar != result.Grammar {
		m.grammar, m.columns, m.predicted = result.Grammar, nil, nil
	}
	if m.waiting = nil; question != nil {
		m.waiting = m.cells(question.Sentence)
		if own, ok := m.find(question.Sentence, question.From, question.To); ok {
			m.waiting = []cell{own}
		}
	}
	return m
}

// told gives the state of an answer's own cell, and of the other cells that spell its sentence.
var told = map[oracle.Answer][2]method.Cell{
	oracle.Yes:     {method.AnsweredYes, method.KnownYes},
	oracle.No:      {method.AnsweredNo, method.KnownNo},
	oracle.Skipped: {method.SkippedCell, method.SkippedCell},
}

// mark gives one state to the first of some cells, and another to the rest.
// Nothing replaces an example, and a skip replaces nothing.
func (m *Matrix) mark(cells []cell, state, rest method.Cell) {
	for _, c := range cells {
		if m.told[c.column] == nil {
			m.told[c.column] = map[int32]method.Cell{}
		}
		if old := m.told[c.column][c.row]; old == method.Open || old != method.Example && state != method.SkippedCell {
			m.told[c.column][c.row] = state
		}
		state = rest
	}
}

// Rows lists the contexts of the examples shown.
func (m *Matrix) Rows() []method.Row { return m.rows }

// Columns lists their expressions, each with the narrowest type that derives it.
func (m *Matrix) Columns() []method.Column {
	if m.columns == nil {
		m.columns = m.typed(m.grammar)
	}
	return m.columns
}

func (m *Matrix) typed(g *grammar.Grammar) []method.Column {
	typer, columns := NewTyper(g), make([]method.Column, len(m.expressions))
	for i, e := range m.expressions {
		columns[i] = method.Column{Expression: e, Original: e, Type: -1}
		if types := typer.Types(e); len(types) > 0 {
			columns[i].Type = int(types[0]) - 1
		}
	}
	return columns
}

// Retyped returns the matrix with the types of another result, which has the same language.
func (m *Matrix) Retyped(result *method.Result) method.Matrix {
	if m.retyped == nil || m.retyped.result != result {
		m.retyped = &retyped{m, result, m.typed(result.Grammar)}
	}
	return m.retyped
}

type retyped struct {
	*Matrix
	result *method.Result
	own    []method.Column
}

func (r *retyped) Columns() []method.Column { return r.own }

func (m *Matrix) predictions() *predictions {
	if m.predicted == nil {
		m.predicted = predict(m.grammar, m.rows, m.expressions)
	}
	return m.predicted
}

// Cell is what was told of a cell, or else what the grammar predicts.
func (m *Matrix) Cell(row, column int) method.Cell {
	if state, known := m.told[column][int32(row)]; known {
		return state
	}
	if m.predictions().fits(row, column) {
		return method.InferredYes
	}
	return method.InferredNo
}

// Fitting lists, in increasing order, the rows where a column's cell fits.
func (m *Matrix) Fitting(column int) []int32 {
	rows := slices.AppendSeq(m.predictions().fitting(column), maps.Keys(m.told[column]))
	slices.Sort(rows)
	return slices.DeleteFunc(slices.Compact(rows), func(row int32) bool { return !m.Cell(int(row), column).Fits() })
}

// Waiting is the cell of the waiting question, if the matrix has one.
func (m *Matrix) Waiting() (row, column int, ok bool) {
	if len(m.waiting) == 0 {
		return 0, 0, false
	}
	return int(m.waiting[0].row), int(m.waiting[0].column), true
}
