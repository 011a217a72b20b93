package unaided

import (
	"slices"

	"emile.example/emile-playground/learner/words"
)

// A tally counts things that phrases identify. The zero value is empty.
type tally[T any] struct {
	keys   words.Vocabulary
	things []T
	times  []int64
}

// add counts a thing once more, and returns its number.
func (t *tally[T]) add(key words.Phrase, thing T) words.Word {
	i := t.keys.Add(key.Key())
	if int(i) == len(t.things) {
		t.things, t.times = append(t.things, thing), append(t.times, 0)
	}
	t.times[i]++
	return i
}

// mostFrequent lists the things. Equals stay in order of arrival.
func (t *tally[T]) mostFrequent() []T { return pick(t.things, descending(t.times)) }

// descending lists the indexes of some values, the greatest first and equals in order.
func descending(values []int64) []int {
	// One sort of plain integers serves every caller, which keeps the download small.
	const indexBits = 20
	keys := make([]int64, len(values))
	for i, v := range values {
		keys[i] = -v<<indexBits | int64(i)
	}
	slices.Sort(keys)
	order := make([]int, len(keys))
	for i, key := range keys {
		order[i] = int(key & (1<<indexBits - 1))
	}
	return order
}

// ranked returns a list in descending order of a value, equals in order.
func ranked[T any](list []T, value func(T) int64) []T {
	values := make([]int64, len(list))
	for i, x := range list {
		values[i] = value(x)
	}
	return pick(list, descending(values))
}

func pick[T any](list []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for to, from := range indexes {
		picked[to] = list[from]
	}
	return picked
}

func first[T any](list []T, n int) []T { return list[:min(len(list), n)] }
