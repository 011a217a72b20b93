// Package graph prepares the answer graph (Dörnenburg 1997, section 5.2.1) for drawing: it keeps a
// graph for the methods that have none, chooses the part to show, and writes it for Graphviz.
package graph

import (
	"slices"

	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/words"
)

// batch is how many answers one call adds to a trie, so that a long run never holds up a click.
const batch = 10_000

// maxAccepted bounds the accepted sentences that are offered for drawing.
const maxAccepted = 2000

// A Store follows a run forwards, reading each answer once. The zero value is ready.
type Store struct {
	accepted []words.Phrase
	scanned  int // answers searched for accepted ones

	trie  *automaton.Graph
	added int // answers in the trie

	merged merging
}

// A grapher is the learner of a method that infers.
type grapher interface{ Graph() *automaton.Graph }

// Answers are a graph and the sentences behind it.
type Answers struct {
	Graph     *automaton.Graph
	Equations []method.Equation // those that merge states in this method
	Refuted   int               // further equations, which the answers contradict
	Pending   int               // answers that the graph still lacks: call Update again

	words    *words.Vocabulary
	accepted []words.Phrase
	log      *session.Log
}

// Update returns the run's answers, as a trie if apart is set or the method merges no states.
func (s *Store) Update(run *session.Run, apart bool) *Answers {
	if s.accepted == nil {
		s.accepted = slices.Clone(run.Sample.Examples)
	}
	log := &run.Log
	for ; s.scanned < log.Len() && len(s.accepted) < maxAccepted; s.scanned++ {
		if sentence, answer, _ := log.At(s.scanned); answer == oracle.Yes {
			s.accepted = append(s.accepted, sentence)
		}
	}
	a := &Answers{words: run.Sample.Words, accepted: s.accepted, log: log}
	if run.Method.Predicts {
		s.merged.update(run)
		a.Graph, a.Equations, a.Refuted = s.merged.graph, s.merged.equations, s.merged.refuted
	} else if run.Method.Infers {
		a.Graph, a.Equations = run.Learner.(grapher).Graph(), run.Learner.Result().Equations
	}
	if apart || a.Graph == nil {
		a.Graph = s.growTrie(run)
		a.Pending = log.Len() - s.added
	}
	return a
}

func (s *Store) growTrie(run *session.Run) *automaton.Graph {
	if s.trie == nil {
		s.trie = trieOf(run.Sample.Examples)
	}
	end := min(run.Log.Len(), s.added+batch)
	addAnswers(s.trie, &run.Log, s.added, end)
	s.added = end
	return s.trie
}

func trieOf(examples []words.Phrase) *automaton.Graph {
	g := automaton.New()
	for _, example := range examples {
		g.Add(example, oracle.Yes)
	}
	return g
}

func addAnswers(g *automaton.Graph, log *session.Log, from, to int) {
	for i := from; i < to; i++ {
		sentence, answer, _ := log.At(i)
		g.Add(sentence, answer)
	}
}
