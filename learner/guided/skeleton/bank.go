// Package skeleton learns from examples whose trees are known but for their labels, which
// Sakakibara (1992) calls skeletons.
//
// The trees fix the shapes of the rules. What is left is a small substitution matrix: which node
// of a tree fits the place of which other. Places that take the same nodes get the same type
// (induce.go). The questions are the cells that this grammar is likeliest to have wrong (cells.go),
// so they need not wait for each other's answers, and come a screen at a time.
package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
)

// A Tree is an example with its phrases, which do not cross.
type Tree struct {
	Sentence draft.Form
	Phrases  []method.Bracket
	Guessed  bool // the phrases may be wrong, and what they leave flat is taken to branch to the right
}

// A side says where a node stands among its sisters.
type side uint8

const (
	top side = iota
	left
	middle
	right
)

// A node is a word or a phrase of an example. It is both a place, and something that may fill places.
type node struct {
	sentence draft.Form
	from, to int
	parent   int // -1 at the top
	side     side
	path     uint64 // the hash of the sides from the top
	children []int
	namesake int // the first node with the same label, which is itself if it has none
}

func (n *node) words() draft.Form { return n.sentence[n.from:n.to] }

// fillerIn returns what a sentence has in the node's place, or nil if it differs elsewhere too.
func (n *node) fillerIn(sentence draft.Form) draft.Form {
	to := len(sentence) - len(n.sentence) + n.to
	if to <= n.from || !slices.Equal(sentence[:n.from], n.sentence[:n.from]) || !slices.Equal(sentence[to:], n.sentence[n.to:]) {
		return nil
	}
	return sentence[n.from:to]
}

// A bank holds the trees that rules are taken from. It never changes.
type bank struct {
	nodes   []node           // parents first
	byWords map[uint64][]int // the nodes, by the hash of their words
	guessed bool             // as the trees say
	rest    []draft.Form     // examples for which there was no room: they count as yeses
}

// newBank takes as many of the trees as there is room for, those with a new word first.
// It returns nil if one of those does not fit.
func newBank(trees []Tree) *bank {
	b, seen, labels := &bank{byWords: map[uint64][]int{}}, map[grammar.Symbol]bool{}, map[string]int{}
	plant := func(t Tree) bool {
		fits := len(b.byWords)+len(t.Sentence) <= tuning.MaxNodes && len(t.Sentence) <= draft.MaxLength
		if b.guessed = t.Guessed; fits {
			b.plant(t, node{sentence: t.Sentence, to: len(t.Sentence), parent: -1}, labels)
		}
		return fits
	}
	var familiar []Tree
	for _, t := range trees {
		if !slices.ContainsFunc(t.Sentence, func(w grammar.Symbol) bool { return !seen[w] }) {
			familiar = append(familiar, t)
		} else if !plant(t) {
			return nil
		}
		for _, w := range t.Sentence {
			seen[w] = true
		}
	}
	for i, t := range familiar {
		if i < tuning.MaxExamples && (i >= tuning.Lookahead || !plant(t)) {
			b.rest = append(b.rest, t.Sentence)
		}
	}
	return b
}

func (b *bank) plant(t Tree, n node, labels map[string]int) {
	own, key := len(b.nodes), draft.Hash(n.words())
	n.namesake = own
	if i := slices.IndexFunc(t.Phrases, func(p method.Bracket) bool { return p.From == n.from && p.To == n.to && p.Label != "" }); i >= 0 {
		if _, used := labels[t.Phrases[i].Label]; !used {
			labels[t.Phrases[i].Label] = own
		}
		n.namesake = labels[t.Phrases[i].Label]
	}
	b.nodes, b.byWords[key] = append(b.nodes, n), append(b.byWords[key], own)
	for from := n.from; from < n.to && n.to-n.from > 1; {
		child := node{sentence: t.Sentence, from: from, to: from + 1, parent: own, side: middle}
		for _, p := range t.Phrases {
			if p.From == from && p.To <= n.to && p.To-p.From < n.to-n.from {
				child.to = max(child.to, p.To)
			}
		}
		if from == n.from {
			child.side = left
		} else if t.Guessed || child.to == n.to {
			child.side, child.to = right, n.to
		}
		child.path = draft.Mix(n.path, int32(child.side))
		b.nodes[own].children, from = append(b.nodes[own].children, len(b.nodes)), child.to
		b.plant(t, child, labels)
	}
}
