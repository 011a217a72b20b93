package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// A Hypothesis gives each node of some trees a type. Its grammar has each node's own rule, and links:
// further types for the same right sides. It never changes.
type Hypothesis struct {
	*bank
	Grammar *draft.Grammar // each rule has one word or several types
	types   draft.Form     // by node

	// Revise sets these.
	order []draft.Form // the yeses behind it, as they were taken in
	Size  int          // of the grammar, and of the yeses that it lacks
}

// Start returns a hypothesis that is yet to be revised, or nil if there are no trees or too many.
func Start(trees []Tree) *Hypothesis {
	b := newBank(trees)
	if b == nil || b.nodes == nil {
		return nil
	}
	return b.start()
}

// SameTrees reports whether two hypotheses about the same examples cut them alike.
func (h *Hypothesis) SameTrees(other *Hypothesis) bool {
	return slices.EqualFunc(h.nodes, other.nodes, func(m, n node) bool { return m.from == n.from && m.to == n.to })
}

// start gives a type to each distinct expression, so that the grammar accepts little but the examples.
func (b *bank) start() *Hypothesis {
	h, types := &Hypothesis{bank: b, types: make(draft.Form, len(b.nodes)), order: b.rest}, grammar.Start
	for x, n := range b.nodes {
		if n.side == top {
			continue
		}
		for _, twin := range b.byWords[draft.Hash(n.words())] {
			h.types[x] = max(h.types[x], h.types[twin])
		}
		if h.types[x] == grammar.Start {
			types++
			h.types[x] = types
		}
	}
	rules := make([]grammar.Rule, len(b.nodes))
	for x := range rules {
		rules[x] = grammar.Rule{Left: h.types[x], Right: h.shape(x)}
	}
	h.Grammar = draft.New(distinct(rules))
	return h
}

// shape is the right side of a node's rule.
func (h *Hypothesis) shape(x int) draft.Form {
	n := &h.nodes[x]
	if n.children == nil {
		return n.words()
	}
	shape := make(draft.Form, len(n.children))
	for i, child := range n.children {
		shape[i] = h.types[child]
	}
	return shape
}

// A place is a position in a shape, named by a hash. That of whole sentences is 0.
func (h *Hypothesis) place(x int) uint64 {
	p := h.nodes[x].parent
	if p < 0 {
		return 0
	}
	return draft.Mix(draft.Hash(h.shape(p)), int32(slices.Index(h.nodes[p].children, x)))
}

// nodeOf finds the first node with a shape.
func (h *Hypothesis) nodeOf(shape draft.Form) int {
	return slices.IndexFunc(h.nodes, func(n node) bool {
		return slices.Equal(n.words(), shape) || slices.EqualFunc(n.children, shape, func(child int, t grammar.Symbol) bool { return h.types[child] == t })
	})
}

func (h *Hypothesis) with(g *draft.Grammar) *Hypothesis {
	return &Hypothesis{bank: h.bank, Grammar: g, types: h.types}
}

// merge calls type b by the name of a.
func (h *Hypothesis) merge(a, b grammar.Symbol) *Hypothesis {
	types := slices.Clone(h.types)
	for x, t := range types {
		if t == b {
			types[x] = a
		}
	}
	return &Hypothesis{bank: h.bank, Grammar: draft.New(distinct(draft.Rename(h.Grammar.Rules, b, a))), types: types}
}

// split gives the place of a node a type of its own, and keeps the language. It returns nil if the
// place has one already, or is that of whole sentences.
func (h *Hypothesis) split(x int) *Hypothesis {
	old, fresh, place, types := h.types[x], h.Grammar.NewType(), h.place(x), slices.Clone(h.types)
	for y, t := range types {
		if t == old && h.place(y) == place {
			types[y] = fresh
		}
	}
	if place == 0 || !slices.Contains(types, old) {
		return nil
	}
	parent := h.nodes[x].parent
	shape, at := h.shape(parent), slices.Index(h.nodes[parent].children, x)
	var rules []grammar.Rule
	for _, r := range h.Grammar.Rules {
		if slices.Equal(r.Right, shape) {
			r.Right = draft.Splice(shape, at, at+1, fresh)
		}
		if rules = append(rules, r); r.Left == old {
			rules = append(rules, grammar.Rule{Left: fresh, Right: r.Right})
		}
	}
	return &Hypothesis{bank: h.bank, Grammar: draft.New(rules), types: types}
}

func keyOf(r grammar.Rule) uint64 { return draft.Mix(draft.Hash(r.Right), int32(r.Left)) }

// distinct drops repeated rules, in place.
func distinct(rules []grammar.Rule) []grammar.Rule {
	keys := make([]uint64, 0, len(rules))
	return slices.DeleteFunc(rules, func(r grammar.Rule) bool {
		key := keyOf(r)
		repeated := slices.Contains(keys, key)
		keys = append(keys, key)
		return repeated
	})
}
