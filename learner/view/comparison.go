package view

import (
	"errors"
	"slices"
	"time"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/session"
)

// comparisonSlice is how long one call works before it reports.
const comparisonSlice = 40 * time.Millisecond

// A Comparison sets the methods side by side, each with all its questions answered by the target grammar.
type Comparison struct {
	Working bool     `json:"working"` // ask again
	Trials  []*Trial `json:"trials"`  // in the order of registry.Methods
}

// A Trial is one method's run, as far as it has come.
type Trial struct {
	Method     string        `json:"method"`
	State      string        `json:"state" oneof:"waiting running finished refused"`
	Refusal    string        `json:"refusal"`
	Stats      session.Stats `json:"stats"`
	Evaluation *Evaluation   `json:"evaluation,omitempty"`
	Curve      []Score       `json:"curve"`
}

// A Score is how correct the grammar was after so many questions.
type Score struct {
	Questions int     `json:"questions"`
	F1        float64 `json:"f1"`
}

// A comparer runs the methods on its own copy of the session. They take turns, so that a slow one holds up no other.
type comparer struct {
	inputs    session.Session
	against   *grammar.Grammar
	reference *language.Reference
	trials    []*Trial
	turns     []*runner // the unfinished ones
}

// A runner is what a trial needs only until it is over.
type runner struct {
	*Trial
	run      *session.Run
	scoreAt  int // questions
	measured *grammar.Grammar
}

func init() { on("comparison", (*Page).comparison) }

// comparison works for a short while, going on from the last request unless the session has changed.
func (p *Page) comparison(nothing) (*Comparison, error) {
	c, begun := recall[*comparer](p, "comparison", p.session)
	if !begun {
		c = &comparer{}
		if err := c.begin(p.session); err != nil {
			return nil, err
		}
		p.note("comparison", p.session, c)
	}
	deadline := time.Now().Add(comparisonSlice)
	late := func() bool { return time.Now().After(deadline) }
	for len(c.turns) > 0 && !late() {
		r := c.turns[0]
		c.turns = slices.Delete(c.turns, 0, 1)
		if over := c.work(r, late); !over {
			c.turns = append(c.turns, r)
		}
	}
	if len(c.turns) == 0 {
		c.reference = nil
	}
	return &Comparison{Working: len(c.turns) > 0, Trials: c.trials}, nil
}

func (c *comparer) begin(s *session.Session) error {
	if s == nil {
		return errNoSession
	}
	target, err := session.ReadTarget(s.Target, s.Words, s.Markup...)
	if err != nil {
		return errors.New("the target grammar has a fault; mend it first")
	}
	if target == nil {
		return errNoTarget
	}
	*c = comparer{
		against: target, reference: language.NewReference(target),
		inputs: session.Session{Words: s.Words, Markup: s.Markup, Examples: s.Examples, Trusting: s.Trusting, Tuning: s.Tuning, Restructure: s.Restructure},
	}
	for _, m := range registry.Methods {
		t := &Trial{Method: m.Name, State: "waiting", Curve: []Score{}}
		c.trials, c.turns = append(c.trials, t), append(c.turns, &runner{Trial: t})
	}
	return nil
}

// work takes a trial towards its next score, and reports whether the trial is over.
func (c *comparer) work(t *runner, late func() bool) (over bool) {
	if t.run == nil {
		c.inputs.Method = t.Method
		run, err := session.Start(&c.inputs, c.against)
		if err != nil {
			t.State, t.Refusal = "refused", faultOf("", err).Message
			return true
		}
		t.State, t.run = "running", run
		return false
	}
	run := t.run
	arrived := run.Advance(late)
	if t.Stats.Questions = run.Answered; !arrived {
		return false
	}
	if g := run.Learned(&c.inputs).Grammar; g != t.measured {
		t.measured, t.Evaluation = g, evaluate(c.reference, g)
	}
	t.Curve = append(t.Curve, Score{run.Answered, t.Evaluation.F1})
	if _, asks := run.Learner.Next(); !asks {
		t.State, t.Stats = "finished", run.Stats(&c.inputs)
		return true
	}
	t.scoreAt = nextScore(t.scoreAt, t.measured)
	run.Edit(0, []session.Step{{Target: t.scoreAt}})
	return false
}

// nextScore takes even steps on a logarithmic axis. Scoring a large grammar costs as much as
// tens of thousands of questions, so it then takes far longer steps.
func nextScore(questions int, g *grammar.Grammar) int {
	const largeGrammar = 20_000 // symbols
	size := 0
	for _, r := range g.Rules {
		size += len(r.Right)
	}
	if size > largeGrammar {
		return max(1000, 30*questions)
	}
	return questions + 1 + questions/3
}
