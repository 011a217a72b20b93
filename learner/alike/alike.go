// Package alike guesses how alike two words are, from a sample alone. It knows no language.
//
// A word's profile holds its spelling, and for each side its neighbours, their spelling, and how
// often the sentence ends there. The neighbours' spelling matters in a small sample, where few words
// have the very same neighbour. Likeness is the cosine of two profiles. Profiles are bounded, so
// Score takes constant time and New little more than linear.
package alike

import (
	"cmp"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/words"
)

// doubted is what is left of a likeness for each sign against it: words that stand side by side
// seldom have one role, and dog and dogs seldom agree with the same words.
const doubted = 0.5

// Words knows how alike the words of a sample are. It never changes.
type Words struct {
	Neighbours
	names    []string
	profiles []profile // by word; empty if no sentence has it
}

// New studies some sentences.
func New(vocabulary *words.Vocabulary, sentences []words.Phrase) *Words {
	a := &Words{Neighbours: neighbours(vocabulary.Len(), sentences), names: make([]string, vocabulary.Len())}
	for w := range a.names {
		a.names[w] = vocabulary.Name(words.Word(w))
	}
	a.profiles = profiles(a.names, a.Neighbours)
	return a
}

// Score is between 0, for nothing in common, and 1. It is symmetric, and the same on every platform.
// A word that no sentence has is like no other.
func (a *Words) Score(x, y words.Word) float64 {
	switch {
	case x == y:
		return 1
	case min(x, y) < 0 || int(max(x, y)) >= len(a.profiles):
		return 0
	}
	score := min(1, a.profiles[x].dot(a.profiles[y]))
	if a.adjacent(x, y) {
		score *= doubted
	}
	if inflected(a.names[x], a.names[y]) {
		score *= doubted
	}
	return score
}

// A Match is a word with its likeness to another.
type Match struct {
	Word  words.Word
	Score float64
}

// Nearest lists the sample's other words, those most like w first.
func (a *Words) Nearest(w words.Word) []Match {
	var matches []Match
	for i, p := range a.profiles {
		if other := words.Word(i); other != w && len(p) > 0 {
			matches = append(matches, Match{other, a.Score(w, other)})
		}
	}
	slices.SortStableFunc(matches, func(m, n Match) int { return cmp.Compare(n.Score, m.Score) })
	return matches
}

// inflected reports whether one word is the other with a short ending.
func inflected(x, y string) bool {
	if len(x) > len(y) {
		x, y = y, x
	}
	ending, found := strings.CutPrefix(y, x)
	return found && len(ending) < len(x)
}
