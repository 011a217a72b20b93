package network

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// An Arc is all the edges from one state to another, drawn as one.
type Arc struct {
	From, To int
	Symbols  []grammar.Symbol // types first. Words that make up a class have given way to it
}

// Arcs joins a machine's parallel edges. The classes are those of Classes.
func (m *Machine) Arcs(classes [][]words.Word) []Arc {
	var arcs []Arc
	for _, e := range m.Edges {
		i := slices.IndexFunc(arcs, func(a Arc) bool { return a.From == e.From && a.To == e.To })
		if i < 0 {
			i, arcs = len(arcs), append(arcs, Arc{From: e.From, To: e.To})
		}
		arcs[i].Symbols = append(arcs[i].Symbols, e.Symbol)
	}
	for i := range arcs {
		arcs[i].Symbols = classified(arcs[i].Symbols, classes)
	}
	return arcs
}

// classified replaces words by the largest classes that they make up.
func classified(symbols []grammar.Symbol, classes [][]words.Word) []grammar.Symbol {
	all, left := slices.Clone(symbols), symbols
	for {
		best, most := 0, 1
		for t, class := range classes {
			covered := 0
			for _, w := range class {
				if s := grammar.Terminal(w); !slices.Contains(all, s) {
					covered = 0
					break
				} else if slices.Contains(left, s) {
					covered++
				}
			}
			if covered > most {
				best, most = t, covered
			}
		}
		if best == 0 {
			return left
		}
		left = slices.DeleteFunc(left, func(s grammar.Symbol) bool { return s.IsWord() && slices.Contains(classes[best], s.Word()) })
		left = slices.Insert(left, 0, grammar.Symbol(best))
	}
}

// A Step is a move between two states of a type's machine.
type Step struct {
	Type     grammar.Symbol
	From, To int
}

// Path follows a sentence through the network: to an accepting state if it can, and otherwise as far
// as it goes. Derives says whether a type derives sentence[from:to].
func (n Network) Path(sentence words.Phrase, derives func(t grammar.Symbol, from, to int) bool) (steps []Step, accepted bool) {
	type span struct {
		machine  *Machine
		from, to int
	}
	spans := []span{{n.Machines[0], 0, len(sentence)}}
	for i := 0; i < len(spans); i++ {
		s := spans[i]
		last, whole := s.machine.walk(sentence, s.from, s.to, derives)
		accepted = accepted || i == 0 && whole
		for v := last; v.before != nil; v = v.before {
			steps = append(steps, Step{s.machine.Type, v.before.state, v.state})
			for _, m := range n.Machines {
				if inner := (span{m, v.before.at, v.at}); m.Type == v.read && !slices.Contains(spans, inner) {
					spans = append(spans, inner)
				}
			}
		}
	}
	return steps, accepted
}

// A visit is a state reached after so many words.
type visit struct {
	state, at int
	read      grammar.Symbol
	before    *visit
}

func (m *Machine) walk(sentence words.Phrase, from, to int, derives func(grammar.Symbol, int, int) bool) (last *visit, whole bool) {
	last = &visit{at: from}
	seen := map[[2]int]bool{{0, from}: true}
	for queue := []*visit{last}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if v.at == to && m.Accepting[v.state] {
			return v, true
		}
		if v.at > last.at {
			last = v
		}
		for _, e := range m.Edges {
			for end := v.at; end <= to && e.From == v.state; end++ {
				reads := e.Symbol.IsWord() && end == v.at+1 && sentence[v.at] == e.Symbol.Word() || !e.Symbol.IsWord() && derives(e.Symbol, v.at, end)
				if reads && !seen[[2]int{e.To, end}] {
					seen[[2]int{e.To, end}], queue = true, append(queue, &visit{e.To, end, e.Symbol, v})
				}
			}
		}
	}
	return last, false
}
