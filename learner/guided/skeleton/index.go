package skeleton

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// An index numbers the distinct shapes of a grammar, and says which types have which.
type index struct {
	numbers map[uint64]int // by a shape's hash
	shapes  []draft.Form
	typesOf []draft.Form // by shape
	fillers [][]int      // by type
	common  []uint8      // by two types: how many shapes both have, which the size of a bank bounds
}

func newIndex(g *draft.Grammar) *index {
	n := len(g.Rules)
	x := &index{make(map[uint64]int, n), make([]draft.Form, 0, n), make([]draft.Form, 0, n), g.ByType(), make([]uint8, g.Types*g.Types)}
	room := make(draft.Form, 2*n) // most shapes have a type or two
	for t, rules := range x.fillers {
		for k, i := range rules {
			key := draft.Hash(g.Rules[i].Right)
			f, found := x.numbers[key]
			if !found {
				f = len(x.shapes)
				x.numbers[key], x.shapes, x.typesOf = f, append(x.shapes, g.Rules[i].Right), append(x.typesOf, room[2*f:2*f:2*f+2])
			}
			for _, other := range x.typesOf[f] {
				x.common[t*g.Types+int(other)]++
				x.common[int(other)*g.Types+t]++
			}
			rules[k], x.typesOf[f] = f, append(x.typesOf[f], grammar.Symbol(t))
		}
	}
	return x
}

// shared counts the shapes that two different types have in common.
func (x *index) shared(a, b grammar.Symbol) int { return int(x.common[int(a)*len(x.fillers)+int(b)]) }
