package emile

// Twins are cells that spell the same sentence. Finding them all at the start gives the exact
// number of questions, and spares the basic method a table of answers.
//
// One hash table of all sentences would miss the processor's cache at every cell. But twins have
// the same bag of words, and a bag's hash is the sum of the context's and the expression's. So the
// cells are dealt into parts by that sum, and each part gets a small table. The time is linear.

import (
	"math/bits"
	"slices"

	"emile.example/emile-playground/learner/words"
)

// cellsPerPart keeps a part's table within the second-level cache.
const cellsPerPart = 4096

// linkTwins numbers the cells column by column, and returns for each the distance to its next twin.
// The last of a set of twins leads back to the first, and a cell without any has 0.
// So each sentence has exactly one cell whose distance is not positive.
func linkTwins(contexts []words.Context, expressions []words.Phrase) []int32 {
	cells := len(contexts) * len(expressions)
	// Each part passes over all expressions, so more parts than contexts would be wasted.
	parts := 1 << bits.Len(uint(min(cells/cellsPerPart, len(contexts)/4)))
	t := twinFinder{contexts: contexts, expressions: expressions, links: make([]int32, cells), rows: make([][]hashedRow, parts)}
	for row, c := range contexts {
		part := (bag(c.Left) + bag(c.Right)) & (parts - 1)
		t.rows[part] = append(t.rows[part], hashedRow{hashContext(c), int32(row)})
	}
	for _, e := range expressions {
		t.columns = append(t.columns, hashedColumn{hashPhrase(e), bag(e)})
	}
	for part := range parts {
		t.linkPart(part)
	}
	return t.links
}

type twinFinder struct {
	contexts    []words.Context
	expressions []words.Phrase
	rows        [][]hashedRow // by the part of their bag
	columns     []hashedColumn
	links       []int32
	table       []twinSlot
	sentence    words.Phrase
}

type hashedRow struct {
	hash contextHash
	row  int32
}

type hashedColumn struct {
	hash phraseHash
	bag  int
}

// A twinSlot holds the last cell met of one sentence.
type twinSlot struct {
	tag  uint32 // part of the hash; 0 in an empty slot
	cell int32
}

func bag(p words.Phrase) (sum int) {
	for _, w := range p {
		sum += int(scramble(w) >> 44)
	}
	return sum
}

func (t *twinFinder) linkPart(part int) {
	size, parts := 0, len(t.rows)
	for _, column := range t.columns {
		size += len(t.rows[(part-column.bag)&(parts-1)])
	}
	width := bits.Len(uint(3 * size))
	t.table = slices.Grow(t.table[:0], 1<<width)[:1<<width]
	clear(t.table)
	table, mask := t.table, uint64(len(t.table)-1)
	for i, column := range t.columns {
		top := int32(i * len(t.contexts))
		for _, row := range t.rows[(part-column.bag)&(parts-1)] {
			hash := row.hash.fill(column.hash) >> 32
			met := twinSlot{uint32(hash) | 1<<31, top + row.row}
			at := hash & mask
			for ; table[at].tag != 0; at = (at + 1) & mask {
				if table[at].tag == met.tag && t.link(table[at].cell, met.cell) {
					break
				}
			}
			table[at] = met
		}
	}
}

// link puts a cell after the last of a set of twins, if it does spell the same sentence.
func (t *twinFinder) link(last, cell int32) bool {
	height := int32(len(t.contexts))
	t.sentence = t.contexts[cell%height].Fill(t.sentence[:0], t.expressions[cell/height])
	if !spells(t.contexts[last%height], t.expressions[last/height], t.sentence) {
		return false
	}
	first := last + t.links[last]
	t.links[last], t.links[cell] = cell-last, first-cell
	return true
}

// spells reports whether an expression in a context makes a sentence.
func spells(c words.Context, expression, sentence words.Phrase) bool {
	from, to := len(c.Left), len(c.Left)+len(expression)
	return to+len(c.Right) == len(sentence) &&
		slices.Equal(c.Left, sentence[:from]) && slices.Equal(expression, sentence[from:to]) && slices.Equal(c.Right, sentence[to:])
}
