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
	Inclusions [][2]int      `json:"inclusions"` // indexes into Types: the second can stand wherever the first can
	TypeCount  int           `json:"typeCount"`
	Centre     int           `json:"centre"` // the id of the type whose neighbourhood this is, or 0 if all are shown
}

// A LatticeType is a type with one of its members.
type LatticeType struct {
	Symbol   GrammarSymbol `json:"symbol"`
	Member   string        `json:"member"`
	Contexts int           `json:"contexts"` // that the member is known to fit
	Hidden   int           `json:"hidden"`   // its neighbours that are not shown
}

const maxLatticeTypes = 14

func init() {
	onRun("lattice", (*Page).lattice)
	onRun("latticeDot", (*Page).latticeDot)
}

// inclusions lists pairs of a narrow type and a wide one.
func (p *Page) inclusions() [][2]grammar.Symbol {
	return each(p.learned().Result.Inclusions(), func(i method.Inclusion) [2]grammar.Symbol {
		return [2]grammar.Symbol{grammar.Symbol(i.Narrow + 1), grammar.Symbol(i.Wide + 1)}
	})
}

// lattice shows the types nearest to one, by default to the one with the most neighbours.
func (p *Page) lattice(centreID int) (*Lattice, error) {
	learned, inclusions := p.learned(), p.inclusions()
	neighbours := make([][]grammar.Symbol, len(learned.Grammar.Names))
	for _, i := range inclusions {
		neighbours[i[0]], neighbours[i[1]] = append(neighbours[i[0]], i[1]), append(neighbours[i[1]], i[0])
	}
	v := &Lattice{TypeCount: len(learned.Result.Types), Inclusions: [][2]int{}}
	var shown []grammar.Symbol
	if v.TypeCount <= maxLatticeTypes {
		for t := range v.TypeCount {
			shown = append(shown, grammar.Symbol(t+1))
		}
	} else {
		centre, _ := p.typeWithID(centreID)
		shown = neighbourhood(neighbours, centre)
		v.Centre = p.typeIDs()[shown[0]]
		slices.Sort(shown)
	}
	v.Types = each(shown, func(t grammar.Symbol) LatticeType {
		member := learned.Specimen(t)
		_, count := p.cellsOf(member, t, 0)
		return LatticeType{p.symbolOf(t), p.spell(member), count, len(neighbours[t])}
	})
	for _, i := range inclusions {
		if narrow, wide := slices.Index(shown, i[0]), slices.Index(shown, i[1]); narrow >= 0 && wide >= 0 {
			v.Inclusions = append(v.Inclusions, [2]int{narrow, wide})
			v.Types[narrow].Hidden--
			v.Types[wide].Hidden--
		}
	}
	return v, nil
}

// neighbourhood lists a centre and the types nearest to it. If that is no type, it chooses one.
func neighbourhood(neighbours [][]grammar.Symbol, centre grammar.Symbol) []grammar.Symbol {
	if centre <= grammar.Start {
		centre = 1
		for t := range neighbours {
			if len(neighbours[t]) > len(neighbours[centre]) {
				centre = grammar.Symbol(t)
			}
		}
	}
	near := []grammar.Symbol{centre}
	for i := 0; i < len(near); i++ {
		for _, next := range neighbours[near[i]] {
			if len(near) < maxLatticeTypes && !slices.Contains(near, next) {
				near = append(near, next)
			}
		}
	}
	return near
}

func (p *Page) latticeDot(nothing) (string, error) {
	var d graph.Dot
	learned := p.learned()
	for t := 1; t < len(learned.Grammar.Names); t++ {
		d.Node(t, learned.Grammar.Names[t]+"\n"+p.spell(learned.Specimen(grammar.Symbol(t))), "shape=box, style=rounded")
	}
	for _, i := range p.inclusions() {
		d.Edge(int(i[0]), int(i[1]), "")
	}
	return d.String(), nil
}
