package graph

// A method that learns its grammar first keeps no graph, and its equations only say that two expressions have one type.
// They need not be interchangeable everywhere: in arithmetic "x" and "x + x" are both sums. So an
// equation merges states only if no accepted sentence then ends with a rejected one.
//
// Such a method also takes equations back, so the graph is made afresh after each answer, and once more
// for each refuted equation. It asks hundreds of questions where the others ask hundreds of thousands.

import (
	"slices"

	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/session"
)

// A merging is the answers of such a method, merged by the equations that they allow.
type merging struct {
	revision  int // of the run
	graph     *automaton.Graph
	equations []method.Equation
	refuted   int
}

func (m *merging) update(run *session.Run) {
	if m.graph != nil && m.revision == run.Revision() {
		return
	}
	*m = merging{revision: run.Revision()}
	accepted := m.rebuild(run)
	for _, e := range run.Learner.Result().Equations {
		m.graph.Equate(e.Expression, e.Representative)
		if slices.ContainsFunc(accepted, m.graph.Contradicted) {
			m.refuted++
			m.rebuild(run)
		} else {
			m.equations = append(m.equations, e)
		}
	}
}

// rebuild applies the equations kept so far, and returns the states of the accepted sentences.
func (m *merging) rebuild(run *session.Run) (accepted []automaton.State) {
	m.graph = trieOf(run.Sample.Examples)
	addAnswers(m.graph, &run.Log, 0, run.Log.Len())
	for _, sentence := range run.Accepted() {
		end, _ := m.graph.Walk(m.graph.Root(), sentence)
		accepted = append(accepted, end)
	}
	for _, e := range m.equations {
		m.graph.Equate(e.Expression, e.Representative)
	}
	return accepted
}
