package emile

// A polynomial hash (Karp and Rabin 1987) of a cell's sentence follows from those of its context
// and expression in two multiplications, without spelling the sentence. Equal hashes are always
// checked against the words.

import "emile.example/emile-playground/learner/words"

const hashBase = 0x9e3779b97f4a7c15

type phraseHash struct {
	sum   uint64
	shift uint64 // hashBase to the power of the phrase's length
}

type contextHash struct {
	left  uint64
	right phraseHash
}

func hashPhrase(p words.Phrase) phraseHash {
	h := phraseHash{shift: 1}
	for _, w := range p {
		h.sum = h.sum*hashBase + scramble(w)
		h.shift *= hashBase
	}
	return h
}

func hashContext(c words.Context) contextHash {
	return contextHash{hashPhrase(c.Left).sum, hashPhrase(c.Right)}
}

// fill is the sum of the sentence that has an expression in the gap.
func (c contextHash) fill(e phraseHash) uint64 {
	return (c.left*e.shift+e.sum)*c.right.shift + c.right.sum
}

// scramble spreads a word's number over all 64 bits.
func scramble(w words.Word) uint64 {
	x := uint64(w+2) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>29) * 0x94d049bb133111eb
	return x ^ x>>32
}
