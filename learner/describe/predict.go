package describe

// Which cells of a substitution matrix a grammar accepts, found without parsing most of them.
//
// Words that have the same rules are interchangeable, so rows and columns that differ only in
// such words share one prediction. Most of the cells that remain join two words that no sentence
// of the grammar has side by side. The rest are parsed, each when it is first wanted.

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/bitset"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// predictions are those of one grammar.
type predictions struct {
	*neighbours
	parser      *parser.Parser
	rowClass    []int // by row: an index into contexts
	columnClass []int // by column: an index into expressions
	contexts    []context
	expressions []expression
	lefts       []left
}

// A piece is a run of words with the kinds at its ends, if the grammar allows it at all.
type piece struct {
	words       words.Phrase
	first, last uint
	possible    bool
}

type context struct {
	left  int // an index into lefts
	right piece
}

// A left is the start that some contexts share. Cells are mostly read a column at a time, so it
// keeps its parse both alone and with the last expression.
type left struct {
	piece
	alone, filled *parser.Prefix
	filler        *expression
}

type expression struct {
	piece
	parsed, fits bitset.BitSet // by context
}

// predict prepares the predictions, in time linear in the rows and columns.
func predict(g *grammar.Grammar, rows []method.Row, columns []words.Phrase) *predictions {
	p := &predictions{neighbours: newNeighbours(g), parser: parser.New(g)}
	lefts, contexts, expressions := map[string]int{}, map[[2]string]int{}, map[string]int{}
	for _, row := range rows {
		l, r := p.piece(row.Context.Left), p.piece(row.Context.Right)
		l.possible = l.possible && (len(l.words) == 0 || p.meet(edge, l.first))
		r.possible = r.possible && (len(r.words) == 0 || p.meet(r.last, edge))
		key := [2]string{l.words.Key(), r.words.Key()}
		c := context{classify(lefts, key[0], &p.lefts, left{piece: l}), r}
		p.rowClass = append(p.rowClass, classify(contexts, key, &p.contexts, c))
	}
	for _, column := range columns {
		e := expression{piece: p.piece(column)}
		p.columnClass = append(p.columnClass, classify(expressions, e.words.Key(), &p.expressions, e))
	}
	return p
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
func (p *predictions) piece(phrase words.Phrase) piece {
	spelled := piece{words: make(words.Phrase, len(phrase)), possible: true}
	for at, w := range phrase {
		kind, known := p.kinds[w]
		if !known || at > 0 && !p.meet(spelled.last, kind) {
			return piece{words: words.Phrase{words.Unknown}}
		}
		if spelled.words[at], spelled.last = p.words[kind], kind; at == 0 {
			spelled.first = kind
		}
	}
	return spelled
}

// fits reports whether the grammar accepts a column's expression in a row's context.
func (p *predictions) fits(row, column int) bool {
	i := uint(p.rowClass[row])
	c, e := &p.contexts[i], &p.expressions[p.columnClass[column]]
	l := &p.lefts[c.left]
	joins := len(e.words) == 0 || p.meet(l.last, e.first) && p.meet(e.last, c.right.first)
	if !e.possible || !l.possible || !c.right.possible || !joins {
		return false
	}
	if !e.parsed.Test(i) {
		if l.filler == nil {
			l.alone = p.read(p.parser.Begin(), l.words)
		}
		if l.filler != e {
			l.filler, l.filled = e, p.read(l.alone, e.words)
		}
		whole := p.read(l.filled, c.right.words)
		e.parsed.Set(i)
		if whole != nil && whole.Accepted() {
			e.fits.Set(i)
		}
	}
	return e.fits.Test(i)
}

// read extends a prefix by a phrase. Nil stands for words that begin no sentence.
func (p *predictions) read(x *parser.Prefix, phrase words.Phrase) *parser.Prefix {
	for at := 0; at < len(phrase) && x != nil; at++ {
		x = p.parser.Extend(x, phrase[at])
	}
	return x
}

// fitting lists the rows of which fits is true, in increasing order.
func (p *predictions) fitting(column int) (rows []int32) {
	for row := range p.rowClass {
		if p.fits(row, column) {
			rows = append(rows, int32(row))
		}
	}
	return rows
}
