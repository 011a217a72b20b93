package guided

import (
	"maps"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/predict"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A matrix shows the answers, and elsewhere what the grammar predicts. The search never reads it.
// It lasts from answer to answer, and works out only what has changed.
type matrix struct {
	*grid
	told    []map[int32]method.Cell // by column and row
	entered [3]int                  // how many skips, yeses and noes are in told
	result  *method.Result          // that columns and predicted belong to
	columns []method.Column

	general   *draft.Grammar
	predicted *predict.Table
	waiting   []place
}

// Matrix is the substitution matrix of the sample, valid until the next Tell.
func (l *Learner) Matrix() method.Matrix {
	result := l.Result()
	if l.matrix == nil {
		l.matrix = &matrix{grid: l.grid()}
		l.matrix.told = make([]map[int32]method.Cell, len(l.matrix.expressions))
		l.matrix.mark(l.matrix.examples, method.Example, method.Example)
	}
	m := l.matrix
	m.enter(&l.answers)
	if m.result != result {
		m.result, m.columns = result, typedColumns(result, m.expressions)
	}
	if m.general != l.outcome.general {
		m.general, m.predicted = l.outcome.general, nil
	}
	if m.waiting = nil; l.question != nil {
		m.waiting = m.places(draft.FormOf(l.question.Sentence))
		if own, ok := m.find(l.question.Sentence, l.question.From, l.question.To); ok {
			m.waiting = []place{own}
		}
	}
	return m
}

// enter marks the new answers. Skips come first, as a skipped sentence may be answered later.
func (m *matrix) enter(a *answers) {
	cells := [...][2]method.Cell{
		{method.SkippedCell, method.SkippedCell}, {method.AnsweredYes, method.KnownYes}, {method.AnsweredNo, method.KnownNo},
	}
	for i, sentences := range [...][]draft.Form{a.skipped, a.yes, a.no} {
		for _, sentence := range sentences[m.entered[i]:] {
			m.mark(m.places(sentence), cells[i][0], cells[i][1])
		}
		m.entered[i] = len(sentences)
	}
}

// mark gives one state to the first of some cells, and another to the rest.
func (m *matrix) mark(places []place, cell, rest method.Cell) {
	for _, p := range places {
		if m.told[p.column] == nil {
			m.told[p.column] = map[int32]method.Cell{}
		}
		m.told[p.column][p.row], cell = cell, rest
	}
}

// typedColumns gives each expression the narrowest type that derives it.
func typedColumns(result *method.Result, expressions []words.Phrase) []method.Column {
	var chart draft.Chart
	g := draft.New(result.Grammar.Rules)
	order, columns := narrowestFirst(result.Types), make([]method.Column, len(expressions))
	for i, e := range expressions {
		columns[i] = method.Column{Expression: e, Original: e, Type: -1}
		chart.Parse(g, draft.FormOf(e), nil)
		if at := slices.IndexFunc(order, func(t int) bool { return chart.Derives(grammar.Symbol(t+1), 0, len(e)) }); at >= 0 {
			columns[i].Type = order[at]
		}
	}
	return columns
}

func (m *matrix) Rows() []method.Row       { return m.rows }
func (m *matrix) Columns() []method.Column { return m.columns }

func (m *matrix) predictions() *predict.Table {
	if m.predicted == nil {
		m.predicted = predict.New(m.general, m.rows, m.expressions)
	}
	return m.predicted
}

func (m *matrix) Cell(row, column int) method.Cell {
	if cell, told := m.told[column][int32(row)]; told {
		return cell
	}
	if m.predictions().Fits(row, column) {
		return method.InferredYes
	}
	return method.InferredNo
}

func (m *matrix) Fitting(column int) []int32 {
	rows := slices.AppendSeq(m.predictions().Fitting(column), maps.Keys(m.told[column]))
	slices.Sort(rows)
	return slices.DeleteFunc(slices.Compact(rows), func(row int32) bool { return !m.Cell(int(row), column).Fits() })
}

func (m *matrix) Waiting() (row, column int, ok bool) {
	if len(m.waiting) == 0 {
		return 0, 0, false
	}
	return int(m.waiting[0].row), int(m.waiting[0].column), true
}
