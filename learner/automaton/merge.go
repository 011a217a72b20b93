package automaton

// Merging, after Dörnenburg 1997, section 5.2.2, with union-find in place of that section's walk.
//
// Wherever the expression can be read from a state, the representative's path is created from the
// same state and the two ends are merged. Merged states merge their successors by equal words,
// which keeps the graph deterministic. An equation costs one pass over the states, and all merges
// together take nearly linear time, since each removes a state.

import "emile.example/emile-playground/learner/words"

// Equate says that an expression may be replaced by its representative. It acts on the paths that
// exist now, and only once: repeating it on the paths that it creates need not come to an end.
func (g *Graph) Equate(expression, representative words.Phrase) {
	var stack [][2]State
	for _, pair := range g.paths(expression) {
		start, end := g.Find(pair[0]), pair[1]
		stack = append(stack, [2]State{g.extend(start, representative), end})
		for len(stack) > 0 {
			last := len(stack) - 1
			stack = g.merge(stack[last][0], stack[last][1], stack[:last])
		}
	}
}

// paths lists the first and last state of every path that spells a phrase.
func (g *Graph) paths(p words.Phrase) (pairs [][2]State) {
	for s := range g.created {
		// Nearly every state is ruled out by its only edge.
		if n := g.node(s); n.link >= 0 || len(p) > 0 && n.degree != fanned && n.edge[0].Word != p[0] {
			continue
		}
		if end, rest := g.follow(s, p); len(rest) == 0 {
			pairs = append(pairs, [2]State{s, end})
		}
	}
	return pairs
}

// merge joins two states, and appends the pairs of successors that must be joined in turn.
func (g *Graph) merge(a, b State, todo [][2]State) [][2]State {
	a, b = g.Find(a), g.Find(b)
	if a == b {
		return todo
	}
	// The older state survives, so the root and what is on screen keep their numbers.
	kept, gone := g.node(min(a, b)), g.node(max(a, b))
	kept.link += gone.link
	gone.link = int32(min(a, b))
	kept.answers |= gone.answers
	g.live--
	for _, e := range g.edges(gone) {
		edges := g.edges(kept)
		if at, found := search(edges, e.Word); found {
			todo = append(todo, [2]State{edges[at].To, e.To})
		} else {
			g.addEdge(kept, e)
		}
	}
	if gone.degree == fanned {
		g.fans[gone.edge[0].To] = nil
	}
	return todo
}

// Find returns the state that s has merged into, or s if it has not.
func (g *Graph) Find(s State) State {
	n := g.node(s)
	for n.link >= 0 {
		s = State(n.link)
		parent := g.node(s)
		if parent.link >= 0 {
			n.link = parent.link
		}
		n = parent
	}
	return s
}
