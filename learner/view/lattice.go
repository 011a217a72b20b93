package view

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/view/graph"
)

// Lattice is the types, ordered by the contexts that they fit, or a neighbourhood of one of them.
type Lattice struct {
	Types      []LatticeType `json:"types"`
	Inclusions [][2]int      `json:"inclusions"` // indexes into Types: the second fits all contexts of the first, and more
	TypeCount  int           `json:"typeCount"`
	Centre     int           `json:"centre"` // the type whose neighbourhood this is, or 0 if all are shown
}

// A LatticeType is a type with its representative.
type LatticeType struct {
	Symbol   Symbol `json:"symbol"`
	Member   string `json:"member"`
	Contexts int    `json:"contexts"`
	Folded   int    `json:"folded"` // its neighbours that are not shown
}

const maxLatticeTypes = 14

// latticeView keeps the lattice of one result.
type latticeView struct {
	*Page
	of         *method.Result
	inclusions []method.Inclusion
	neighbours [][]int // by index into Result.Types
}

func (l *latticeView) update() {
	result := l.learned().Result
	if l.of == result {
		return
	}
	l.of, l.inclusions, l.neighbours = result, result.Inclusions(), make([][]int, len(result.Types))
	for _, i := range l.inclusions {
		l.neighbours[i.Narrow] = append(l.neighbours[i.Narrow], i.Wide)
		l.neighbours[i.Wide] = append(l.neighbours[i.Wide], i.Narrow)
	}
}

// lattice shows the types nearest to one, by default to the one with the most neighbours.
func (l *latticeView) lattice(centre int) (*Lattice, error) {
	l.update()
	if len(l.neighbours) <= maxLatticeTypes {
		return l.whole(), nil
	}
	if centre < 1 || centre > len(l.neighbours) {
		centre = 1
		for i, neighbours := range l.neighbours {
			if len(neighbours) > len(l.neighbours[centre-1]) {
				centre = i + 1
			}
		}
	}
	near := []int{centre - 1}
	for i := 0; i < len(near); i++ {
		for _, next := range l.neighbours[near[i]] {
			if len(near) < maxLatticeTypes && !slices.Contains(near, next) {
				near = append(near, next)
			}
		}
	}
	slices.Sort(near)
	v := l.among(near)
	v.Centre = centre
	return v, nil
}

func (l *latticeView) whole() *Lattice {
	all := make([]int, len(l.neighbours))
	for i := range all {
		all[i] = i
	}
	return l.among(all)
}

// among describes some types, given in increasing order, with the inclusions between them.
func (l *latticeView) among(types []int) *Lattice {
	g := l.learned().Grammar
	v := &Lattice{TypeCount: len(l.neighbours), Inclusions: [][2]int{}}
	v.Types = each(types, func(i int) LatticeType {
		t := l.of.Types[i]
		described := LatticeType{Symbol: symbolOf(g, grammar.Symbol(i+1)), Contexts: len(t.Contexts), Folded: len(l.neighbours[i])}
		if len(t.Members) > 0 {
			described.Member = g.Words.Text(t.Members[0])
		}
		return described
	})
	for _, i := range l.inclusions {
		narrow, hasNarrow := slices.BinarySearch(types, i.Narrow)
		wide, hasWide := slices.BinarySearch(types, i.Wide)
		if hasNarrow && hasWide {
			v.Inclusions = append(v.Inclusions, [2]int{narrow, wide})
			v.Types[narrow].Folded--
			v.Types[wide].Folded--
		}
	}
	return v
}

func (l *latticeView) dot(struct{}) (string, error) {
	l.update()
	var d graph.Dot
	v := l.whole()
	for i, t := range v.Types {
		d.Node(i, t.Symbol.Text+"\n"+t.Member, "shape=box, style=rounded")
	}
	for _, i := range v.Inclusions {
		d.Edge(i[0], i[1], "")
	}
	return d.String(), nil
}
