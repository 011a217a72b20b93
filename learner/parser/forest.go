package parser

// The shared forest is the Earley sets read as a graph (Billot and Lang 1989). Each item is a
// vertex, and a way to derive a vertex has at most two parts:
//
//	a nonterminal   one of its rules, read to the end
//	a dotted rule   the same rule one symbol shorter, and that symbol
//
// There are O(n²) vertices and O(n³) ways. The ways are found when wanted and never all stored.

import (
	"slices"

	"emile.example/emile-playground/learner/words"
)

// A Forest holds all the parse trees of one sentence.
type Forest struct {
	parser *Parser
	read   *Prefix // as much of the sentence as could be read
	root   int32   // none when the sentence is rejected

	// Vertices that end at position i are first[i] up to first[i+1], sorted by state and from.
	// Those that cover no word follow, one for all positions, added as they are met.
	vertices []vertex
	first    []int32
	empties  map[int32]int32 // by state

	reached *reach
	counted *counts
	least   []choice // of the smallest trees
}

// A vertex is a state over the words from position from up to to.
type vertex struct{ state, from, to int32 }

// A way derives a vertex from two others. Before is none at the beginning of a rule,
// and last is none for a word. A nonterminal's way has only before: the whole rule.
type way struct{ before, last int32 }

// A Rejection says where a sentence stopped being one.
type Rejection struct {
	At       int          // index of the first word that does not fit, or the length if the sentence ends too early
	Expected []words.Word // what could have come there, in increasing order
	CanEnd   bool         // the words before At are a sentence
}

// Parse returns the forest of a sentence, which has no trees if the sentence is rejected.
func (p *Parser) Parse(sentence words.Phrase) *Forest {
	f := &Forest{parser: p, read: p.longestPrefix(sentence), root: none}
	n := int32(len(sentence))
	if f.read.length < len(sentence) || !f.read.accepted {
		return f
	}
	f.first = make([]int32, n+2)
	for x := f.read; x != nil; x = x.shorter {
		f.first[x.length+1] = int32(len(x.items))
	}
	for i := range n + 1 {
		f.first[i+1] += f.first[i]
	}
	f.vertices = make([]vertex, f.first[n+1])
	for x := f.read; x != nil; x = x.shorter {
		keys := p.scratch.keys[:0]
		for _, it := range x.items {
			keys = append(keys, vertex{state: it.state, from: it.origin}.key())
		}
		slices.Sort(keys)
		ending := f.ending(int32(x.length))
		for i, key := range keys {
			ending[i] = vertex{int32(key >> 32), int32(key), int32(x.length)}
		}
		p.scratch.keys = keys
	}
	f.read = nil
	f.root, _ = f.find(vertex{p.roots[0], 0, n})
	return f
}

// Rejection explains why the sentence has no tree, and is nil if it has one.
func (f *Forest) Rejection() *Rejection {
	if f.root != none {
		return nil
	}
	return &Rejection{At: f.read.length, Expected: f.parser.Expected(f.read), CanEnd: f.read.accepted}
}

func (v vertex) key() int64 { return int64(v.state)<<32 | int64(v.from) }

func (f *Forest) ending(at int32) []vertex { return f.vertices[f.first[at]:f.first[at+1]] }

func (f *Forest) state(v int32) *state { return &f.parser.states[f.vertices[v].state] }

// search returns the first vertex with v's end that is not before v.
func (f *Forest) search(v vertex) int32 {
	// The forest's innermost loop: slices.BinarySearchFunc would call a function at each step.
	low, high, key := f.first[v.to], f.first[v.to+1], v.key()
	for low < high {
		if middle := low + (high-low)/2; f.vertices[middle].key() < key {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// find numbers a vertex. The caller knows that one over no words has a derivation.
func (f *Forest) find(v vertex) (id int32, found bool) {
	if v.from < v.to {
		id = f.search(v)
		return id, id < f.first[v.to+1] && f.vertices[id] == v
	}
	if id, found = f.empties[v.state]; !found {
		if f.empties == nil {
			f.empties = map[int32]int32{}
		}
		id = int32(len(f.vertices))
		f.empties[v.state] = id
		f.vertices = append(f.vertices, vertex{state: v.state})
	}
	return id, true
}

// findBefore numbers the part of a rule up to some state, if it covers just these words.
func (f *Forest) findBefore(v vertex) (id int32, found bool) {
	switch s := &f.parser.states[v.state]; {
	case s.parent == none:
		return none, v.from == v.to
	case v.from == v.to && !s.empty:
		return none, false
	}
	return f.find(v)
}

// appendWays appends the ways of a vertex, always in the same order.
func (f *Forest) appendWays(ways []way, id int32) []way {
	v, s := f.vertices[id], f.state(id)
	switch {
	case s.parent == none:
		return f.appendRules(ways, v)
	case s.symbol.IsWord():
		before, _ := f.findBefore(vertex{s.parent, v.from, v.to - 1})
		return append(ways, way{before, none})
	}
	root := f.parser.roots[s.symbol]
	for last := f.search(vertex{root, v.from, v.to}); last < f.first[v.to+1] && f.vertices[last].state == root; last++ {
		if before, found := f.findBefore(vertex{s.parent, v.from, f.vertices[last].from}); found {
			ways = append(ways, way{before, last})
		}
		if f.parser.states[s.parent].parent == none {
			break // a rule's first symbol can only begin where the rule does
		}
	}
	if f.parser.nullable(s.symbol) {
		if before, found := f.findBefore(vertex{s.parent, v.from, v.to}); found {
			last, _ := f.find(vertex{state: root})
			ways = append(ways, way{before, last})
		}
	}
	return ways
}

func (f *Forest) appendRules(ways []way, v vertex) []way {
	states := f.parser.states
	if v.from == v.to {
		for queue := []int32{v.state}; len(queue) > 0; queue = append(queue[1:], states[queue[0]].skips...) {
			if states[queue[0]].rule != none {
				whole, _ := f.findBefore(vertex{state: queue[0]})
				ways = append(ways, way{whole, none})
			}
		}
		return ways
	}
	end := f.parser.roots[states[v.state].left+1]
	for whole := f.search(vertex{v.state + 1, 0, v.to}); whole < f.first[v.to+1] && f.vertices[whole].state < end; whole++ {
		if f.vertices[whole].from == v.from && f.state(whole).rule != none {
			ways = append(ways, way{whole, none})
		}
	}
	return ways
}

// rule is the rule that a way applies, or none if its vertex is not a nonterminal.
func (f *Forest) rule(v int32, w way) int32 {
	switch s := f.state(v); {
	case s.parent != none:
		return none
	case w.before == none:
		return s.rule
	}
	return f.state(w.before).rule
}
