package alike

import (
	"slices"

	"emile.example/emile-playground/learner/words"
)

// Edge stands for what lies before and after a sentence.
const Edge = words.Unknown

// A Neighbour is a word, or the Edge, with how often it stands beside another.
type Neighbour struct {
	Word  words.Word
	Times int32
}

// Neighbours lists, by word, what stands just before it and just after it, in order of number.
type Neighbours struct{ Before, After [][]Neighbour }

func neighbours(size int, sentences []words.Phrase) Neighbours {
	return Neighbours{beside(size, sentences, -1), beside(size, sentences, 1)}
}

func beside(size int, sentences []words.Phrase, step int) [][]Neighbour {
	met := make([]words.Phrase, size)
	for _, s := range sentences {
		for at, w := range s {
			other := Edge
			if next := at + step; next >= 0 && next < len(s) {
				other = s[next]
			}
			met[w] = append(met[w], other)
		}
	}
	lists := make([][]Neighbour, size)
	for w, others := range met {
		slices.Sort(others)
		for i, other := range others {
			if i == 0 || other != others[i-1] {
				lists[w] = append(lists[w], Neighbour{Word: other})
			}
			lists[w][len(lists[w])-1].Times++
		}
	}
	return lists
}

func (n Neighbours) adjacent(x, y words.Word) bool {
	return has(n.Before[x], y) || has(n.After[x], y)
}

// ShareNeighbour reports whether some word stands on the same side of both x and y.
func (n Neighbours) ShareNeighbour(x, y words.Word) bool {
	for _, side := range [...][][]Neighbour{n.Before, n.After} {
		if slices.ContainsFunc(side[x], func(other Neighbour) bool { return other.Word != Edge && has(side[y], other.Word) }) {
			return true
		}
	}
	return false
}

func has(list []Neighbour, w words.Word) bool {
	_, found := slices.BinarySearchFunc(list, w, func(n Neighbour, w words.Word) int { return int(n.Word - w) })
	return found
}
