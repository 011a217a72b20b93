package view

import (
	"errors"
	"slices"
	"time"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/session"
)

// comparisonSlice is how long one call works before it reports.
const comparisonSlice = 40 * time.Millisecond

// A Comparison sets the methods side by side, each with all its questions answered by the target grammar.
type Comparison struct {
	Working bool     `json:"working"` // ask again
	Trials  []*Trial `json:"trials"`  // in the order of session.Methods
}

// A Trial is one method's run, as far as it has come.
type Trial struct {
	Method     string        `json:"method"`
	State      string        `json:"state"` // waiting, running, finished or refused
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

// A comparer runs one method at a time, on its own copy of the session.
type comparer struct {
	*Page
	inputs    session.Session
	against   *grammar.Grammar
	reference *language.Reference
	trials    []*Trial
	waiting   []*Trial // the last is next, so that the methods with few questions report first

	running  *session.Run
	scoreAt  int // questions
	measured *grammar.Grammar
}

type comparisonQuery struct {
	Start bool `json:"start"` // drop a comparison that was begun
}

func (c *comparer) comparison(q comparisonQuery) (*Comparison, error) {
	if q.Start || c.trials == nil {
		if err := c.begin(); err != nil {
			return nil, err
		}
	}
	deadline := time.Now().Add(comparisonSlice)
	late := func() bool { return time.Now().After(deadline) }
	for len(c.waiting) > 0 && !late() {
		if over := c.work(c.waiting[len(c.waiting)-1], late); over {
			c.waiting, c.running, c.measured = c.waiting[:len(c.waiting)-1], nil, nil
		}
	}
	if len(c.waiting) == 0 {
		c.reference = nil
	}
	return &Comparison{Working: len(c.waiting) > 0, Trials: c.trials}, nil
}

func (c *comparer) begin() error {
	s := c.session
	if s == nil {
		return errNoSession
	}
	target, err := session.ReadTarget(s.Target, s.Words)
	if err != nil {
		return errors.New("the target grammar has a fault; mend it first")
	}
	if target == nil {
		return errNoTarget
	}
	*c = comparer{
		Page: c.Page, against: target, reference: language.NewReference(target),
		inputs: session.Session{Words: s.Words, Examples: s.Examples, Trusting: s.Trusting, Restructure: s.Restructure},
	}
	for _, method := range session.Methods {
		c.trials = append(c.trials, &Trial{Method: method, State: "waiting", Curve: []Score{}})
	}
	c.waiting = slices.Clone(c.trials)
	return nil
}

// work takes a trial towards its next score, and reports whether the trial is over.
func (c *comparer) work(t *Trial, late func() bool) (over bool) {
	if c.running == nil {
		c.inputs.Method = t.Method
		run, err := session.Start(&c.inputs, c.against)
		if err != nil {
			t.State, t.Refusal = "refused", err.Error()
			return true
		}
		t.State, c.running, c.scoreAt = "running", run, 0
		return false
	}
	run := c.running
	arrived := run.Advance(late)
	if t.Stats.Questions = run.Answered; !arrived {
		return false
	}
	if g := run.Learned(&c.inputs).Grammar; g != c.measured {
		c.measured, t.Evaluation = g, evaluate(c.reference, g)
	}
	t.Curve = append(t.Curve, Score{run.Answered, t.Evaluation.F1})
	if _, asks := run.Learner.Next(); !asks {
		t.State, t.Stats = "finished", run.Stats(&c.inputs)
		return true
	}
	c.scoreAt += 1 + c.scoreAt/3 // even steps on a logarithmic axis
	run.Edit(0, []session.Step{{Target: c.scoreAt}})
	return false
}
