package view

import (
	"errors"
	"slices"
	"time"

	"emile.example/emile-playground/learner/digest"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/view/matrix"
	"emile.example/emile-playground/learner/words"
)

// Bounds on one reply about the matrix.
const (
	matrixSlice = 6 * time.Millisecond // of reading cells; a click waits no longer
	fewCells    = 256                  // are read at once
	maxBins     = 1024                 // along one side of a window
	maxLabels   = 400                  // along one side
	maxBlocks   = 3000
)

// matrixLook is how the user wants the matrix shown.
type matrixLook struct {
	Original bool         `json:"original"`
	Slash    bool         `json:"slash"`
	Room     *digest.Room `json:"room,omitempty"`   // asks for a digest in place of the whole
	Opened   *int         `json:"opened,omitempty"` // the id of a type that a digest shows more of
}

type matrixQuery struct {
	Look    matrixLook   `json:"look"`
	Rows    matrix.Range `json:"rows"`
	Columns matrix.Range `json:"columns"`
	Strides [2]int       `json:"strides,omitempty"` // bins from one label to the next, of rows and of columns
}

// A MatrixAxis describes the rows or the columns, and those of them in a window.
type MatrixAxis struct {
	Size    int            `json:"size"`
	Dropped int            `json:"dropped"`
	Waiting int            `json:"waiting"` // the waiting cell's place, or -1
	Range   matrix.Range   `json:"range"`
	Labels  []matrix.Label `json:"labels"`
}

// A MatrixBand is a matrix.Band with its type's name.
type MatrixBand struct {
	Symbol      GrammarSymbol `json:"symbol"`
	Provisional bool          `json:"provisional"`
	Columns     matrix.Span   `json:"columns"`
	Blocks      []matrix.Span `json:"blocks,omitempty"`
}

// Matrix is a window on the substitution matrix. Its bytes are the window's cells.
type Matrix struct {
	Rows    MatrixAxis     `json:"rows"`
	Columns MatrixAxis     `json:"columns"`
	Bands   []MatrixBand   `json:"bands"`
	States  []matrix.State `json:"states"`
	Omitted int            `json:"omitted"` // types that a digest has no block for
	Done    bool           `json:"done"`    // otherwise the same query reads more cells
	Effort  int            `json:"effort"`  // milliseconds that the reply took, so that a costly matrix can wait for quiet
	cells   []byte
}

// Bytes returns the cells.
func (m *Matrix) Bytes() []byte { return m.cells }

func init() {
	onRun("matrix", (*Page).window)
	onRun("matrixCell", (*Page).cellAt)
	onRun("matrixFind", (*Page).find)
	onRun("matrixExport", (*Page).export)
}

func (p *Page) arranged(look matrixLook) (method.Matrix, *matrix.Layout) {
	if look.Room != nil {
		return p.digested(look)
	}
	result, m := p.run.Result(), p.run.Matrix()
	size := [2]int{len(m.Rows()), len(m.Columns())}
	return m, remember(p, "matrix layout", both(result, both(size, look.Original)), func() *matrix.Layout {
		if look.Original {
			return matrix.Original(m)
		}
		return matrix.Reordered(m, result.Types)
	})
}

func (p *Page) speller(look matrixLook) matrix.Speller {
	return matrix.Speller{Words: p.run.Sample.Words, Slash: look.Slash}
}

// read fills a window for a short while, going on from the last request if that was for the same.
func (p *Page) read(name string, m method.Matrix, l *matrix.Layout, rows, columns matrix.Range) (w *matrix.Window, done bool) {
	basis := both(both(p.run.Revision(), l), [2]matrix.Range{rows, columns})
	w = remember(p, name, basis, func() *matrix.Window { return l.Window(rows, columns) })
	deadline := time.Now().Add(matrixSlice)
	_, digested := m.(*digest.Digest)
	small := digested || len(w.Cells) <= fewCells && !w.Coarse()
	if done = w.Fill(m, func() bool { return !small && time.Now().After(deadline) }); done {
		delete(p.memos, name)
	}
	return w, done
}

