package matrix

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A State is how one kind of cell is shown.
type State struct {
	Symbol string `json:"symbol"`
	Name   string `json:"name"`
	fill   string // in an exported picture
}

// States lists the states by method.Cell. A grammar predicts, where the answer graph infers.
func States(predicted bool) []State {
	derived := "inferred"
	if predicted {
		derived = "predicted"
	}
	return []State{
		method.Open:        {"", "open", "#fff"},
		method.Example:     {"★", "example", "#7fbfe6"},
		method.AnsweredYes: {"✓", "answered yes", "#66c5ab"},
		method.AnsweredNo:  {"✗", "answered no", "#f5d3b8"},
		method.KnownYes:    {"●", "yes in another cell", "#a6ddce"},
		method.KnownNo:     {"–", "no in another cell", "#fae9dc"},
		method.InferredYes: {"○", derived + " yes", "#c9eae1"},
		method.InferredNo:  {"·", derived + " no", "#f6f5f1"},
		method.SkippedCell: {"»", "skipped", "#eedcea"},
		method.Pruned:      {"╱", "dropped", "#e6e6e6"},
	}
}

// A Label heads a row or a column.
type Label struct {
	Index   int    `json:"index"` // in the matrix, whatever the order
	Place   int    `json:"place"`
	Text    string `json:"text"`
	Was     string `json:"was,omitempty"` // before equations rewrote it
	Gap     int    `json:"gap"`           // how many of a context's space-separated parts precede its gap
	Dropped bool   `json:"dropped,omitempty"`
	Type    int    `json:"type"` // a column's nonterminal, or -1; the page gets its id
}

// String also says what a rewritten row or column was.
func (l Label) String() string {
	if l.Was == "" {
		return l.Text
	}
	return l.Was + " → " + l.Text
}

// A Speller writes labels.
type Speller struct {
	Words *words.Vocabulary
	Slash bool // John \ S / Mary, and not John _ Mary
}

// Labels labels a window's rows and its columns, one in every so many bins.
func (s Speller) Labels(m method.Matrix, w *Window, rowStride, columnStride int) (rows, columns []Label) {
	allRows, allColumns := m.Rows(), m.Columns()
	return w.layout.Rows.labels(w.Rows, rowStride, func(i int) Label { return s.Row(allRows, i) }),
		w.layout.Columns.labels(w.Columns, columnStride, func(i int) Label { return s.Column(allColumns, i) })
}

func (o Order) labels(r Range, stride int, label func(index int) Label) []Label {
	labels := []Label{}
	for bin := 0; bin < r.Count; bin += stride {
		place := r.From + bin*r.Step
		labels = append(labels, label(int(o.At[place])))
		labels[len(labels)-1].Place = place
	}
	return labels
}

// Row labels the i-th of a matrix's rows.
func (s Speller) Row(rows []method.Row, i int) Label {
	row := rows[i]
	l := Label{Index: i, Text: s.context(row.Context), Gap: len(row.Context.Left), Dropped: row.Dropped, Type: -1}
	if s.Slash && l.Gap > 0 {
		l.Gap++
	}
	if !slices.Equal(row.Context.Left, row.Original.Left) || !slices.Equal(row.Context.Right, row.Original.Right) {
		l.Was = s.context(row.Original)
	}
	return l
}

// Column labels the i-th of a matrix's columns.
func (s Speller) Column(columns []method.Column, i int) Label {
	column := columns[i]
	l := Label{Index: i, Text: s.Words.Text(column.Expression), Dropped: column.Dropped, Type: -1}
	if t := typeOf(column); t >= 0 {
		l.Type = t + 1
	}
	if !slices.Equal(column.Expression, column.Original) {
		l.Was = s.Words.Text(column.Original)
	}
	return l
}

func (s Speller) context(c words.Context) string {
	if !s.Slash {
		return s.Words.ContextText(c)
	}
	parts := s.Words.Names(c.Left)
	if len(c.Left) > 0 {
		parts = append(parts, `\`)
	}
	if parts = append(parts, "S"); len(c.Right) > 0 {
		parts = append(parts, "/")
	}
	return strings.Join(append(parts, s.Words.Names(c.Right)...), " ")
}
