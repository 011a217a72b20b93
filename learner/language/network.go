package language

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/scc"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// A network is a grammar's useful rules in binary form, with the same sentences and as many trees.
// A node is a nonterminal, a word, the end of a rule, or what may follow a common beginning of rules.
type network struct {
	pairs    [][]pair // by node: its alternatives
	nullable []bool   // by node
	leaves   []leaf
}

// A pair is a phrase of one node followed by a phrase of another.
type pair struct{ first, rest int32 }

// A leaf is the node of a word.
type leaf struct {
	node int32
	word words.Word
}

// The nodes that every network has.
const (
	startNode int32 = iota
	endNode         // derives the empty phrase in one way
)

// usefulRules lists the rules that occur in the tree of some sentence.
func usefulRules(g *grammar.Grammar) []grammar.Rule {
	productive := g.Productive()
	trimmed := grammar.Grammar{Words: g.Words, Names: g.Names}
	for _, r := range g.Rules {
		if allOf(r.Right, func(s grammar.Symbol) bool { return s.IsWord() || productive[s] }) {
			trimmed.Rules = append(trimmed.Rules, r)
		}
	}
	reachable := trimmed.Reachable()
	useful := trimmed.Rules[:0]
	for _, r := range trimmed.Rules {
		if reachable[r.Left] {
			useful = append(useful, r)
		}
	}
	return useful
}

func allOf(symbols []grammar.Symbol, holds func(grammar.Symbol) bool) bool {
	for _, s := range symbols {
		if !holds(s) {
			return false
		}
	}
	return true
}

// newNetwork numbers the grammar's words by the vocabulary, which it extends.
func newNetwork(g *grammar.Grammar, vocabulary *words.Vocabulary) *network {
	n := &network{pairs: make([][]pair, 2), nullable: []bool{false, true}}
	nodes, nullable := map[grammar.Symbol]int32{grammar.Start: startNode}, g.Nullable()
	nodeOf := func(s grammar.Symbol) int32 {
		node, known := nodes[s]
		if !known {
			node = n.add()
			nodes[s] = node
			if s.IsWord() {
				n.leaves = append(n.leaves, leaf{node, vocabulary.Add(g.Name(s))})
			}
		}
		return node
	}
	rests := map[[2]int32]int32{} // what follows a symbol's node within a node
	for _, r := range usefulRules(g) {
		node, last, emptyFrom := nodeOf(r.Left), endNode, nullableSuffix(r.Right, nullable)
		for i, s := range r.Right {
			n.nullable[node] = n.nullable[node] || i >= emptyFrom
			if i == len(r.Right)-1 {
				last = nodeOf(s)
				break
			}
			key := [2]int32{node, nodeOf(s)}
			if rests[key] == 0 {
				rests[key] = n.add()
				n.pairs[node] = append(n.pairs[node], pair{key[1], rests[key]})
			}
			node = rests[key]
		}
		n.nullable[node] = n.nullable[node] || last == endNode
		n.pairs[node] = append(n.pairs[node], pair{last, endNode})
	}
	return n
}

func (n *network) add() int32 {
	n.pairs, n.nullable = append(n.pairs, nil), append(n.nullable, false)
	return int32(len(n.pairs) - 1)
}

// nullableSuffix is the first position from which all symbols can derive the empty phrase.
func nullableSuffix(right []grammar.Symbol, nullable []bool) int {
	from := len(right)
	for from > 0 && !right[from-1].IsWord() && nullable[right[from-1]] {
		from--
	}
	return from
}

// components orders the nodes, children first. A child counts only if its sibling passes the test.
func (n *network) components(sibling func(node int32) bool) []scc.Component {
	children := make([][]int32, len(n.pairs))
	for node, pairs := range n.pairs {
		for _, p := range pairs {
			if sibling(p.rest) {
				children[node] = append(children[node], p.first)
			}
			if sibling(p.first) {
				children[node] = append(children[node], p.rest)
			}
		}
	}
	components, _ := scc.Find(children)
	return components
}

// unbounded stands for every length past that of the longest sentence the product handles.
const unbounded = text.MaxWords + 1

// longest is the length of the longest sentence, or unbounded.
func (n *network) longest() int {
	length := make([]int, len(n.pairs))
	for _, l := range n.leaves {
		length[l.node] = 1
	}
	// The nodes of a component contain each other, so they share their longest length.
	grow := func(nodes []int32, least int) int {
		for _, node := range nodes {
			least = max(least, length[node])
			for _, p := range n.pairs[node] {
				least = max(least, length[p.first]+length[p.rest])
			}
		}
		for _, node := range nodes {
			length[node] = min(least, unbounded)
		}
		return least
	}
	for _, c := range n.components(func(int32) bool { return true }) {
		if once := grow(c.Vertices, 0); c.Cyclic && grow(c.Vertices, 0) > once {
			grow(c.Vertices, unbounded)
		}
	}
	return length[startNode]
}