func (p *Page) window(q matrixQuery) (*Matrix, error) {
	began := time.Now()
	m, l := p.arranged(q.Look)
	rows, columns := q.Rows.Within(len(l.Rows.At), maxBins), q.Columns.Within(len(l.Columns.At), maxBins)
	w, done := p.read("matrix window", m, l, rows, columns)
	if done && w.Coarse() && p.run.Method.Predicts {
		w.Stress(m, p.answered())
	}
	reply := &Matrix{
		States: matrix.States(p.run.Method.Predicts), Bands: p.bands(w), Done: done, cells: w.Cells,
		Rows:    MatrixAxis{Size: len(l.Rows.At), Dropped: l.Rows.Dropped, Waiting: -1, Range: rows},
		Columns: MatrixAxis{Size: len(l.Columns.At), Dropped: l.Columns.Dropped, Waiting: -1, Range: columns},
	}
	reply.Rows.Labels, reply.Columns.Labels = p.speller(q.Look).Labels(m, w,
		max(q.Strides[0], rows.Count/maxLabels+1), max(q.Strides[1], columns.Count/maxLabels+1))
	reply.Columns.Labels = each(reply.Columns.Labels, p.withTypeID)
	if row, column, ok := m.Waiting(); ok {
		reply.Rows.Waiting, reply.Columns.Waiting = int(l.Rows.Place[row]), int(l.Columns.Place[column])
	}
	if d, digested := m.(*digest.Digest); digested {
		reply.Omitted = d.Omitted
	}
	reply.Effort = int(time.Since(began).Milliseconds())
	return reply, nil
}

func (p *Page) withTypeID(l matrix.Label) matrix.Label {
	if l.Type >= 0 {
		l.Type = p.typeIDs()[l.Type]
	}
	return l
}

// answered lists the examples, and then the sentences with a real answer.
func (p *Page) answered() []words.Phrase {
	sentences := slices.Clone(p.run.Sample.Examples)
	for i := range p.run.Log.Len() {
		sentence, _, _ := p.run.Log.At(i)
		sentences = append(sentences, sentence)
	}
	return sentences
}

func (p *Page) bands(w *matrix.Window) []MatrixBand {
	learned, bands, room := p.learned(), []MatrixBand{}, maxBlocks
	for _, band := range w.Bands() {
		blocks := first(band.Blocks, room)
		room -= len(blocks)
		t := grammar.Symbol(band.Type + 1)
		bands = append(bands, MatrixBand{p.symbolOf(t), t != grammar.Start && learned.Type(t).Provisional, band.Columns, blocks})
	}
	return bands
}

type matrixCellQuery struct {
	Look   matrixLook `json:"look"`
	Row    int        `json:"row"` // places in the order on show
	Column int        `json:"column"`
}

// A MatrixCell is one cell in words.
type MatrixCell struct {
	Row      matrix.Label `json:"row"`
	Column   matrix.Label `json:"column"`
	State    int          `json:"state"`
	Evidence Evidence     `json:"evidence"` // of the sentence that an answer here is about
}

func (p *Page) cellAt(q matrixCellQuery) (*MatrixCell, error) {
	m, l := p.arranged(q.Look)
	if q.Row < 0 || q.Row >= len(l.Rows.At) || q.Column < 0 || q.Column >= len(l.Columns.At) {
		return nil, errors.New("the matrix has no such cell")
	}
	row, column, speller := int(l.Rows.At[q.Row]), int(l.Columns.At[q.Column]), p.speller(q.Look)
	return &MatrixCell{
		speller.Row(m.Rows(), row), p.withTypeID(speller.Column(m.Columns(), column)),
		int(m.Cell(row, column)), p.evidence(p.sentenceAt(m, row, column)),
	}, nil
}

// sentenceAt is the sentence that a cell is about, with the place of its expression.
// It may have been answered before an equation rewrote the row.
func (p *Page) sentenceAt(m method.Matrix, row, column int) (sentence words.Phrase, from, to int) {
	if d, digested := m.(*digest.Digest); digested {
		m, row, column = d.Origin(row, column)
	}
	r, expression := m.Rows()[row], m.Columns()[column].Expression
	sentence = r.Context.Fill(nil, expression)
	if learner, ok := p.run.Learner.(method.Rewriter); ok {
		sentence = learner.Sentence(row, column)
	}
	from, to = locate(sentence, expression, r)
	return sentence, from, to
}

// locate finds a cell's expression in its sentence, which may be from before the row was rewritten.
func locate(sentence, expression words.Phrase, row method.Row) (from, to int) {
	for from := len(row.Context.Left); from <= len(row.Original.Left); from++ {
		if to := from + len(expression); to <= len(sentence) && slices.Equal(sentence[from:to], expression) {
			return from, to
		}
	}
	return 0, 0
}

type matrixFindQuery struct {
	Look       matrixLook `json:"look"`
	Type       int        `json:"type,omitempty"`
	Expression string     `json:"expression,omitempty"`
}

// find returns the row and column where a selection is best seen. Each is -1 if there is none.
func (p *Page) find(q matrixFindQuery) (matrix.Span, error) {
	m, l := p.arranged(q.Look)
	at := matrix.Span{-1, -1}
	for _, band := range l.Bands {
		if p.typeIDs()[band.Type+1] == q.Type {
			if at[1] = band.Columns[0]; len(band.Blocks) > 0 {
				at[0] = band.Blocks[0][0]
			}
			break
		}
	}
	if column := columnOf(m, p.phrase(q.Expression)); column >= 0 {
		at[1] = int(l.Columns.Place[column])
	}
	return at, nil
}
