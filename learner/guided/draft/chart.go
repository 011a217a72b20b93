package draft

// A bottom-up chart parser in which a set of positions is one machine word, after Graham,
// Harrison and Ruzzo (1980). It fills the chart from the right: a symbol found at a position
// wakes the rules that begin with it, and the rest of each rule is already in the chart.
// The worst case is O(rules × n²) word operations; only rules that the form wakes cost anything.

import (
	"iter"
	"math/bits"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
)

// MaxLength is the most symbols in a form that a Chart can parse.
const MaxLength = 63

// A Chart says which types derive which parts of the form last parsed.
// The zero value is ready for use, and keeps its memory between parses.
type Chart struct {
	// Work counts steps of a few nanoseconds. It stands in for a clock, which would not be deterministic.
	Work int64

	g       *Grammar
	form    Form
	ends    []uint64 // ends[from*Types+t] has bit to set when type t derives form[from:to]
	agenda  []found
	phrases []uint64 // see Bracketed; nil if any part may be a phrase
}

type found struct {
	symbol grammar.Symbol
	ends   uint64
}

// Parses reports whether a grammar derives a sentence that the chart can hold, and leaves it there.
func (c *Chart) Parses(g *Grammar, sentence Form) bool {
	if len(sentence) > MaxLength {
		return false
	}
	c.Parse(g, sentence, nil)
	return c.Derives(grammar.Start, 0, len(sentence))
}

// Accepts reports whether a grammar derives a sentence of any length.
func (c *Chart) Accepts(g *Grammar, sentence Form) bool {
	if len(sentence) <= MaxLength {
		return c.Parses(g, sentence)
	}
	n := int64(len(sentence))
	c.Work += n * n * n / 8
	return parser.New(&grammar.Grammar{Names: make([]string, g.Types), Rules: g.Rules}).Accepts(PhraseOf(sentence))
}

// Rejected lists the sentences that a grammar does not accept.
func (c *Chart) Rejected(g *Grammar, sentences []Form) (left []Form) {
	for _, sentence := range sentences {
		if !c.Accepts(g, sentence) {
			left = append(left, sentence)
		}
	}
	return left
}

// Any reports whether a grammar accepts one of some sentences.
// It moves that one to the front, as similar grammars tend to fall to the same sentence.
func (c *Chart) Any(g *Grammar, sentences []Form) bool {
	c.Work += int64(4 * len(g.Rules)) // for making the grammar
	for i, sentence := range sentences {
		if c.Accepts(g, sentence) {
			copy(sentences[1:], sentences[:i])
			sentences[0] = sentence
			return true
		}
	}
	return false
}

// Parse fills the chart. It leaves out the rules marked in without, which may be nil.
func (c *Chart) Parse(g *Grammar, form Form, without []bool) {
	size := (len(form) + 1) * g.Types
	c.g, c.form, c.ends = g, form, slices.Grow(c.ends[:0], size)[:size]
	clear(c.ends)
	c.Work += int64(size/8 + len(form))
	for from := len(form) - 1; from >= 0; from-- {
		c.fill(from, without)
	}
}

func (c *Chart) fill(from int, without []bool) {
	g := c.g
	row, agenda := c.ends[from*g.Types:], c.agenda[:0]
	f, allowed := found{c.form[from], 2 << from}, ^uint64(0)
	if c.phrases != nil {
		allowed = c.phrases[from]
	}
	if !f.symbol.IsWord() {
		row[f.symbol] = f.ends
	}
	for {
		for link := g.first[f.symbol&(buckets-1)]; link != 0; link = g.next[link-1] {
			c.Work++
			r := &g.Rules[link-1]
			if r.Right[0] != f.symbol || without != nil && without[link-1] {
				continue
			}
			if fresh := c.after(f.ends, r.Right[1:]) & allowed &^ row[r.Left]; fresh != 0 {
				row[r.Left] |= fresh
				agenda = append(agenda, found{r.Left, fresh})
			}
		}
		if len(agenda) == 0 {
			break
		}
		f, agenda = agenda[len(agenda)-1], agenda[:len(agenda)-1]
	}
	c.agenda = agenda
}

// Derives reports whether a type derives form[from:to].
func (c *Chart) Derives(t grammar.Symbol, from, to int) bool { return c.Ends(t, from)>>to&1 != 0 }

// Ends has bit to set when a symbol derives form[from:to].
func (c *Chart) Ends(s grammar.Symbol, from int) uint64 {
	if !s.IsWord() {
		return c.ends[from*c.g.Types+int(s)]
	}
	if from < len(c.form) && c.form[from] == s {
		return 2 << from
	}
	return 0
}

// after returns where a run of symbols can end, given where it can start.
func (c *Chart) after(starts uint64, symbols Form) uint64 {
	for _, s := range symbols {
		var ends uint64
		for ; starts != 0; starts &= starts - 1 {
			c.Work++
			ends |= c.Ends(s, bits.TrailingZeros64(starts))
		}
		if ends == 0 {
			return 0
		}
		starts = ends
	}
	return starts
}

// before returns where a run of symbols can start, given where it can end.
func (c *Chart) before(ends uint64, symbols Form) uint64 {
	for _, s := range slices.Backward(symbols) {
		var starts uint64
		c.Work += int64(bits.Len64(ends))
		for from := range bits.Len64(ends >> 1) {
			if c.Ends(s, from)&ends != 0 {
				starts |= 1 << from
			}
		}
		ends = starts
	}
	return ends
}

// Positions yields the members of a set of positions, in increasing order.
func Positions(set uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := set; rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// Split finds where each of some symbols ends when together they derive form[from:to], and
// appends that to cuts: each as early as it can, or as late. Ways is 0 if they do not derive it,
// 1 if in one way only, and otherwise 2.
func (c *Chart) Split(cuts []int, symbols Form, from, to int, late bool) (_ []int, ways int) {
	if c.after(1<<from, symbols)>>to&1 == 0 {
		return cuts, 0
	}
	ways = 1
	for k, s := range symbols {
		ends := c.Ends(s, from)
		if ends&(ends-1) != 0 {
			for end := range Positions(ends) {
				if c.after(1<<end, symbols[k+1:])>>to&1 == 0 {
					ends &^= 1 << end
				}
			}
		}
		if from = bits.TrailingZeros64(ends); ends&(ends-1) != 0 {
			if ways = 2; late {
				from = bits.Len64(ends) - 1
			}
		}
		cuts = append(cuts, from)
	}
	return cuts, ways
}
