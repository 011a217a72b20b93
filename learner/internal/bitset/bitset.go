// Package bitset is a set of small numbers, with the few methods of bits-and-blooms/bitset that
// the learner needs. That library's MarshalJSON would link encoding/json into the page's download.
package bitset

import (
	"iter"
	"math/bits"
	"slices"
)

// A BitSet grows as needed. The zero value is empty.
type BitSet struct{ words []uint64 }

// New returns an empty set with room for the numbers below length.
func New(length uint) *BitSet { return &BitSet{make([]uint64, (length+63)/64)} }

// Len is the number of bits that the set has room for.
func (b *BitSet) Len() uint { return 64 * uint(len(b.words)) }

// Clone returns a copy.
func (b *BitSet) Clone() *BitSet { return &BitSet{slices.Clone(b.words)} }

func (b *BitSet) word(at int) uint64 {
	if at < len(b.words) {
		return b.words[at]
	}
	return 0
}

func (b *BitSet) grow(words int) {
	if more := words - len(b.words); more > 0 {
		b.words = append(b.words, make([]uint64, more)...)
	}
}

// Test reports whether i is in the set.
func (b *BitSet) Test(i uint) bool { return b.word(int(i/64))&(1<<(i%64)) != 0 }

// Set adds i, and returns the set.
func (b *BitSet) Set(i uint) *BitSet {
	b.grow(int(i/64) + 1)
	b.words[i/64] |= 1 << (i % 64)
	return b
}

// EachSet yields the members in increasing order.
func (b *BitSet) EachSet() iter.Seq[uint] {
	return func(yield func(uint) bool) {
		for at, word := range b.words {
			for ; word != 0; word &= word - 1 {
				if !yield(uint(64*at + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// IsSuperSet reports whether b has every member of other.
func (b *BitSet) IsSuperSet(other *BitSet) bool {
	for at, word := range other.words {
		if word&^b.word(at) != 0 {
			return false
		}
	}
	return true
}

// InPlaceUnion adds the members of other.
func (b *BitSet) InPlaceUnion(other *BitSet) {
	b.grow(len(other.words))
	for at, word := range other.words {
		b.words[at] |= word
	}
}

// InPlaceIntersection keeps only the members of other.
func (b *BitSet) InPlaceIntersection(other *BitSet) {
	for at := range b.words {
		b.words[at] &= other.word(at)
	}
}

// InPlaceDifference removes the members of other.
func (b *BitSet) InPlaceDifference(other *BitSet) {
	for at := range b.words {
		b.words[at] &^= other.word(at)
	}
}
