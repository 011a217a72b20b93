package matrix

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// Unread stands in a Window for a cell that Fill has not come to.
const Unread = 255

// A Range is Count bins of Step places each, along the rows or the columns.
type Range struct {
	From  int `json:"from"`
	Count int `json:"count"`
	Step  int `json:"step"`
}

// Within cuts a range down to at most so many bins among so many places.
func (r Range) Within(places, bins int) Range {
	r.From, r.Step = min(max(r.From, 0), places), min(max(r.Step, 1), max(places, 1))
	r.Count = min(max(r.Count, 0), bins, (places-r.From+r.Step-1)/r.Step)
	return r
}

func (r Range) end() int { return r.From + r.Count*r.Step }

func (r Range) bin(place int32) (bin int, inside bool) {
	return (int(place) - r.From) / r.Step, int(place) >= r.From && int(place) < r.end()
}

// A Window is a part of a matrix, with one method.Cell for each bin, column after column.
// A bin of many cells shows one that fits if it has any, and otherwise its first.
// Cells may cost a parse each, so a window is filled a little at a time.
type Window struct {
	Rows, Columns Range
	Cells         []byte

	layout *Layout
	next   int // the place of the next column to read
}

// Window returns an unread window. The ranges must be Within the layout.
func (l *Layout) Window(rows, columns Range) *Window {
	return &Window{rows, columns, slices.Repeat([]byte{Unread}, rows.Count*columns.Count), l, columns.From}
}

// Coarse reports whether a bin has more than one cell.
func (w *Window) Coarse() bool { return w.Rows.Step > 1 || w.Columns.Step > 1 }

func (w *Window) column(bin int) []byte { return w.Cells[bin*w.Rows.Count:][:w.Rows.Count] }

// Fill reads columns, at least one, until it is told to pause. It reports whether all are read.
func (w *Window) Fill(m method.Matrix, pause func() bool) (done bool) {
	end := min(w.Columns.end(), len(w.layout.Columns.At))
	for w.next < end {
		w.read(m, w.next)
		if w.next++; pause() {
			break
		}
	}
	return w.next >= end
}

func (w *Window) read(m method.Matrix, place int) {
	rows, column := &w.layout.Rows, int(w.layout.Columns.At[place])
	cells := w.column((place - w.Columns.From) / w.Columns.Step)
	if (place-w.Columns.From)%w.Columns.Step == 0 {
		for i := range cells {
			cells[i] = byte(m.Cell(int(rows.At[w.Rows.From+i*w.Rows.Step]), column))
		}
	}
	if !w.Coarse() {
		return
	}
	for _, row := range m.Fitting(column) {
		if i, inside := w.Rows.bin(rows.Place[row]); inside && !method.Cell(cells[i]).Fits() {
			cells[i] = byte(m.Cell(int(row), column))
		}
	}
}

// Stress makes the bins of a filled window show the cells that spell some sentences, whether they
// fit or not. A few real answers then stand out among many predictions. Later sentences win.
func (w *Window) Stress(m method.Matrix, sentences []words.Phrase) {
	l := w.layout
	if l.index == nil {
		l.index = newIndex(m)
	}
	for _, sentence := range sentences {
		l.index.cells(sentence, func(row, column int) {
			i, inRows := w.Rows.bin(l.Rows.Place[row])
			if j, inColumns := w.Columns.bin(l.Columns.Place[column]); inRows && inColumns {
				w.column(j)[i] = byte(m.Cell(row, column))
			}
		})
	}
}

// Bands lists the bands that reach into a window, with their blocks there. Of bands narrower
// than a bin it keeps one a bin, and it joins blocks that are less than a bin apart.
func (w *Window) Bands() (bands []Band) {
	for _, band := range w.layout.Bands {
		from, to := band.Columns[0], band.Columns[1]
		crowded := len(bands) > 0 && to-bands[len(bands)-1].Columns[1] < w.Columns.Step
		if to <= w.Columns.From || from >= w.Columns.end() || crowded {
			continue
		}
		var blocks []Span
		for _, block := range band.Blocks {
			if block[1] > w.Rows.From && block[0] < w.Rows.end() {
				blocks = extend(blocks, block, w.Rows.Step)
			}
		}
		bands = append(bands, Band{band.Type, band.Columns, blocks})
	}
	return bands
}

// An index finds rows and columns by their words.
type index struct {
	rows, columns map[string]int
	key           []byte
}

func newIndex(m method.Matrix) *index {
	x := &index{rows: map[string]int{}, columns: map[string]int{}}
	for i, row := range m.Rows() {
		x.rows[string(x.contextKey(row.Context.Left, row.Context.Right))] = i
	}
	for i, column := range m.Columns() {
		x.columns[column.Expression.Key()] = i
	}
	return x
}

func (x *index) contextKey(left, right words.Phrase) []byte {
	x.key = right.AppendKey(words.Phrase{words.Unknown}.AppendKey(left.AppendKey(x.key[:0])))
	return x.key
}

// cells visits the cells that spell a sentence.
func (x *index) cells(sentence words.Phrase, visit func(row, column int)) {
	for from := range sentence {
		for to := from + 1; to <= len(sentence); to++ {
			x.key = sentence[from:to].AppendKey(x.key[:0])
			column, ok := x.columns[string(x.key)]
			if !ok {
				break // every part of an expression is an expression
			}
			if row, ok := x.rows[string(x.contextKey(sentence[:from], sentence[to:]))]; ok {
				visit(row, column)
			}
		}
	}
}
