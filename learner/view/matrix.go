package view

import (
	"errors"
	"slices"
	"time"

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
	Original bool `json:"original"`
	Slash    bool `json:"slash"`
}

type matrixQuery struct {
	Look    matrixLook   `json:"look"`
	Rows    matrix.Range `json:"rows"`
	Columns matrix.Range `json:"columns"`
	Strides [2]int       `json:"strides"` // bins from one label to the next, of rows and of columns
}

// A MatrixAxis describes the rows or the columns, and those of them in a window.
type MatrixAxis struct {
	Size    int            `json:"size"`
	Left    int            `json:"left"`    // how many have left the matrix
	Waiting int            `json:"waiting"` // the waiting cell's place, or -1
	Range   matrix.Range   `json:"range"`
	Labels  []matrix.Label `json:"labels"`
}

// A MatrixBand is a matrix.Band with its type's name.
type MatrixBand struct {
	Symbol      Symbol        `json:"symbol"`
	Provisional bool          `json:"provisional"`
	Columns     matrix.Span   `json:"columns"`
	Blocks      []matrix.Span `json:"blocks,omitempty"`
}

// Matrix is a window on the substitution matrix. Its bytes are the window's cells.
type Matrix struct {
	Method  string         `json:"method"`
	Rows    MatrixAxis     `json:"rows"`
	Columns MatrixAxis     `json:"columns"`
	Bands   []MatrixBand   `json:"bands"`
	States  []matrix.State `json:"states"`
	Done    bool           `json:"done"`   // otherwise the same query reads more cells
	Effort  int            `json:"effort"` // milliseconds that the reply took, so that a costly matrix can wait for quiet
	cells   []byte
}

// Bytes returns the cells.
func (m *Matrix) Bytes() []byte { return m.cells }

// matrixView keeps what several requests share.
type matrixView struct {
	*Page
	layout          *matrix.Layout
	laid            layoutKey
	shown, exported reading
}

type layoutKey struct {
	result        *method.Result
	rows, columns int
	original      bool
}

// A reading is a window that is being filled, with all that its cells depend on.
type reading struct {
	window *matrix.Window
	of     readingKey
}

type readingKey struct {
	layout                  *matrix.Layout
	rows, columns           matrix.Range
	learner                 method.Learner
	answered, steps, within int
}

func matrixRoutes(p *Page) routes {
	v := &matrixView{Page: p}
	return routes{
		"matrix": ofRun(p, v.window), "matrixCell": ofRun(p, v.cellAt),
		"matrixFind": ofRun(p, v.find), "matrixExport": ofRun(p, v.export),
	}
}

func (v *matrixView) arranged(look matrixLook) (method.Matrix, *matrix.Layout) {
	result, m := v.run.Learner.Result(), v.run.Learner.Matrix()
	if key := (layoutKey{result, len(m.Rows()), len(m.Columns()), look.Original}); key != v.laid {
		if v.laid = key; look.Original {
			v.layout = matrix.Original(m)
		} else {
			v.layout = matrix.Reordered(m, result.Types)
		}
	}
	return m, v.layout
}

func (v *matrixView) predicts() bool { return v.run.Method.Predicts }

func (v *matrixView) speller(look matrixLook) matrix.Speller {
	return matrix.Speller{Words: v.run.Sample.Words, Slash: look.Slash}
}

// read fills a window for a short while, going on from the last request if that was for the same.
func (v *matrixView) read(r *reading, m method.Matrix, rows, columns matrix.Range) (w *matrix.Window, done bool) {
	steps, within := v.run.Reached()
	if key := (readingKey{v.layout, rows, columns, v.run.Learner, v.run.Answered, steps, within}); key != r.of {
		*r = reading{v.layout.Window(rows, columns), key}
	}
	w, deadline := r.window, time.Now().Add(matrixSlice)
	small := len(w.Cells) <= fewCells && !w.Coarse()
	if done = w.Fill(m, func() bool { return !small && time.Now().After(deadline) }); done {
		*r = reading{}
	}
	return w, done
}

