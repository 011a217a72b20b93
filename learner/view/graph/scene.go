package graph

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/oracle"
)

// A Scene is the part of a graph that is drawn. Its first state is the root.
type Scene struct {
	States []State `json:"states"`
	Edges  []Edge  `json:"edges"`  // grouped by the state that they leave
	Total  int     `json:"total"`  // states in the whole graph
	Hidden int     `json:"hidden"` // those of them that are not drawn

	leaving [][]int // by state: indexes into Edges
}

// A State goes by a path that leads to it, which outlasts merges and undo as a number would not.
type State struct {
	Path     string `json:"path"`
	Answer   string `json:"answer,omitempty"`   // yes, no, skip, or both for a contradiction
	Sentence string `json:"sentence,omitempty"` // one that ends here, if there is an answer
	Merged   int    `json:"merged"`             // how many states it stands for; 0 if the graph lacks it
	Hidden   int    `json:"hidden,omitempty"`   // its edges that are not drawn
	Lit      Light  `json:"lit,omitempty"`      // the paths that end here
}

// An Edge has all the words that lead from one state to another.
type Edge struct {
	From  int      `json:"from"`
	To    int      `json:"to"`
	Words []string `json:"words"`
	Lit   Light    `json:"lit,omitempty"`
}

// A Focus says what a scene must show. Paths are words with spaces between them.
type Focus struct {
	Rows                      int      // about how many branches are drawn side by side
	Open                      []string // a state shows more branches for each time that its path stands here
	Question, Pinned, Witness string
}

// Scene chooses the part to draw, and lights the paths in focus.
func (a *Answers) Scene(f Focus) *Scene {
	p := a.choose(f.Rows)
	for _, path := range f.Open[max(len(f.Open)-maxOpenings, 0):] {
		p.open(a.words.FindAll(strings.Fields(path)))
	}
	// These come last, so that looking at a sentence hides nothing.
	paths := [][]string{strings.Fields(f.Question), strings.Fields(f.Pinned), strings.Fields(f.Witness)}
	for _, path := range paths {
		p.addPath(a.words.FindAll(path))
	}
	s := a.describe(p)
	for i, light := range []Light{Question, Pinned, Witness} {
		s.lightPath(paths[i], light)
	}
	return s
}

// describe lists the chosen states breadth first, with every edge between them.
func (a *Answers) describe(p *part) *Scene {
	g := a.Graph
	s := &Scene{Edges: []Edge{}, Total: g.Len(), Hidden: g.Len() - len(p.states)}
	var queue []automaton.State
	visit := func(state automaton.State, path string) {
		queue = append(queue, state)
		p.chosen[state].index = s.addState(a.state(state, path, p.chosen[state]))
	}
	visit(g.Root(), "")
	for from := 0; from < len(queue); from++ {
		for _, e := range g.Edges(queue[from]) {
			to, word := p.chosen[e.To], a.words.Name(e.Word)
			if to == nil {
				s.States[from].Hidden++
				continue
			}
			if to.index == 0 && e.To != g.Root() {
				visit(e.To, s.after(from, word))
			}
			s.addWord(from, to.index, word)
		}
	}
	return s
}

func (a *Answers) state(state automaton.State, path string, c *choice) State {
	described := State{Path: path, Merged: a.Graph.Merged(state)}
	switch answer := a.Graph.Answer(state); {
	case a.Graph.Contradicted(state):
		described.Answer = "both"
	case answer == oracle.Unknown:
		return described
	default:
		described.Answer = answer.String()
	}
	if described.Sentence = path; c.sentence != nil {
		described.Sentence = a.words.Text(c.sentence)
	}
	return described
}

// after is the path of a state with one more word.
func (s *Scene) after(state int, word string) string {
	return strings.TrimPrefix(s.States[state].Path+" "+word, " ")
}

func (s *Scene) addState(state State) int {
	s.States, s.leaving = append(s.States, state), append(s.leaving, nil)
	return len(s.States) - 1
}

func (s *Scene) addWord(from, to int, word string) *Edge {
	at := slices.IndexFunc(s.leaving[from], func(e int) bool { return s.Edges[e].To == to })
	if at < 0 {
		at = len(s.leaving[from])
		s.leaving[from], s.Edges = append(s.leaving[from], len(s.Edges)), append(s.Edges, Edge{From: from, To: to})
	}
	e := &s.Edges[s.leaving[from][at]]
	e.Words = append(e.Words, word)
	return e
}
