// Listing goes length by length. A node's phrases of length n are the union, over its pairs and
// each way to split n, of one child's phrases followed by the other's; its trees are counted
// alongside. Only a child whose sibling can be empty is needed at length n itself, and the nodes
// are ordered by that relation. Nodes on a cycle of it have the same phrases, with endless trees.
// Time can grow exponentially with n, so a budget ends it.

package language

import (
	"math"
	"math/bits"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/scc"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// listingBudget lists the largest grammars that the thesis's methods learn for Appendix B.
const listingBudget = 12_000_000

// A listing holds a language's sentences up to the length asked for so far.
// How far it can go depends on the grammar alone.
type listing struct {
	*network
	*store
	order   []scc.Component
	longest int
	cells   [][]cell // by length and node
	lengths []uint64 // by node: bit n is set if it has phrases of length n
	parts   []set
}

// Lengths are bits of a uint64, so this fails to compile if sentences may get too long for that.
const _ = uint64(1) << text.MaxWords

// A cell is what one node derives at one length.
type cell struct {
	phrases set
	trees   float64
}

func newListing(g *grammar.Grammar, vocabulary *words.Vocabulary) *listing {
	n := newNetwork(g, vocabulary)
	l := &listing{network: n, store: newStore(math.MaxInt32), longest: n.longest(), lengths: make([]uint64, len(n.pairs))}
	l.order = n.components(func(node int32) bool { return n.nullable[node] })
	l.extend() // length 0 is always listed
	l.budget = listingBudget
	return l
}

// sentences returns those of one length, or false if they are out of reach.
func (l *listing) sentences(length int) (cell, bool) {
	if length > text.MaxWords {
		return cell{}, false
	}
	if length > l.longest {
		return cell{}, true
	}
	for len(l.cells) <= length && !l.spent() {
		l.extend()
	}
	if len(l.cells) <= length {
		return cell{}, false
	}
	return l.cells[length][startNode], true
}

// extend lists one more length, unless the budget runs out on the way.
func (l *listing) extend() {
	length := len(l.cells)
	l.cells = append(l.cells, make([]cell, len(l.pairs)))
	switch length {
	case 0:
		l.put(endNode, cell{emptyPhrase, 1})
	case 1:
		for _, leaf := range l.leaves {
			l.put(leaf.node, cell{l.intern([]branch{{leaf.word, emptyPhrase}}), 1})
		}
	}
	for _, component := range l.order {
		found := l.derive(component, length)
		if l.spent() {
			l.cells = l.cells[:length]
			return
		}
		if found.phrases != nothing {
			for _, node := range component.Vertices {
				l.put(node, found)
			}
		}
	}
}

func (l *listing) put(node int32, c cell) {
	length := len(l.cells) - 1
	l.cells[length][node] = c
	l.lengths[node] |= 1 << length
}

func (l *listing) derive(component scc.Component, length int) cell {
	parts, trees := l.parts[:0], 0.0
	for _, node := range component.Vertices {
		l.spend(4 + len(l.pairs[node]))
		for _, p := range l.pairs[node] {
			// Bit k is set if the first child can take k words, and the other the rest.
			splits := l.lengths[p.first] & (bits.Reverse64(l.lengths[p.rest]) >> (63 - length))
			for ; splits != 0; splits &= splits - 1 {
				k := bits.TrailingZeros64(splits)
				first, rest := l.cells[k][p.first], l.cells[length-k][p.rest]
				l.spend(4)
				parts = append(parts, l.concat(first.phrases, rest.phrases))
				trees += float64(first.trees * rest.trees)
			}
		}
	}
	if l.parts = parts; component.Cyclic {
		trees = math.Inf(1)
	}
	return cell{l.union(parts), trees}
}
