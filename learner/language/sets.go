// A list of sentences of one length is kept as a minimal acyclic automaton, in which equal sets
// of endings are one node (Revuz 1992). Union and concatenation are memoised, as in decision
// diagrams (Bryant 1986), so a sentence with a thousand trees is not listed a thousand times.
// Recursion is as deep as a sentence is long.

package language

import (
	"cmp"
	"encoding/binary"
	"slices"

	"emile.example/emile-playground/learner/words"
)

// A set holds phrases of one length. Equal sets of one store have equal numbers.
type set int32

const (
	nothing     set = iota
	emptyPhrase     // the set that holds only the phrase of no words
)

// A branch is the phrases of a set that begin with one word.
type branch struct {
	word words.Word
	rest set
}

// A budget is the steps of work that are left. It stands in for a clock, so that results repeat.
type budget int

func (b *budget) spend(steps int) { *b -= budget(steps) }
func (b budget) spent() bool      { return b < 0 }

// A look-up in a large map takes about as long as this many steps of a plain loop.
const lookUp = 24

// A store makes sets. Once its budget is spent, the sets that it returns mean nothing.
type store struct {
	budget
	branches [][]branch // by set, in order of word
	size     []float64  // by set
	numbers  map[string]set
	unions   map[string]set
	products map[[2]set]set
	key      []byte
}

func newStore(b budget) *store {
	return &store{
		budget: b, branches: make([][]branch, 2), size: []float64{0, 1},
		numbers: map[string]set{}, unions: map[string]set{}, products: map[[2]set]set{},
	}
}

// intern returns the set with these branches, and may keep the slice.
func (s *store) intern(branches []branch) set {
	s.spend(2*lookUp + 2*len(branches))
	s.key = s.key[:0]
	size := 0.0
	for _, b := range branches {
		s.key = binary.AppendUvarint(binary.AppendUvarint(s.key, uint64(b.word)), uint64(b.rest))
		size += s.size[b.rest]
	}
	x, known := s.numbers[string(s.key)]
	if !known {
		x = set(len(s.branches))
		s.numbers[string(s.key)], s.branches, s.size = x, append(s.branches, branches), append(s.size, size)
	}
	return x
}

// concat is every phrase of x followed by every phrase of y. Neither is nothing.
func (s *store) concat(x, y set) set {
	switch {
	case x == emptyPhrase || s.spent():
		return y
	case y == emptyPhrase:
		return x
	}
	s.spend(lookUp)
	product, known := s.products[[2]set{x, y}]
	if !known {
		branches := slices.Clone(s.branches[x])
		for i, b := range branches {
			branches[i].rest = s.concat(b.rest, y)
		}
		product = s.intern(branches)
		s.products[[2]set{x, y}] = product
	}
	return product
}

// union joins sets of one length, none of which is nothing. It reorders its argument.
func (s *store) union(sets []set) set {
	if len(sets) == 0 {
		return nothing
	}
	slices.Sort(sets)
	if sets = slices.Compact(sets); len(sets) == 1 || s.spent() {
		return sets[0]
	}
	s.spend(2*lookUp + 4*len(sets))
	s.key = s.key[:0]
	for _, x := range sets {
		s.key = binary.AppendUvarint(s.key, uint64(x))
	}
	joined, known := s.unions[string(s.key)]
	if !known {
		key := string(s.key)
		joined = s.intern(s.mergeBranches(sets))
		s.unions[key] = joined
	}
	return joined
}

func (s *store) mergeBranches(sets []set) []branch {
	var all []branch
	for _, x := range sets {
		all = append(all, s.branches[x]...)
	}
	s.spend(2*lookUp + 10*len(all))
	slices.SortFunc(all, func(a, b branch) int { return cmp.Compare(a.word, b.word) })
	var merged []branch
	rests := make([]set, 0, len(sets))
	for i, b := range all {
		if rests = append(rests, b.rest); i+1 == len(all) || all[i+1].word != b.word {
			merged, rests = append(merged, branch{b.word, s.union(rests)}), rests[:0]
		}
	}
	return merged
}

// after is what follows a word in the phrases of x.
func (s *store) after(x set, w words.Word) set {
	at, found := slices.BinarySearchFunc(s.branches[x], w, func(b branch, w words.Word) int { return cmp.Compare(b.word, w) })
	if !found {
		return nothing
	}
	return s.branches[x][at].rest
}

// each yields prefix followed by each phrase of x, until yield returns false. The slice is reused.
func (s *store) each(x set, prefix words.Phrase, yield func(words.Phrase) bool) bool {
	if x == emptyPhrase {
		return yield(prefix)
	}
	for _, b := range s.branches[x] {
		if !s.each(b.rest, append(prefix, b.word), yield) {
			return false
		}
	}
	return true
}
