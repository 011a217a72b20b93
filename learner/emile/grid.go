package emile

import (
	"iter"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A grid is the matrix without its cells: the headings, and the place of the waiting question.
type grid struct {
	index
	rows        []method.Row
	columns     []method.Column
	longest     int // no context and no expression has more words
	row, column int // of the waiting question; column is done at the end
	question    method.Question
	changes     int
}

const done = -1

// lay sets out the rows and columns of an explosion.
func (g *grid) lay(x *explosion) {
	g.index = newIndex(len(x.contexts), len(x.expressions))
	g.rows, g.columns = make([]method.Row, len(x.contexts)), make([]method.Column, len(x.expressions))
	for i, c := range x.contexts {
		g.rows[i] = method.Row{Context: c, Original: c}
		g.claimRow(c, i)
	}
	for i, e := range x.expressions {
		g.columns[i] = method.Column{Expression: e.phrase, Original: e.phrase, Type: -1}
		g.claimColumn(e.phrase, i)
		g.longest = max(g.longest, len(e.phrase))
	}
	g.question.Purpose = method.Substitute
	g.changes++
}

func (g *grid) Rows() []method.Row       { return g.rows }
func (g *grid) Columns() []method.Column { return g.columns }
func (g *grid) revision() int            { return g.changes }

func (g *grid) Waiting() (row, column int, ok bool) {
	if g.column == done {
		return 0, 0, false
	}
	return g.row, g.column, true
}

func (g *grid) next() (method.Question, bool) {
	if g.column == done {
		return method.Question{}, false
	}
	return g.question, true
}

// pose spells the current cell's sentence into the question.
func (g *grid) pose() {
	context, phrase, q := &g.rows[g.row].Context, g.columns[g.column].Expression, &g.question
	q.Sentence = context.Fill(q.Sentence[:0], phrase)
	q.From, q.To = len(context.Left), len(context.Left)+len(phrase)
}

func (g *grid) sentence(row, column int) words.Phrase {
	return g.rows[row].Context.Fill(nil, g.columns[column].Expression)
}

// cellsOf yields the row and column of each cell that now reads as a sentence.
func (g *grid) cellsOf(sentence words.Phrase) iter.Seq2[int, int] {
	return func(yield func(row, column int) bool) {
		if len(sentence) > 2*g.longest {
			return
		}
		for context, phrase := range cuts(sentence) {
			column, ok := g.columnOf[string(g.phraseKey(phrase))]
			if !ok {
				continue
			}
			if row, ok := g.rowOf[string(g.contextKey(context))]; ok && !yield(row, column) {
				return
			}
		}
	}
}

// stage tells the user which column is being asked about.
func (g *grid) stage() string {
	switch {
	case g.column == done:
		return "finished"
	case len(g.columns[g.column].Expression) == 1:
		return "trying single words in every context"
	}
	return "trying longer expressions in every context"
}

// An index finds a row by its context, and a column by its expression.
type index struct {
	rowOf, columnOf map[string]int
	key             []byte
}

func newIndex(rows, columns int) index {
	return index{rowOf: make(map[string]int, rows), columnOf: make(map[string]int, columns)}
}

// claimRow gives a context to a row unless another has it, and returns the row that has it.
func (x *index) claimRow(c words.Context, row int) int { return claim(x.rowOf, x.contextKey(c), row) }

func (x *index) claimColumn(p words.Phrase, column int) int {
	return claim(x.columnOf, x.phraseKey(p), column)
}

func (x *index) phraseKey(p words.Phrase) []byte {
	x.key = p.AppendKey(x.key[:0])
	return x.key
}

func (x *index) contextKey(c words.Context) []byte {
	x.key = c.Right.AppendKey(c.Left.AppendKey(words.Phrase{words.Word(len(c.Left))}.AppendKey(x.key[:0])))
	return x.key
}

// claim returns the number that a key has, which is n if it had none.
func claim(numbers map[string]int, key []byte, n int) int {
	if first, ok := numbers[string(key)]; ok {
		return first
	}
	numbers[string(key)] = n
	return n
}
