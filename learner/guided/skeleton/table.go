package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/phrase"
)

// whole stands for 1 in shares, which are integers so that every platform agrees.
const whole = 100

// A table is the substitution matrix of a hypothesis: what the answers say of its places and its
// types, against its shapes.
type table struct {
	*Hypothesis
	*index
	company          *guess.Company
	met              map[joint]bool // in an accepted sentence
	roles            []*phrase.Role // by node, or nil
	shapeOf, placeOf []int          // by node
	timesIn, timesAt []int          // how often the examples have a shape, and a type

	shown, failed [][]bool // by place and shape: an accepted sentence has it, or a rejected one
	shownIn       [][]int  // by shape: the places
	shownInBoth   [][]int  // by two places: how many shapes

	conflicts           [][]int // by two types: how many shapes of the second have failed in the first
	noesIn, noesAt      []int   // the failures by shape, and by type
	yesesNear, noesNear [][]int // by type and shape, in hundredths
}

// A joint is the words on both sides of a position. Beyond the ends of a sentence stands 0.
type joint [2]grammar.Symbol

func jointAt(sentence draft.Form, at int) (j joint) {
	if at > 0 {
		j[0] = sentence[at-1]
	}
	if at < len(sentence) {
		j[1] = sentence[at]
	}
	return j
}

func grid[T any](rows, columns int) [][]T {
	all, cells := make([][]T, rows), make([]T, rows*columns)
	for i := range all {
		all[i] = cells[i*columns : (i+1)*columns]
	}
	return all
}

func newTable(h *Hypothesis, e guess.Evidence) *table {
	t := &table{Hypothesis: h, index: newIndex(h.Grammar), company: guess.NewCompany(e), met: map[joint]bool{}}
	t.timesIn, t.timesAt = make([]int, len(t.shapes)), make([]int, len(t.fillers))
	var places []uint64
	for x, own := range h.types {
		place := h.place(x)
		if !slices.Contains(places, place) {
			places = append(places, place)
		}
		t.shapeOf, t.placeOf = append(t.shapeOf, t.numbers[draft.Hash(h.shape(x))]), append(t.placeOf, slices.Index(places, place))
		t.timesIn[t.shapeOf[x]]++
		t.timesAt[own]++
	}
	t.shown, t.failed = grid[bool](len(places), len(t.shapes)), grid[bool](len(places), len(t.shapes))
	t.accept(slices.Concat(e.Examples, e.Yes))
	t.yesesNear, t.noesNear = t.smooth(t.fillers), t.smooth(t.reject(e.No))
	return t
}

func (t *table) accept(sentences []draft.Form) {
	t.shownIn, t.shownInBoth = make([][]int, len(t.shapes)), grid[int](len(t.shown), len(t.shown))
	for _, sentence := range sentences {
		t.cellsOf(sentence, func(x, f int) {
			if p := t.placeOf[x]; !t.shown[p][f] {
				for _, other := range t.shownIn[f] {
					t.shownInBoth[p][other]++
					t.shownInBoth[other][p]++
				}
				t.shown[p][f], t.shownIn[f] = true, append(t.shownIn[f], p)
			}
		})
		for at := range len(sentence) + 1 {
			t.met[jointAt(sentence, at)] = true
		}
	}
}

// reject returns the shapes that have failed, by type.
func (t *table) reject(sentences []draft.Form) [][]int {
	types := len(t.fillers)
	failures := make([][]int, types)
	t.conflicts, t.noesIn, t.noesAt = grid[int](types, types), make([]int, len(t.shapes)), make([]int, types)
	for _, sentence := range sentences {
		t.cellsOf(sentence, func(x, f int) {
			t.failed[t.placeOf[x]][f] = true
			if own := t.types[x]; !slices.Contains(failures[own], f) {
				failures[own], t.noesIn[f], t.noesAt[own] = append(failures[own], f), t.noesIn[f]+1, t.noesAt[own]+1
				for _, other := range t.typesOf[f] {
					t.conflicts[own][other]++
				}
			}
		})
	}
	return failures
}

// cellsOf yields each node whose place a sentence fills with another node's words, and that one's shape.
func (t *table) cellsOf(sentence draft.Form, yield func(x, shape int)) {
	for x := range t.nodes {
		if filler := t.nodes[x].fillerIn(sentence); filler != nil {
			for _, y := range t.byWords[draft.Hash(filler)] {
				yield(x, t.shapeOf[y])
			}
		}
	}
}

// overlap nears whole as two types have more shapes in common.
func (t *table) overlap(a, b grammar.Symbol) int {
	if a == b {
		return whole
	}
	return whole * t.shared(a, b) / (t.shared(a, b) + 1)
}

// smooth spreads cells, listed by type, to the shapes that share types with theirs, and then to the
// types that share shapes with theirs.
func (t *table) smooth(cells [][]int) [][]int {
	wide, near, both := grid[int](len(cells), len(t.shapes)), grid[int](len(cells), len(t.shapes)), make([]int, len(t.shapes))
	for own, shapes := range cells {
		for _, f := range shapes {
			clear(both)
			for _, other := range t.typesOf[f] {
				for _, g := range t.fillers[other] {
					both[g] += 2
				}
			}
			for g, n := range both {
				wide[own][g] += max(is(f == g), whole*n/(n+1))
			}
		}
	}
	for a := range near {
		for b := range near {
			if share := t.overlap(grammar.Symbol(a), grammar.Symbol(b)); share > 0 {
				for f, value := range wide[b] {
					near[a][f] += share * value / whole
				}
			}
		}
	}
	return near
}
