package draft

// The chart parser again, but bit-sliced: each bit of a machine word is another sentence, so 64
// short sentences cost about as much as two. It is for holding many grammars against the same answers.

import (
	"iter"
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// maxSliced is the most words in a sentence of a block. Longer ones are parsed one by one.
const maxSliced = 15

// A Batch is a list of sentences, none of them empty. It parses them with grammars in which each
// rule has either one word or several types.
type Batch struct {
	chart     *Chart
	sentences []Form
	blocks    []block
	long      []int

	types int
	ends  []uint64 // as in a Chart, for any sentence of the block
	cells []uint64 // by start, type and end: the sentences, where ends has that bit
}

// A block is up to 64 sentences. A set of them is a machine word.
type block struct {
	members  []int
	longest  int
	byLength [maxSliced + 1]uint64
	byWord   [][maxSliced]uint64 // and by position
	places   []uint64            // by word: the positions where any sentence has it
}

// NewBatch keeps the sentences, and counts its work in a chart.
func NewBatch(chart *Chart, sentences []Form) *Batch {
	b, order, size := &Batch{chart: chart, sentences: sentences}, []int{}, 0
	for i, s := range sentences {
		if len(s) > maxSliced {
			b.long = append(b.long, i)
		} else {
			order, size = append(order, i), max(size, int(slices.Min(s).Word())+1)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return len(sentences[i]) - len(sentences[j]) })
	for members := range slices.Chunk(order, 64) {
		k := block{members: members, byWord: make([][maxSliced]uint64, size), places: make([]uint64, size)}
		for bit, i := range members {
			k.longest = len(sentences[i])
			k.byLength[k.longest] |= 1 << bit
			for at, w := range sentences[i] {
				k.byWord[w.Word()][at] |= 1 << bit
				k.places[w.Word()] |= 1 << at
			}
		}
		b.blocks = append(b.blocks, k)
	}
	return b
}

// Accepted yields the indexes of the sentences that a grammar derives, shortest first.
func (b *Batch) Accepted(g *Grammar) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range b.blocks {
			for bit := range Positions(b.parse(g, &b.blocks[i])) {
				if !yield(b.blocks[i].members[bit]) {
					return
				}
			}
		}
		for _, i := range b.long {
			if b.chart.Accepts(g, b.sentences[i]) && !yield(i) {
				return
			}
		}
	}
}

// Any reports whether a grammar derives one of the sentences.
func (b *Batch) Any(g *Grammar) bool {
	for range b.Accepted(g) {
		return true
	}
	return false
}

// Verdicts says of each sentence whether a grammar derives it.
func (b *Batch) Verdicts(g *Grammar) []bool {
	accepted := make([]bool, len(b.sentences))
	for i := range b.Accepted(g) {
		accepted[i] = true
	}
	return accepted
}

func (b *Batch) parse(g *Grammar, k *block) (accepted uint64) {
	size := (k.longest + 1) * g.Types
	b.types, b.ends, b.cells = g.Types, slices.Grow(b.ends[:0], size)[:size], slices.Grow(b.cells[:0], size*(maxSliced+1))[:size*(maxSliced+1)]
	clear(b.ends)
	b.chart.Work += int64(k.longest * k.longest * len(g.Rules) / 2)
	var room [128]*grammar.Rule
	phrases := room[:0]
	for i := range g.Rules {
		r := &g.Rules[i]
		if !r.Right[0].IsWord() {
			phrases = append(phrases, r)
		} else if w := r.Right[0].Word(); int(w) < len(k.places) {
			for at := range Positions(k.places[w]) {
				b.add(at*b.types+int(r.Left), at+1, k.byWord[w][at])
			}
		}
	}
	for from := k.longest - 2; from >= 0; from-- {
		row := from * b.types
		for mid := from + 1; mid < k.longest; mid++ { // what ends at mid is complete by now
			for _, r := range phrases {
				if first := row + int(r.Right[0]); b.ends[first]>>mid&1 != 0 {
					b.extend(row+int(r.Left), r.Right[1:], mid, b.cells[first*(maxSliced+1)+mid])
				}
			}
		}
	}
	for to := range Positions(b.ends[grammar.Start]) {
		accepted |= b.cells[to] & k.byLength[to]
	}
	return accepted
}

// extend follows the rest of a rule from a position, in the sentences that have come so far.
func (b *Batch) extend(target int, rest Form, at int, sentences uint64) {
	next := at*b.types + int(rest[0])
	for to := range Positions(b.ends[next]) {
		switch still := sentences & b.cells[next*(maxSliced+1)+to]; {
		case still == 0:
		case len(rest) == 1:
			b.add(target, to, still)
		default:
			b.extend(target, rest[1:], to, still)
		}
	}
}

func (b *Batch) add(target, to int, sentences uint64) {
	cell := &b.cells[target*(maxSliced+1)+to]
	if b.ends[target]>>to&1 == 0 {
		*cell = 0
	}
	*cell |= sentences
	b.ends[target] |= 1 << to
}
