// Package tree puts a sentence's parse trees in the order in which they are shown, and writes them as text.
package tree

// The likeliest trees come first, and the others follow by their numbers in the forest. Where such a
// number belongs to a ranked tree, the tree whose place that one took stands in for it, and so on
// (cycle walking). So each tree has exactly one place, however many there are.

import (
	"encoding/binary"
	"math/big"

	"emile.example/emile-playground/learner/parser"
)

// An Order gives each tree of a forest a place, from 0.
type Order struct {
	Forest *parser.Forest
	Ranked []parser.Scored // the first places

	places map[string]int // of the ranked trees
}

// NewOrder ranks at most so many trees.
func NewOrder(f *parser.Forest, ranked int) *Order {
	o := &Order{Forest: f, Ranked: f.Ranked(ranked), places: map[string]int{}}
	o.index()
	return o
}

func (o *Order) index() {
	for place, scored := range o.Ranked {
		o.places[key(scored.Tree)] = place
	}
}

// Prefer moves some of the ranked trees before the others, and reports whether that changed the order.
func (o *Order) Prefer(preferred func(parser.Tree) bool) (moved bool) {
	var front, back []parser.Scored
	for _, scored := range o.Ranked {
		if preferred(scored.Tree) {
			front, moved = append(front, scored), moved || back != nil
		} else {
			back = append(back, scored)
		}
	}
	copy(o.Ranked[copy(o.Ranked, front):], back)
	o.index()
	return moved
}

// At returns the tree at a place, or nil if there is none or it is too large to build.
func (o *Order) At(place *big.Int) parser.Tree {
	if place.Sign() >= 0 && place.Cmp(big.NewInt(int64(len(o.Ranked)))) < 0 {
		return o.Ranked[place.Int64()].Tree
	}
	for {
		t := o.Forest.Tree(place)
		taken, isRanked := o.places[key(t)]
		if !isRanked {
			return t
		}
		place = big.NewInt(int64(taken))
	}
}

// key is a leftmost derivation, which determines its tree.
func key(t parser.Tree) string {
	var rules []byte
	for _, node := range t {
		rules = binary.AppendVarint(rules, int64(node.Rule))
	}
	return string(rules)
}

// Probability is the product of the weights of a tree's rules.
func Probability(t parser.Tree, weights []float64) float64 {
	product := 1.0
	for _, node := range t {
		if !node.Symbol.IsWord() {
			product *= weights[node.Rule]
		}
	}
	return product
}
