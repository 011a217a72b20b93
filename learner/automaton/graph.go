// Package automaton keeps answers in a graph with words on its edges (Dörnenburg 1997, section 5.2).
//
// The graph starts as a trie of the answered sentences. An equation merges states, after which
// the graph also has answers for sentences that nobody was asked about. Such an answer is right
// whenever the equations hold in the whole language.
//
// Adding or looking up a sentence costs one binary search a word. A state takes 16 bytes.
package automaton

import (
	"slices"

	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// A State stands for prefixes that have the same continuations. Its number stays valid for the
// life of the graph: after a merge it names the merged state.
type State int32

// An Edge leads to another state by one word.
type Edge struct {
	Word words.Word
	To   State
}

// A Graph is a deterministic automaton, possibly with cycles, whose states may hold an answer.
// Even reading it shortens internal links, so it is not safe for concurrent use.
type Graph struct {
	chunks  []*[chunkSize]node // growing never copies the states
	fans    [][]Edge           // the edges of each state that has several, in order of word
	created State
	live    int
}

const chunkSize = 1 << 10

// Most states lie on the tail of a single sentence, so a node has room for exactly one edge.
type node struct {
	link    int32   // the state it merged into or, while it lives, minus the size of its class
	edge    [1]Edge // when fanned, edge[0].To is an index into Graph.fans
	degree  uint8   // 0, 1 or fanned
	answers uint8   // a set of oracle.Answer
}

const (
	fanned   = 2
	yesAndNo = 1<<oracle.Yes | 1<<oracle.No
)

// New returns a graph that has only its root.
func New() *Graph {
	g := &Graph{}
	g.newState()
	return g
}

// Root is the state of the empty prefix.
func (g *Graph) Root() State { return 0 }

// Len is the number of states, counting merged ones once.
func (g *Graph) Len() int { return g.live }

// Merged is the number of trie states that a state stands for.
func (g *Graph) Merged(s State) int { return int(-g.node(g.Find(s)).link) }

// Add records an answer, and returns the state where the sentence ends.
func (g *Graph) Add(sentence words.Phrase, answer oracle.Answer) State {
	end := g.extend(g.Root(), sentence)
	g.node(end).answers |= 1 << answer
	return end
}

// Lookup returns the answer at the end of a sentence's path, or Unknown if it has none.
func (g *Graph) Lookup(sentence words.Phrase) oracle.Answer {
	if end, ok := g.Walk(g.Root(), sentence); ok {
		return g.Answer(end)
	}
	return oracle.Unknown
}

// Answer is what a state says of the sentences that end in it. Yes and No outrank Skipped,
// and erase each other.
func (g *Graph) Answer(s State) oracle.Answer {
	if g.Contradicted(s) {
		return oracle.Unknown
	}
	answers := g.node(g.Find(s)).answers
	for answer := oracle.Yes; answer <= oracle.Skipped; answer++ {
		if answers&(1<<answer) != 0 {
			return answer
		}
	}
	return oracle.Unknown
}

// Contradicted reports whether both an accepted and a rejected sentence end in a state,
// which shows that an equation or an answer is wrong.
func (g *Graph) Contradicted(s State) bool { return g.node(g.Find(s)).answers&yesAndNo == yesAndNo }

// Step follows one edge.
func (g *Graph) Step(s State, w words.Word) (State, bool) {
	return g.Walk(s, words.Phrase{w})
}

// Walk follows the edges that spell a phrase.
func (g *Graph) Walk(s State, p words.Phrase) (State, bool) {
	end, rest := g.follow(g.Find(s), p)
	return end, len(rest) == 0
}

// Edges lists the edges that leave a state, in order of word number.
func (g *Graph) Edges(s State) []Edge {
	edges := slices.Clone(g.edges(g.node(g.Find(s))))
	for i := range edges {
		edges[i].To = g.Find(edges[i].To)
	}
	return edges
}

// follow walks from a live state as far as there are edges, and returns the words left over.
func (g *Graph) follow(s State, p words.Phrase) (State, words.Phrase) {
	for i, w := range p {
		edges := g.edges(g.node(s))
		at, found := search(edges, w)
		if !found {
			return s, p[i:]
		}
		s = g.Find(edges[at].To)
	}
	return s, nil
}

// extend walks from a live state, and creates the part of the path that is missing.
func (g *Graph) extend(s State, p words.Phrase) State {
	s, rest := g.follow(s, p)
	for _, w := range rest {
		next := g.newState()
		g.addEdge(g.node(s), Edge{w, next})
		s = next
	}
	return s
}

func (g *Graph) node(s State) *node { return &g.chunks[uint32(s)/chunkSize][uint32(s)%chunkSize] }

func (g *Graph) newState() State {
	s := g.created
	if s%chunkSize == 0 {
		g.chunks = append(g.chunks, new([chunkSize]node))
	}
	g.node(s).link = -1
	g.created++
	g.live++
	return s
}

func (g *Graph) edges(n *node) []Edge {
	if n.degree == fanned {
		return g.fans[n.edge[0].To]
	}
	return n.edge[:n.degree]
}

// addEdge needs a word that the node has no edge for.
func (g *Graph) addEdge(n *node, e Edge) {
	switch n.degree {
	case 0:
		n.degree, n.edge[0] = 1, e
		return
	case 1:
		g.fans = append(g.fans, append(make([]Edge, 0, 4), n.edge[0]))
		n.degree, n.edge[0].To = fanned, State(len(g.fans)-1)
	}
	fan := &g.fans[n.edge[0].To]
	at, _ := search(*fan, e.Word)
	*fan = slices.Insert(*fan, at, e)
}

// search is slices.BinarySearchFunc without a call for each comparison.
func search(edges []Edge, w words.Word) (at int, found bool) {
	for end := len(edges); at < end; {
		if middle := (at + end) >> 1; edges[middle].Word < w {
			at = middle + 1
		} else {
			end = middle
		}
	}
	return at, at < len(edges) && edges[at].Word == w
}
