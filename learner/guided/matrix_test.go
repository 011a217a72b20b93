package guided_test

import (
	"slices"
	"testing"

	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func TestMatrixTellsAnswersFromPredictions(t *testing.T) {
	r := teachCase(t, "tiny/cat-and-dog")
	truth := r.answer
	r.answer = func(q method.Question) oracle.Answer {
		if r.asked == 1 {
			return oracle.Skipped
		}
		return truth(q)
	}
	contexts, expressions := emile.Explode(r.sample)
	for more := true; more; more = r.step() {
		m := r.Matrix()
		if len(m.Rows()) != len(contexts) || len(m.Columns()) != len(expressions) {
			t.Fatalf("%d rows and %d columns", len(m.Rows()), len(m.Columns()))
		}
		checkCells(r, m)
		q, waiting := r.Next()
		if row, column, ok := m.Waiting(); ok && (!waiting || !slices.Equal(q.Sentence, sentenceAt(m, row, column))) {
			t.Fatalf("cell %d, %d is not the question %v", row, column, q)
		}
	}
	types := map[string]string{}
	for _, column := range r.Matrix().Columns() {
		if column.Type >= 0 {
			types[r.sample.Words.Text(column.Expression)] = r.Result().Grammar.Names[column.Type+1]
		}
	}
	if types["cat"] == "" || types["cat"] != types["dog"] || types["the cat"] != types["a dog"] || types["cat sleeps"] != "" {
		t.Errorf("the columns have the types %v", types)
	}
}

func sentenceAt(m method.Matrix, row, column int) words.Phrase {
	return m.Rows()[row].Context.Fill(nil, m.Columns()[column].Expression)
}

func checkCells(r *run, m method.Matrix) {
	p, next := parser.New(r.Result().Grammar), map[string]method.Cell{}
	for _, example := range r.sample.Examples {
		next[example.Key()] = method.Example
	}
	for _, t := range r.told {
		next[t.sentence.Key()] = [...]method.Cell{oracle.Yes: method.AnsweredYes, oracle.No: method.AnsweredNo, oracle.Skipped: method.SkippedCell}[t.answer]
	}
	// An answer has one cell of its own. Any other cells of the same sentence know it.
	asked := map[method.Cell]method.Cell{method.KnownYes: method.AnsweredYes, method.KnownNo: method.AnsweredNo}
	own := map[string]int{}
	for column := range m.Columns() {
		var fitting []int32
		for row := range m.Rows() {
			sentence, got := sentenceAt(m, row, column), m.Cell(row, column)
			want, told := next[sentence.Key()]
			if !told {
				want = map[bool]method.Cell{true: method.InferredYes, false: method.InferredNo}[p.Accepts(sentence)]
			}
			if got == method.AnsweredYes || got == method.AnsweredNo {
				own[sentence.Key()]++
			}
			if got != want && asked[got] != want || own[sentence.Key()] > 1 {
				r.t.Fatalf("%q is in state %d, want %d", r.sample.Words.Text(sentence), got, want)
			}
			if got.Fits() {
				fitting = append(fitting, int32(row))
			}
		}
		if got := m.Fitting(column); !slices.Equal(got, fitting) {
			r.t.Fatalf("column %d fits %v, want %v", column, got, fitting)
		}
	}
}

func TestMatrixOfALargeSampleIsBounded(t *testing.T) {
	m := start(t, noise(1, 400, 14, 3)).Matrix()
	if rows, columns := len(m.Rows()), len(m.Columns()); rows < 100 || rows > 2500 || columns > 2500 {
		t.Errorf("%d rows and %d columns", rows, columns)
	}
}
