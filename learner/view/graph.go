package view

import (
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/view/graph"
	"emile.example/emile-playground/learner/words"
)

// Graph is what the answer graph's panel shows.
type Graph struct {
	Scene         *graph.Scene `json:"scene"`
	Equations     [][2]string  `json:"equations"`
	EquationCount int          `json:"equationCount"`
	Refuted       int          `json:"refuted"`  // equations left out because the answers contradict them
	Witness       string       `json:"witness"`  // the real answer behind the pinned sentence
	Pending       int          `json:"pending"`  // answers not read yet: ask again
	Unlisted      int          `json:"unlisted"` // answers that the graph lacks for good
}

type graphQuery struct {
	Rows      int       `json:"rows"`
	Apart     bool      `json:"apart"` // leave the states unmerged
	Open      []string  `json:"open"`
	Equations int       `json:"equations"`
	Selection Selection `json:"selection"`
}

// Limits on a drawing, in branches side by side.
const (
	maxGraphRows = 50
	maxDotRows   = 2000
)

// graphView is what the panel's routes remember.
type graphView struct {
	*Page
	store     graph.Store
	explained explained
	witness   string
}

// explained is all that a witness depends on.
type explained struct {
	answersSoFar
	sentence string
}

func graphRoutes(p *Page) routes {
	g, l := &graphView{Page: p}, &latticeView{Page: p}
	return routes{
		"graph":         ofRun(p, g.graph),
		"graphDot":      ofRun(p, g.dot),
		"inferred":      ofRun(p, p.inferred),
		"restructuring": ofRun(p, p.restructuring),
		"lattice":       ofRun(p, l.lattice),
		"latticeDot":    ofRun(p, l.dot),
	}
}

func (g *graphView) graph(q graphQuery) (*Graph, error) {
	answers := g.store.Update(g.run, q.Apart)
	focus := graph.Focus{
		Rows: min(max(q.Rows, 2), maxGraphRows), Open: q.Open,
		Pinned: q.Selection.Sentence, Witness: g.witnessOf(q.Selection.Sentence),
	}
	if question, waiting := g.run.Learner.Next(); waiting {
		focus.Question = g.run.Sample.Words.Text(question.Sentence)
	}
	v := &Graph{Scene: answers.Scene(focus), EquationCount: len(answers.Equations), Witness: focus.Witness, Pending: answers.Pending}
	v.Refuted = answers.Refuted
	v.Equations = each(first(answers.Equations, q.Equations), g.equation)
	if !g.run.Method.Infers || q.Apart {
		v.Unlisted = g.run.Log.Unlisted
	}
	members, sentences := g.selected(q.Selection)
	for _, member := range first(members, 200) {
		v.Scene.LightMember(g.run.Sample.Words.Names(member), sentences)
	}
	return v, nil
}

// selected lists the expressions of a selection, which for the start symbol are whole sentences.
func (p *Page) selected(s Selection) (members []words.Phrase, sentences bool) {
	switch {
	case s.Expression != "":
		return []words.Phrase{p.phrase(s.Expression), p.phrase(s.Other)}, s.Type == 0
	case s.Type < 0:
		return nil, false
	case s.Type == 0:
		return p.run.Accepted(), true
	}
	if types := p.run.Learner.Result().Types; s.Type <= len(types) {
		members = types[s.Type-1].Members
	}
	return members, false
}

// witnessOf remembers its search, since pointing at types asks for the graph again and again.
func (g *graphView) witnessOf(sentence string) string {
	if now := (explained{answersSoFar{g.run.Learner, g.run.Log.Len()}, sentence}); now != g.explained {
		g.explained, g.witness = now, ""
		if learner, ok := g.run.Learner.(method.Inferrer); ok && g.phrase(sentence) != nil {
			inference, _ := learner.Explain(g.phrase(sentence))
			g.witness = g.run.Sample.Words.Text(inference.Witness)
		}
	}
	return g.witness
}

func (g *graphView) dot(q graphQuery) (string, error) {
	answers := g.store.Update(g.run, q.Apart)
	for answers.Pending > 0 {
		answers = g.store.Update(g.run, q.Apart)
	}
	return answers.Scene(graph.Focus{Rows: maxDotRows, Open: q.Open}).Dot(), nil
}
