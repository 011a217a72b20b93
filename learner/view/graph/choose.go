package graph

// The part to draw is chosen as whole paths until the drawing has its number of rows: the accepted sentences,
// then the newest answers, then whatever is left. So old rejected dead ends are hidden first.
// The cost follows the size of the drawing, and not that of the graph.

import (
	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

const (
	statesPerRow      = 6  // long sentences use up the drawing sooner
	triesPerRow       = 10 // sentences looked at, since many add nothing to a merged graph
	branchesOnOpening = 8
	maxOpenings       = 40
	maxPath           = 120 // words of one sentence that are drawn
)

// A part is the states chosen so far.
type part struct {
	graph  *automaton.Graph
	states []automaton.State // in order of choice
	chosen map[automaton.State]*choice
	rows   int
}

type choice struct {
	continued bool         // another state was chosen after it, in the same row
	sentence  words.Phrase // with a real answer, that ends here
	index     int          // in the scene
}

func (a *Answers) choose(rows int) *part {
	root := a.Graph.Root()
	p := &part{graph: a.Graph, states: []automaton.State{root}, chosen: map[automaton.State]*choice{root: {}}, rows: 1}
	within := func(rows int) bool { return p.rows < rows && len(p.states) < rows*statesPerRow }
	// A quarter of the rows is kept for the newest answers.
	for i := 0; i < min(len(a.accepted), rows*triesPerRow) && within(rows-rows/4); i++ {
		p.addAnswered(a.accepted[i])
	}
	for i := 1; i <= min(a.log.Len(), rows*triesPerRow) && (i == 1 || within(rows)); i++ {
		sentence, _, _ := a.log.At(a.log.Len() - i)
		p.addAnswered(sentence)
	}
	for i := 0; i < len(p.states) && within(rows); i++ {
		for _, e := range p.graph.Edges(p.states[i]) {
			if within(rows) {
				p.addBranch(p.states[i], e.To)
			}
		}
	}
	return p
}

// add chooses a successor of a chosen state, and reports whether it is new.
func (p *part) add(from, to automaton.State) bool {
	if p.chosen[to] != nil {
		return false
	}
	if p.chosen[from].continued {
		p.rows++
	}
	p.chosen[from].continued, p.chosen[to] = true, &choice{}
	p.states = append(p.states, to)
	return true
}

// addPath chooses as much of a path as the graph has, and reports whether that is all of it.
func (p *part) addPath(path words.Phrase) (end automaton.State, whole bool) {
	end = p.graph.Root()
	for i, w := range path {
		next, found := p.graph.Step(end, w)
		if !found || i == maxPath {
			return end, false
		}
		p.add(end, next)
		end = next
	}
	return end, true
}

func (p *part) addAnswered(sentence words.Phrase) {
	if end, whole := p.addPath(sentence); whole && p.chosen[end].sentence == nil {
		p.chosen[end].sentence = sentence
	}
}

// addBranch chooses a successor and the states after it, up to an answer or a fork.
func (p *part) addBranch(from, to automaton.State) {
	for n := 0; n < maxPath && p.add(from, to); n++ {
		edges := p.graph.Edges(to)
		if len(edges) != 1 || p.graph.Answer(to) != oracle.Unknown {
			return
		}
		from, to = to, edges[0].To
	}
}

// open chooses some more branches of the state where a path ends.
func (p *part) open(path words.Phrase) {
	state, whole := p.addPath(path)
	if !whole {
		return
	}
	opened := 0
	for _, e := range p.graph.Edges(state) {
		if p.chosen[e.To] == nil && opened < branchesOnOpening {
			p.addBranch(state, e.To)
			opened++
		}
	}
}
