package guess

// Two words are taken to be of one class if a minimal pair of accepted sentences says so, unless
// that would make a rejected sentence look like an accepted one. Classes are worked out afresh from
// the answers, so a later no splits them again.

import (
	"slices"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/words"
)

// Classes gives each word the number of its class, from 1 and in order of first appearance.
type Classes []int32

// Sort joins classes that the answers show to be alike, if their words are of one kind.
func Sort(known Classes, kind func(words.Word) alike.Kind, accepted, rejected []draft.Form) Classes {
	c, refused := slices.Clone(known), map[[2]int32]bool{}
	clashes := c.clashes(accepted, rejected)
	for joined := true; joined; {
		joined = false
		for _, pair := range c.minimalPairs(accepted) {
			a, b := c[pair[0]], c[pair[1]]
			both := [2]int32{min(a, b), max(a, b)}
			if a == b || refused[both] || kind(pair[0]) != kind(pair[1]) {
				continue
			}
			merged := slices.Clone(c)
			for w := range merged {
				if merged[w] == both[1] {
					merged[w] = both[0]
				}
			}
			if refused[both] = merged.clashes(accepted, rejected) > clashes; !refused[both] {
				c, joined = merged, true
			}
		}
	}
	numbers := map[int32]int32{}
	for w, class := range c {
		if numbers[class] == 0 {
			numbers[class] = int32(len(numbers) + 1)
		}
		c[w] = numbers[class]
	}
	return c
}

func (c Classes) pattern(room pattern, sentence draft.Form) pattern {
	room = append(room[:0], edge)
	for _, w := range sentence {
		room = append(room, c[w.Word()])
	}
	return append(room, edge)
}

// minimalPairs lists the words by which two sentences differ that otherwise have the same classes.
func (c Classes) minimalPairs(sentences []draft.Form) (pairs [][2]words.Word) {
	fillers := map[uint64][]words.Word{}
	var p pattern
	for _, sentence := range sentences {
		p = c.pattern(p, sentence)
		for i, s := range sentence {
			w := s.Word()
			p[i+1] = -1
			key := p.key()
			if p[i+1] = c[w]; !slices.ContainsFunc(fillers[key], func(other words.Word) bool { return c[other] == c[w] }) {
				for _, other := range fillers[key] {
					pairs = append(pairs, [2]words.Word{other, w})
				}
				fillers[key] = append(fillers[key], w)
			}
		}
	}
	return pairs
}

// clashes counts the rejected sentences that have the same classes as an accepted one.
func (c Classes) clashes(accepted, rejected []draft.Form) (count int) {
	var p pattern
	keys := make([]uint64, len(accepted))
	for i, sentence := range accepted {
		p = c.pattern(p, sentence)
		keys[i] = p.key()
	}
	slices.Sort(keys)
	for _, sentence := range rejected {
		p = c.pattern(p, sentence)
		if _, found := slices.BinarySearch(keys, p.key()); found {
			count++
		}
	}
	return count
}
