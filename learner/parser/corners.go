package parser

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/bitset"
)

// leftCorners knows which nonterminals can begin with a word. Predicting only those keeps
// the rules that a sentence cannot use out of its cost.
type leftCorners struct {
	nullable []bool
	begins   map[grammar.Symbol][]grammar.Symbol // the nonterminals with a rule that can begin with a symbol
	cache    map[grammar.Symbol]*starters
	bytes    int // in the cache
}

const maxCornerBytes = 16 << 20

// starters are the nonterminals that can begin with one word, as a list and as a set.
type starters struct {
	list []grammar.Symbol
	set  *bitset.BitSet
}

func (c *leftCorners) index(states []state) {
	c.begins = map[grammar.Symbol][]grammar.Symbol{}
	c.cache = map[grammar.Symbol]*starters{}
	for i := range states {
		if s := &states[i]; s.parent != none && states[s.parent].empty {
			c.begins[s.symbol] = append(c.begins[s.symbol], s.left)
		}
	}
}

// of closes the left-corner relation upwards from a word, on first use.
func (c *leftCorners) of(word grammar.Symbol) *starters {
	if found := c.cache[word]; found != nil {
		return found
	}
	found := &starters{set: &bitset.BitSet{}}
	add := func(corner grammar.Symbol) {
		for _, left := range c.begins[corner] {
			if !found.set.Test(uint(left)) {
				found.set.Set(uint(left))
				found.list = append(found.list, left)
			}
		}
	}
	add(word)
	for next := 0; next < len(found.list); next++ {
		add(found.list[next])
	}
	const overhead = 100
	size := overhead + 4*len(found.list) + int(found.set.Len()/8)
	if c.bytes += size; c.bytes > maxCornerBytes {
		clear(c.cache)
		c.bytes = size
	}
	c.cache[word] = found
	return found
}
