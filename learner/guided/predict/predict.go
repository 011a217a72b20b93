// Package predict says which cells of a substitution matrix a grammar accepts, without
// parsing most of them.
//
// Words that have the same rules are interchangeable, so rows and columns that differ only in
// such words share one prediction. Of the cells that remain, nine in ten join two words that no
// sentence of the grammar has side by side. The rest are parsed, each when it is first wanted.
package predict

import (
	"github.com/bits-and-blooms/bitset"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A Table holds the predictions of one grammar.
type Table struct {
	*neighbours
	g           *draft.Grammar
	rowClass    []int // by row: an index into contexts
	columnClass []int // by column: an index into expressions
	contexts    []context
	expressions []expression
	chart       draft.Chart
	sentence    draft.Form
}

// A piece is a run of words with the kinds at its ends, if the grammar allows it at all.
type piece struct {
	words       draft.Form
	first, last uint
	possible    bool
}

type context struct{ left, right piece }

type expression struct {
	piece
	parsed, fits bitset.BitSet // by context
}

// New prepares the predictions, in time linear in the rows and columns.
func New(g *draft.Grammar, rows []method.Row, columns []words.Phrase) *Table {
	t := &Table{neighbours: newNeighbours(g), g: g}
	contexts, expressions := map[[2]string]int{}, map[string]int{}
	for _, row := range rows {
		c := context{t.piece(row.Context.Left), t.piece(row.Context.Right)}
		c.left.possible = c.left.possible && (len(c.left.words) == 0 || t.meet(edge, c.left.first))
		c.right.possible = c.right.possible && (len(c.right.words) == 0 || t.meet(c.right.last, edge))
		t.rowClass = append(t.rowClass, classify(contexts, [2]string{draft.Key(c.left.words), draft.Key(c.right.words)}, &t.contexts, c))
	}
	for _, column := range columns {
		e := expression{piece: t.piece(column)}
		t.columnClass = append(t.columnClass, classify(expressions, draft.Key(e.words), &t.expressions, e))
	}
	return t
}

// classify returns the index of the class with a key, which a member founds if need be.
func classify[Key comparable, Class any](indexes map[Key]int, key Key, classes *[]Class, member Class) int {
	i, known := indexes[key]
	if !known {
		i, indexes[key], *classes = len(*classes), len(*classes), append(*classes, member)
	}
	return i
}

// piece spells a phrase with one word for each kind. An empty one stands for the edge.
func (t *Table) piece(phrase words.Phrase) piece {
	p := piece{words: make(draft.Form, len(phrase)), possible: true}
	for at, w := range phrase {
		kind, known := t.kinds[grammar.Terminal(w)]
		if !known || at > 0 && !t.meet(p.last, kind) {
			return piece{words: draft.Form{grammar.Start}}
		}
		if p.words[at], p.last = t.words[kind], kind; at == 0 {
			p.first = kind
		}
	}
	return p
}

// Fits reports whether the grammar accepts a column's expression in a row's context.
func (t *Table) Fits(row, column int) bool {
	i := uint(t.rowClass[row])
	c, e := &t.contexts[i], &t.expressions[t.columnClass[column]]
	if !e.possible || !c.left.possible || !c.right.possible || !t.meet(c.left.last, e.first) || !t.meet(e.last, c.right.first) {
		return false
	}
	if !e.parsed.Test(i) {
		t.sentence = append(append(append(t.sentence[:0], c.left.words...), e.words...), c.right.words...)
		e.parsed.Set(i)
		e.fits.SetTo(i, t.chart.Accepts(t.g, t.sentence))
	}
	return e.fits.Test(i)
}

// Fitting lists the rows of which Fits is true, in increasing order.
func (t *Table) Fitting(column int) (rows []int32) {
	for row := range t.rowClass {
		if t.Fits(row, column) {
			rows = append(rows, int32(row))
		}
	}
	return rows
}
