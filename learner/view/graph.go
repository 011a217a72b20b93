package view

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/view/graph"
	"emile.example/emile-playground/learner/words"
)

// Graph is what the answer graph's panel shows.
type Graph struct {
	Scene         graph.Scene `json:"scene"`
	Equations     [][2]string `json:"equations"`
	EquationCount int         `json:"equationCount"`
	Refuted       int         `json:"refuted"`  // equations left out because the answers contradict them
	Witness       string      `json:"witness"`  // the real answer behind the pinned sentence
	Pending       int         `json:"pending"`  // answers not read yet: ask again
	Unlisted      int         `json:"unlisted"` // answers that the graph lacks for good
}

type graphQuery struct {
	Rows      int       `json:"rows"`
	Apart     bool      `json:"apart"` // leave the states unmerged
	Open      []string  `json:"open"`
	Equations int       `json:"equations,omitempty"`
	Selection Selection `json:"selection,omitempty"`
}

// Limits on a drawing, in branches side by side.
const (
	maxGraphRows = 50
	maxDotRows   = 2000
)

func init() {
	onRun("graph", (*Page).graph)
	onRun("graphDot", (*Page).graphDot)
	onRun("inferred", (*Page).inferred)
}

// answerGraph reads more of the run's answers. Going back in a run replaces its learner, and so the store.
func (p *Page) answerGraph(apart bool) *graph.Answers {
	return remember(p, "graph", p.run.Learner, func() *graph.Store { return &graph.Store{} }).Update(p.run, apart)
}

func (p *Page) graph(q graphQuery) (*Graph, error) {
	answers := p.answerGraph(q.Apart)
	focus := graph.Focus{
		Rows: min(max(q.Rows, 2), maxGraphRows), Open: q.Open,
		Pinned: q.Selection.Sentence, Witness: p.witnessOf(q.Selection.Sentence),
	}
	if question, waiting := p.run.Learner.Next(); waiting {
		focus.Question = p.run.Sample.Words.Text(question.Sentence)
	}
	v := &Graph{Scene: *answers.Scene(focus), EquationCount: len(answers.Equations), Witness: focus.Witness, Pending: answers.Pending}
	v.Refuted = answers.Refuted
	v.Equations = each(first(answers.Equations, q.Equations), p.equation)
	if !p.run.Method.Infers || q.Apart {
		v.Unlisted = p.run.Log.Unlisted
	}
	members, sentences := p.selected(q.Selection)
	for _, member := range first(members, 200) {
		v.Scene.LightMember(p.run.Sample.Words.Names(member), sentences)
	}
	return v, nil
}

// selected lists the expressions of a selection, which for the start symbol are whole sentences.
func (p *Page) selected(s Selection) (members []words.Phrase, sentences bool) {
	t, present := p.selectedType(s)
	if sentences = present && t == grammar.Start; s.Expression != "" {
		return []words.Phrase{p.phrase(s.Expression), p.phrase(s.Other)}, sentences
	}
	if present {
		members = p.members(t)
	}
	return members, sentences
}

// witnessOf remembers its search, since pointing at types asks for the graph again and again.
func (p *Page) witnessOf(sentence string) string {
	return remember(p, "witness", both(p.run.Revision(), sentence), func() string {
		var inference method.Inference
		if learner, ok := p.run.Learner.(method.Inferrer); ok && p.phrase(sentence) != nil {
			inference, _ = learner.Explain(p.phrase(sentence))
		}
		return p.run.Sample.Words.Text(inference.Witness)
	})
}

func (p *Page) graphDot(q graphQuery) (string, error) {
	answers := p.answerGraph(q.Apart)
	for answers.Pending > 0 {
		answers = p.answerGraph(q.Apart)
	}
	return answers.Scene(graph.Focus{Rows: maxDotRows, Open: q.Open}).Dot(), nil
}
