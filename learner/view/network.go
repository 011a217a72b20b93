package view

import (
	"errors"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/network"
	"emile.example/emile-playground/learner/view/graph"
	"emile.example/emile-playground/learner/words"
)

// Bounds on one reply about the learned graph.
const (
	maxNetworks      = 14
	maxNetworkStates = 250
	maxArcSymbols    = 12
	maxFollowedWords = 30
)

// Learned is the grammar as transition networks of one language, flattest first.
// The page draws the first that it has room for. There are none if the grammar is too large.
type Learned struct {
	Networks []Network `json:"networks"`
	Follows  bool      `json:"follows"`  // the arcs that are lit are the waiting question's path
	Accepted bool      `json:"accepted"` // that path ends in an accepting state
}

// A Network is a network.Network in words.
type Network struct {
	Machines []Machine `json:"machines"`
	Length   int       `json:"length"` // if not 0, it is a minimal automaton that agrees with the grammar up to so many words
}

// A Machine derives one type. It starts in state 0.
type Machine struct {
	Type      GrammarSymbol `json:"type"`
	Accepting []bool        `json:"accepting"`
	Arcs      []Arc         `json:"arcs"`
}

// An Arc reads any one of its symbols.
type Arc struct {
	From    int             `json:"from"`
	To      int             `json:"to"`
	Symbols []GrammarSymbol `json:"symbols"`
	More    int             `json:"more,omitempty"`  // symbols not listed
	Words   []string        `json:"words,omitempty"` // the first that it reads, unless it reads a phrase
	Lit     bool            `json:"lit,omitempty"`
}

func init() {
	onRun("learned", (*Page).learnedGraph)
	onRun("learnedDot", (*Page).learnedDot)
}

// networks thins out those of the grammar on show. Neighbours differ less the more machines they have.
func (p *Page) networks() []network.Network {
	g := p.learned().Grammar
	return remember(p, "networks", g, func() (kept []network.Network) {
		all := slices.DeleteFunc(network.All(g), func(n network.Network) bool { return n.States() > maxNetworkStates })
		for i := 0; i < len(all) && len(kept) < maxNetworks; i += 1 + i/7 {
			kept = append(kept, all[i])
		}
		return kept
	})
}

func (p *Page) learnedGraph(nothing) (*Learned, error) {
	g, v := p.learned().Grammar, &Learned{Networks: []Network{}}
	classes := remember(p, "classes", g, func() [][]words.Word { return network.Classes(g) })
	q, waits := p.run.Learner.Next()
	v.Follows = waits && len(q.Sentence) <= maxFollowedWords
	spans := map[[2]int][]grammar.Symbol{}
	derives := func(t grammar.Symbol, from, to int) bool {
		types, known := spans[[2]int{from, to}]
		if !known {
			types = remember(p, "typer", g, func() *describe.Typer { return describe.NewTyper(g) }).Types(q.Sentence[from:to])
			spans[[2]int{from, to}] = types
		}
		return slices.Contains(types, t)
	}
	for _, n := range p.networks() {
		var path []network.Step
		if v.Follows {
			path, v.Accepted = n.Path(q.Sentence, derives)
		}
		v.Networks = append(v.Networks, Network{Length: n.Length, Machines: each(n.Machines, func(m *network.Machine) Machine {
			return Machine{p.symbolOf(m.Type), m.Accepting, each(m.Arcs(classes), func(a network.Arc) Arc {
				arc := p.arc(a, classes)
				arc.Lit = slices.Contains(path, network.Step{Type: m.Type, From: a.From, To: a.To})
				return arc
			})}
		})})
	}
	return v, nil
}

func (p *Page) arc(a network.Arc, classes [][]words.Word) Arc {
	arc := Arc{From: a.From, To: a.To, Symbols: each(first(a.Symbols, maxArcSymbols), p.symbolOf), More: max(len(a.Symbols)-maxArcSymbols, 0)}
	var read words.Phrase
	for _, s := range a.Symbols {
		switch {
		case s.IsWord():
			read = append(read, s.Word())
		case classes[s] == nil:
			return arc
		default:
			read = append(read, first(classes[s], maxArcSymbols)...)
		}
	}
	slices.Sort(read)
	arc.Words = p.run.Sample.Words.Names(first(slices.Compact(read), maxArcSymbols))
	return arc
}

// learnedDot writes one of the networks for Graphviz.
func (p *Page) learnedDot(index int) (string, error) {
	networks := p.networks()
	if index < 0 || index >= len(networks) {
		return "", errors.New("the grammar is too large to draw")
	}
	g, start := p.learned().Grammar, 0
	var dot graph.Dot
	for _, m := range networks[index].Machines {
		for state, accepts := range m.Accepting {
			name, shape := "", "width=0.25, shape=circle"
			if state == 0 {
				name = g.Name(m.Type)
			}
			if accepts {
				shape = "width=0.25, shape=doublecircle"
			}
			dot.Node(start+state, name, shape)
		}
		for _, a := range m.Arcs(network.Classes(g)) {
			dot.Edge(start+a.From, start+a.To, strings.Join(each(a.Symbols, g.Name), " | "))
		}
		start += len(m.Accepting)
	}
	return dot.String(), nil
}
