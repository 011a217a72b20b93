package parser

// Earley's recogniser (1970), stepping over nullable symbols as Aycock and Horspool (2002) do.
//
// A Prefix is one Earley set, linked to the sets before it. Reading a word has two halves:
//
//	scan      predict what can begin with the word, and move items over the word
//	complete  move items over each nonterminal that ends with the word
//
// Predictions depend on the word, so they are kept with the longer prefix. A Prefix thus never
// changes, and any number of sentences can share it.
//
// A sentence of n words costs O(n³) time at worst, O(n²) if the grammar is unambiguous, and O(n²) space.

import (
	"slices"
	"sort"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// A Prefix is the parser's state after some words that begin a sentence.
type Prefix struct {
	shorter  *Prefix
	length   int
	accepted bool
	items    []item   // that end here and cover at least one word
	waiters  []waiter // before the last word, for nonterminals that begin with it; sorted by symbol
}

// An item is a state reached by reading the words from position origin on.
// A root state stands for its whole nonterminal, complete.
type item struct{ state, origin int32 }

// A waiter becomes the item next when its symbol is complete.
type waiter struct {
	symbol grammar.Symbol
	next   item
}

// scratch is reused from word to word.
type scratch struct {
	seen    []uint64 // by state: the round in which it was last met
	round   uint64
	pending [][]int32 // by origin: states of the new set, with repeats
	stack   []int32
	items   []item
	waiters []waiter
	frames  []frame
	ways    []way
	keys    []int64 // sorting these is several times faster than sorting structs
}

// firstMeeting reports whether a state is new in this round.
func (s *scratch) firstMeeting(state int32) bool {
	first := s.seen[state] != s.round
	s.seen[state] = s.round
	return first
}

func (s *scratch) sortedWaiters() []waiter {
	s.keys = s.keys[:0]
	for i, w := range s.waiters {
		s.keys = append(s.keys, int64(w.symbol)<<32|int64(i))
	}
	slices.Sort(s.keys)
	sorted := make([]waiter, len(s.keys))
	for i, key := range s.keys {
		sorted[i] = s.waiters[int32(key)]
	}
	return sorted
}

// Accepted reports whether the prefix is itself a sentence.
func (x *Prefix) Accepted() bool { return x.accepted }

// Bytes is about the memory that the prefix holds beyond the shorter one.
func (x *Prefix) Bytes() int { return 80 + 8*len(x.items) + 12*len(x.waiters) }

// Begin returns the prefix of no words.
func (p *Parser) Begin() *Prefix { return &Prefix{accepted: p.nullable(grammar.Start)} }

// Extend returns x followed by a word, or nil if no sentence begins that way.
func (p *Parser) Extend(x *Prefix, w words.Word) *Prefix {
	if w < 0 || !p.scan(x, grammar.Terminal(w)) {
		return nil
	}
	longer := &Prefix{shorter: x, length: x.length + 1, waiters: p.scratch.sortedWaiters()}
	p.complete(longer)
	return longer
}

// scan fills the scratch waiters and pending states, and reports whether any item took the word.
func (p *Parser) scan(x *Prefix, word grammar.Symbol) (scanned bool) {
	s, starters := &p.scratch, p.corners.of(word)
	s.waiters = s.waiters[:0]
	for len(s.pending) <= x.length {
		s.pending = append(s.pending, nil)
	}
	p.eachActive(x, func(from *state, origin int32) {
		if to := follow(from.words, word); to != none {
			s.pending[origin] = append(s.pending[origin], to)
			scanned = true
		}
		p.await(from.names, origin, starters)
	})
	return scanned
}

// eachActive visits the unfinished items of x, and those that visit predicts meanwhile.
func (p *Parser) eachActive(x *Prefix, visit func(from *state, origin int32)) {
	s := &p.scratch
	s.round++
	if x.length == 0 {
		p.predict(grammar.Start)
	}
	for _, it := range x.items {
		if from := &p.states[it.state]; from.parent != none {
			visit(from, it.origin)
		}
	}
	for len(s.stack) > 0 {
		from := &p.states[pop(&s.stack)]
		s.stack = append(s.stack, from.skips...)
		visit(from, int32(x.length))
	}
}

func (p *Parser) predict(symbol grammar.Symbol) {
	if root := p.roots[symbol]; p.scratch.firstMeeting(root) {
		p.scratch.stack = append(p.scratch.stack, root)
	}
}

// await adds a waiter for each edge that is among the starters. It runs through the shorter of the two.
func (p *Parser) await(edges []edge, origin int32, starters *starters) {
	wait := func(symbol grammar.Symbol, to int32) {
		p.scratch.waiters = append(p.scratch.waiters, waiter{symbol, item{to, origin}})
		p.predict(symbol)
	}
	const searchCost = 8
	if len(edges) > searchCost*len(starters.list) {
		for _, symbol := range starters.list {
			if to := follow(edges, symbol); to != none {
				wait(symbol, to)
			}
		}
		return
	}
	for _, e := range edges {
		if starters.set.Test(uint(e.symbol)) {
			wait(e.symbol, e.to)
		}
	}
}

// complete turns the pending states into the items of x. Completing never leads to a later
// origin, so origins are taken from last to first, and one mark a state finds the repeats.
func (p *Parser) complete(x *Prefix) {
	s := &p.scratch
	s.items = s.items[:0]
	for first := x; first.length > 0; first = first.shorter {
		origin := int32(first.length - 1)
		s.round++
		for len(s.pending[origin]) > 0 {
			at := pop(&s.pending[origin])
			if !s.firstMeeting(at) {
				continue
			}
			s.items = append(s.items, item{at, origin})
			reached := &p.states[at]
			s.pending[origin] = append(s.pending[origin], reached.skips...)
			if root := p.roots[reached.left]; reached.rule != none && s.firstMeeting(root) {
				s.items = append(s.items, item{root, origin})
				s.wake(first.waiters, reached.left)
				x.accepted = x.accepted || origin == 0 && reached.left == grammar.Start
			}
		}
	}
	x.items = slices.Clone(s.items)
}

func (s *scratch) wake(waiters []waiter, symbol grammar.Symbol) {
	i := sort.Search(len(waiters), func(i int) bool { return waiters[i].symbol >= symbol })
	for ; i < len(waiters) && waiters[i].symbol == symbol; i++ {
		next := waiters[i].next
		s.pending[next.origin] = append(s.pending[next.origin], next.state)
	}
}

// Expected lists, in increasing order, the words that can follow x in a sentence.
func (p *Parser) Expected(x *Prefix) []words.Word {
	var expected []words.Word
	p.eachActive(x, func(from *state, _ int32) {
		for _, e := range from.words {
			expected = append(expected, e.symbol.Word())
		}
		for _, e := range from.names {
			p.predict(e.symbol)
		}
	})
	slices.Sort(expected)
	return slices.Compact(expected)
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
