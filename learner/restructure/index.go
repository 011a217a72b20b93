package restructure

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// An index is a trie of right sides. Node 0 is the root.
type index struct {
	next  map[uint64]int32
	rules [][]*grammar.Rule // by node: the rules whose right side ends there, by left side
}

func newIndex(rules []grammar.Rule) *index {
	x := &index{next: make(map[uint64]int32, 4*len(rules)), rules: make([][]*grammar.Rule, 1, 1+4*len(rules))}
	for i := range rules {
		x.add(&rules[i])
	}
	return x
}

func pair[A, B ~int32](a A, b B) uint64 { return uint64(uint32(a))<<32 | uint64(uint32(b)) }

// child is 0 when no right side goes on with the symbol.
func (x *index) child(node int32, s grammar.Symbol) int32 { return x.next[pair(node, s)] }

// node finds the end of a right side, and makes it if need be.
func (x *index) node(right []grammar.Symbol) int32 {
	var node int32
	for _, s := range right {
		child := x.child(node, s)
		if child == 0 {
			child = int32(len(x.rules))
			x.next[pair(node, s)], x.rules = child, append(x.rules, nil)
		}
		node = child
	}
	return node
}

func (x *index) place(node int32, left grammar.Symbol) (int, bool) {
	return slices.BinarySearchFunc(x.rules[node], left, func(r *grammar.Rule, left grammar.Symbol) int { return int(r.Left - left) })
}

func (x *index) add(r *grammar.Rule) {
	node := x.node(r.Right)
	at, _ := x.place(node, r.Left)
	x.rules[node] = slices.Insert(x.rules[node], at, r)
}

func (x *index) remove(r *grammar.Rule) {
	node := x.node(r.Right)
	if at, found := x.place(node, r.Left); found {
		x.rules[node] = slices.Delete(x.rules[node], at, at+1)
	}
}

// ending is the rule with this left side whose right side ends at the node, or nil.
func (x *index) ending(node int32, left grammar.Symbol) *grammar.Rule {
	if at, found := x.place(node, left); found {
		return x.rules[node][at]
	}
	return nil
}

// find is the indexed rule that reads like r, or nil.
func (x *index) find(r grammar.Rule) *grammar.Rule {
	var node int32
	for _, s := range r.Right {
		if node = x.child(node, s); node == 0 {
			return nil
		}
	}
	return x.ending(node, r.Left)
}
