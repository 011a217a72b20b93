package draft

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// A Bracketed is a sentence with the parts that may be phrases: bit to of Phrases[from] is set for
// those that cross none of the user's brackets.
type Bracketed struct {
	Sentence Form
	Phrases  []uint64
}

// NewBracketed starts with no brackets.
func NewBracketed(sentence Form) Bracketed {
	return Bracketed{sentence, slices.Repeat([]uint64{^uint64(0)}, len(sentence))}
}

// Add rules out the parts that cross a bracket.
func (b Bracketed) Add(from, to int) {
	inside, beyond := uint64(1)<<to-uint64(2)<<from, ^(uint64(2)<<to - 1)
	for at := range to {
		if at < from {
			b.Phrases[at] &^= inside
		} else if at > from {
			b.Phrases[at] &^= beyond
		}
	}
}

// Allows reports whether a part may be a phrase.
func (b Bracketed) Allows(from, to int) bool { return b.Phrases[from]>>to&1 != 0 }

// Crosses reports whether a grammar accepts a sentence only with trees that cross its brackets.
func (c *Chart) Crosses(g *Grammar, b Bracketed) bool {
	c.phrases = b.Phrases
	c.Parse(g, b.Sentence, nil)
	c.phrases = nil
	return !c.Derives(grammar.Start, 0, len(b.Sentence)) && c.Parses(g, b.Sentence)
}
