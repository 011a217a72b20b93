package guided

import (
	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

type matrix struct {
	l       *Learner
	g       *draft.Grammar
	rows    []method.Row
	columns []method.Column
}

// Matrix is the substitution matrix of the sample, valid until the next Tell.
func (l *Learner) Matrix() method.Matrix {
	if l.matrix == nil {
		m := &matrix{l: l, g: draft.New(l.Result().Grammar.Rules)}
		contexts, expressions := emile.Explode(method.Sample{Words: l.sample.Words, Examples: l.sample.Examples[:min(40, len(l.sample.Examples))]})
		for _, c := range contexts {
			m.rows = append(m.rows, method.Row{Context: c, Original: c})
		}
		for _, e := range expressions {
			column := method.Column{Expression: e, Original: e, Type: -1}
			l.chart.Parse(m.g, draft.FormOf(e), nil)
			for t := grammar.Start + 1; t < m.g.NewType(); t++ {
				if l.chart.Derives(t, 0, len(e)) {
					column.Type = int(t) - 1
				}
			}
			m.columns = append(m.columns, column)
		}
		l.matrix = m
	}
	return l.matrix
}

func (m *matrix) Rows() []method.Row       { return m.rows }
func (m *matrix) Columns() []method.Column { return m.columns }

func (m *matrix) Cell(row, column int) method.Cell {
	sentence := draft.FormOf(m.rows[row].Context.Fill(nil, m.columns[column].Expression))
	if m.l.isExample[draft.Key(sentence)] {
		return method.Example
	}
	switch m.l.known(sentence) {
	case oracle.Yes:
		return method.AnsweredYes
	case oracle.No:
		return method.AnsweredNo
	case oracle.Skipped:
		return method.SkippedCell
	}
	if m.l.chart.Accepts(m.g, sentence) {
		return method.InferredYes
	}
	return method.InferredNo
}

func (m *matrix) Fitting(column int) (rows []int32) {
	for row := range m.rows {
		if m.Cell(row, column).Fits() {
			rows = append(rows, int32(row))
		}
	}
	return rows
}

func (m *matrix) Waiting() (row, column int, ok bool) { return 0, 0, false }