func (v *matrixView) window(q matrixQuery) (*Matrix, error) {
	began := time.Now()
	m, l := v.arranged(q.Look)
	rows, columns := q.Rows.Within(len(l.Rows.At), maxBins), q.Columns.Within(len(l.Columns.At), maxBins)
	w, done := v.read(&v.shown, m, rows, columns)
	if done && w.Coarse() && v.predicts() {
		w.Stress(m, v.answered())
	}
	reply := &Matrix{
		Method: v.run.Method.Name, States: matrix.States(v.predicts()), Bands: v.bands(w), Done: done, cells: w.Cells,
		Rows:    MatrixAxis{Size: len(l.Rows.At), Left: l.Rows.Left, Waiting: -1, Range: rows},
		Columns: MatrixAxis{Size: len(l.Columns.At), Left: l.Columns.Left, Waiting: -1, Range: columns},
	}
	reply.Rows.Labels, reply.Columns.Labels = v.speller(q.Look).Labels(m, w,
		max(q.Strides[0], rows.Count/maxLabels+1), max(q.Strides[1], columns.Count/maxLabels+1))
	if row, column, ok := m.Waiting(); ok {
		reply.Rows.Waiting, reply.Columns.Waiting = int(l.Rows.Place[row]), int(l.Columns.Place[column])
	}
	reply.Effort = int(time.Since(began).Milliseconds())
	return reply, nil
}

// answered lists the examples, and then the sentences with a real answer.
func (v *matrixView) answered() []words.Phrase {
	sentences := slices.Clone(v.run.Sample.Examples)
	for i := range v.run.Log.Len() {
		sentence, _, _ := v.run.Log.At(i)
		sentences = append(sentences, sentence)
	}
	return sentences
}

func (v *matrixView) bands(w *matrix.Window) []MatrixBand {
	learned, bands, room := v.learned(), []MatrixBand{}, maxBlocks
	for _, band := range w.Bands() {
		blocks := first(band.Blocks, room)
		room -= len(blocks)
		symbol := Symbol{learned.Grammar.Names[band.Type+1], band.Type + 1}
		bands = append(bands, MatrixBand{symbol, learned.Result.Types[band.Type].Provisional, band.Columns, blocks})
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

func (v *matrixView) cellAt(q matrixCellQuery) (*MatrixCell, error) {
	m, l := v.arranged(q.Look)
	if q.Row < 0 || q.Row >= len(l.Rows.At) || q.Column < 0 || q.Column >= len(l.Columns.At) {
		return nil, errors.New("the matrix has no such cell")
	}
	row, column, speller := int(l.Rows.At[q.Row]), int(l.Columns.At[q.Column]), v.speller(q.Look)
	return &MatrixCell{
		speller.Row(m.Rows(), row), speller.Column(m.Columns(), column), int(m.Cell(row, column)), v.evidence(v.sentenceAt(m, row, column)),
	}, nil
}

// sentenceAt is the sentence that a cell is about, with the place of its expression.
// It may have been answered before an equation rewrote the row.
func (p *Page) sentenceAt(m method.Matrix, row, column int) (sentence words.Phrase, from, to int) {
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
	Type       int        `json:"type"`
	Expression string     `json:"expression"`
}

// find returns the row and column where a selection is best seen. Each is -1 if there is none.
func (v *matrixView) find(q matrixFindQuery) (matrix.Span, error) {
	m, l := v.arranged(q.Look)
	at := matrix.Span{-1, -1}
	for _, band := range l.Bands {
		if band.Type+1 == q.Type {
			if at[1] = band.Columns[0]; len(band.Blocks) > 0 {
				at[0] = band.Blocks[0][0]
			}
			break
		}
	}
	if column := columnOf(m, v.phrase(q.Expression)); column >= 0 {
		at[1] = int(l.Columns.Place[column])
	}
	return at, nil
}
