// Package network draws a grammar as a transition network (Woods 1970): recursion becomes loops, a
// word class is one edge, and a phrase is either spelled out or has a machine of its own.
//
//  1. Each type that is no word class gets the minimal automaton of its right sides.
//  2. Recursion at either end of a machine becomes a loop.
//  3. The machine that is cheapest to spell out takes the place of its edges. Back to 2.
//
// Every round gives a network of the same language. The first have many small machines and the last
// a few large ones, so a panel can show the flattest that it has room for.
package network

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/words"
)

// Larger things could not be read in a drawing.
const (
	maxRules     = 400 // outside the word classes
	maxStates    = 300 // in one machine
	maxAutomaton = 24  // states of a regular language's automaton
)

// An automaton over words splits classes that overlap. One of more states must be no larger than
// the network that keeps them.
const smallAutomaton = 10

// A Network has the start symbol's machine first, and then those that it reads, nearest first.
type Network struct {
	Machines []*Machine
	// Length is 0 if the network has exactly the grammar's language. Otherwise it is the minimal
	// automaton over words, and was compared with the grammar on sentences of up to this length.
	Length int
}

// States counts the states of all machines.
func (n Network) States() (states int) {
	for _, m := range n.Machines {
		states += len(m.Accepting)
	}
	return states
}

// Classes lists, by nonterminal, the words of each one that derives single words only.
// The start symbol is no class.
func Classes(g *grammar.Grammar) [][]words.Word {
	classes, byLeft := make([][]words.Word, len(g.Names)), g.ByLeft()
	for changed := true; changed; {
		changed = false
		for t := 1; t < len(classes); t++ {
			if classes[t] == nil {
				classes[t] = classWords(g, byLeft[t], classes)
				changed = changed || classes[t] != nil
			}
		}
	}
	return classes
}

func classWords(g *grammar.Grammar, rules []int, classes [][]words.Word) (members []words.Word) {
	for _, i := range rules {
		switch right := g.Rules[i].Right; {
		case len(right) == 1 && right[0].IsWord():
			members = append(members, right[0].Word())
		case len(right) == 1 && classes[right[0]] != nil:
			members = append(members, classes[right[0]]...)
		default:
			return nil
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// All lists networks for a grammar, flattest first. There are none if it is too large to draw.
func All(g *grammar.Grammar) []Network {
	machines := machinesOf(g)
	var networks []Network
	for machines != nil {
		networks = append(networks, reachable(machines))
		machines = flatter(networks[len(networks)-1], machines)
	}
	if len(networks) > 0 {
		if a := language.Regular(g, maxAutomaton); a != nil && len(a.Accepting) <= max(networks[len(networks)-1].States(), smallAutomaton) {
			networks = append(networks, ofAutomaton(a))
		}
	}
	slices.Reverse(networks)
	return networks
}

// machinesOf has, by nonterminal, a machine for each that is no word class.
func machinesOf(g *grammar.Grammar) []*Machine {
	classes, productive := Classes(g), g.Productive()
	rights, count := make([][][]grammar.Symbol, len(g.Names)), 0
	for _, r := range g.Rules {
		useless := slices.ContainsFunc(r.Right, func(s grammar.Symbol) bool { return !s.IsWord() && !productive[s] })
		if classes[r.Left] == nil && !useless {
			rights[r.Left], count = append(rights[r.Left], r.Right), count+1
		}
	}
	if count > maxRules {
		return nil
	}
	machines := make([]*Machine, len(g.Names))
	for t := range machines {
		if classes[t] == nil {
			if machines[t] = ofRules(grammar.Symbol(t), rights[t]); machines[t] == nil {
				return nil
			}
		}
	}
	return machines
}

func reachable(machines []*Machine) Network {
	found := []*Machine{machines[grammar.Start]}
	for i := 0; i < len(found); i++ {
		for _, e := range found[i].Edges {
			if !e.Symbol.IsWord() && machines[e.Symbol] != nil && !slices.Contains(found, machines[e.Symbol]) {
				found = append(found, machines[e.Symbol])
			}
		}
	}
	return Network{Machines: found}
}

// flatter spells out one more type. It is nil if no type can be.
func flatter(n Network, machines []*Machine) []*Machine {
	var cheapest *Machine
	least := 0
	for _, m := range n.Machines[1:] {
		uses := 0
		for _, user := range n.Machines {
			uses += user.Reads(m.Type)
		}
		// How many edges it adds, and on a tie how many it moves.
		cost := ((uses-1)*(len(m.Edges)-1)-1)*maxStates + len(m.Edges)
		if m.Reads(m.Type) == 0 && (cheapest == nil || cost < least) {
			cheapest, least = m, cost
		}
	}
	if cheapest == nil {
		return nil
	}
	next := slices.Clone(machines)
	for _, m := range n.Machines {
		if next[m.Type] = m.with(cheapest); next[m.Type] == nil {
			return nil
		}
	}
	return next
}

func ofAutomaton(a *language.Automaton) Network {
	m := &Machine{Accepting: a.Accepting}
	for from, moves := range a.Moves {
		for _, move := range moves {
			m.Edges = append(m.Edges, Edge{from, move.To, grammar.Terminal(move.Word)})
		}
	}
	return Network{[]*Machine{m}, a.Length}
}
