package restructure

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// An index is a trie of right sides. Node 0 is the root.
type index struct {
	next  map[uint64]int32
	may   []uint64          // by node: a hashed bit for each symbol that goes on from it; most look-ups end here
	rules [][]*grammar.Rule // by node: the rules whose right side ends there, by left side
}

func newIndex(rules []grammar.Rule) *index {
	x := &index{next: make(map[uint64]int32, 4*len(rules)), may: []uint64{0}, rules: [][]*grammar.Rule{nil}}
	for i := range rules {
		x.add(&rules[i])
	}
	return x
}

func key(node int32, s grammar.Symbol) uint64 { return uint64(node)<<32 | uint64(uint32(s)) }

// child is 0 when no right side goes on with the symbol.
func (x *index) child(node int32, s grammar.Symbol) int32 {
	if x.may[node]&bit(s) == 0 {
		return 0
	}
	return x.next[key(node, s)]
}

func bit(s grammar.Symbol) uint64 { return 1 << (s & 63) }

// node finds the end of a right side, and makes it if need be.
func (x *index) node(right []grammar.Symbol) int32 {
	var node int32
	for _, s := range right {
		child := x.child(node, s)
		if child == 0 {
			child = int32(len(x.rules))
			x.next[key(node, s)], x.rules, x.may = child, append(x.rules, nil), append(x.may, 0)
			x.may[node] |= bit(s)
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
