package unaided

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

const (
	listedNeighbours = 3  // on each side of a type
	maxGuesses       = 30 // about as many as a person will check in one go
	guessesPerType   = 6  // so that they cover the types
)

// Grounds lists a type's members in the examples, and the neighbours that two or more of them share.
func (l *Learner) Grounds(t grammar.Symbol) method.Grounds { return *l.grounds(l.reading().types[t-1]) }

func (s *study) grounds(k *kind) *method.Grounds {
	if k.grounds != nil {
		return k.grounds
	}
	var seen tally[words.Phrase]
	before, after := make([]int64, len(k.seen)), make([]int64, len(k.seen))
	for i, x := range k.seen {
		member := s.text[x.from:x.to:x.to]
		number := int64(seen.add(member, member))
		before[i], after[i] = int64(s.text[x.from-1])<<32|number, int64(s.text[x.to])<<32|number
	}
	k.grounds = &method.Grounds{Phrases: k.words == nil, Seen: seen.mostFrequent(), Before: shared(before), After: shared(after)}
	return k.grounds
}

// shared counts the members beside each neighbour. A meeting has the neighbour in its upper half.
func shared(meetings []int64) (list []method.Shared) {
	slices.Sort(meetings)
	for _, meeting := range slices.Compact(meetings) {
		if w := words.Word(meeting >> 32); len(list) == 0 || list[len(list)-1].Word != w {
			list = append(list, method.Shared{Word: w})
		}
		list[len(list)-1].Members++
	}
	list = slices.DeleteFunc(list, func(s method.Shared) bool { return s.Members < 2 })
	return slices.Clone(first(ranked(list, func(s method.Shared) int64 { return int64(s.Members) }), listedNeighbours))
}

// Guesses pairs each frequent word of a class with the more frequent one that it is most like.
// If all of a class's guesses hold, those words are one class; one that fails splits it.
func (l *Learner) Guesses() []method.Guess {
	type pair struct {
		word, like words.Word
		likeness   float64
	}
	var pairs []pair
	for _, k := range l.reading().types {
		for i, w := range first(k.words, guessesPerType+1) {
			best := pair{likeness: -1}
			for _, like := range k.words[:i] {
				if likeness := l.likeness.Score(w, like) * float64(1+l.poll.agreement(w, like)); likeness > best.likeness {
					best = pair{w, like, likeness}
				}
			}
			// Nobody can judge whether a comma is like a dash.
			if i > 0 && !l.isMark(w) {
				pairs = append(pairs, best)
			}
		}
	}
	var guesses []method.Guess
	for _, p := range first(ranked(pairs, func(p pair) int64 { return int64(p.likeness * nat) }), maxGuesses) {
		guesses = append(guesses, method.Guess{Expression: words.Phrase{p.word}, Like: words.Phrase{p.like}})
	}
	return guesses
}
