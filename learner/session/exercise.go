package session

import (
	"errors"
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/text"
)

// An Exercise is a sheet of problems, with a student's work on them. Package course judges it.
type Exercise struct {
	Title    string    `json:"title"`
	Problems []Problem `json:"problems"`
	Open     int       `json:"open,omitempty"` // the problem on screen
	Name     string    `json:"name,omitempty"` // the student's
	Note     string    `json:"note,omitempty"`

	// Format 1 had one problem, described here. Migrate moves these into it.
	Task   string   `json:"task,omitempty"`
	Panels []string `json:"panels,omitempty"`
}

// MaxProblems is the most problems on a sheet.
const MaxProblems = 20

// The kinds of problem.
const (
	Teach   = "teach"   // give examples and answers, until the learner has the language
	Write   = "write"   // write a grammar for a language that the task describes
	Context = "context" // find a context that only one of two expressions fits
	Guess   = "guess"   // ask about sentences of a hidden language, then write its grammar
)

// A Problem is what a teacher set, and what a student did about it.
type Problem struct {
	Kind         string        `json:"kind"`
	Title        string        `json:"title,omitempty"`
	Task         string        `json:"task,omitempty"`
	Words        text.Mode     `json:"words"`
	Markup       []text.Markup `json:"markup,omitempty"`
	Target       string        `json:"target"`
	Examples     string        `json:"examples,omitempty"`     // that the student is given
	Method       string        `json:"method,omitempty"`       // for Teach
	Panels       []string      `json:"panels,omitempty"`       // for Teach
	Expressions  []string      `json:"expressions,omitempty"`  // for Context
	MaxExamples  int           `json:"maxExamples,omitempty"`  // for Teach; 0 is no limit
	MaxQuestions int           `json:"maxQuestions,omitempty"` // for Teach and Guess; 0 is no limit

	Answer string   `json:"answer,omitempty"` // a grammar, or a context
	Asked  []string `json:"asked,omitempty"`  // for Guess
	// Work is for Teach. While the problem is open, its work is the session around the exercise.
	Work *Session `json:"work,omitempty"`
}

// Sheet returns a copy of the session's exercise in which every problem holds its own work,
// at the end of its timeline. Any other session counts as the work on one Teach problem.
func (s *Session) Sheet() *Exercise {
	sheet := Exercise{Problems: []Problem{{Kind: Teach, Words: s.Words, Markup: s.Markup, Target: s.Target, Method: s.Method}}}
	if s.Exercise != nil {
		sheet = *s.Exercise
		sheet.Problems = slices.Clone(sheet.Problems)
	}
	if open := &sheet.Problems[sheet.Open]; open.Kind == Teach {
		work := *s
		work.Exercise, work.View, open.Work = nil, nil, &work
	}
	return &sheet
}

// Validate refuses a sheet that no page could have made.
func (e *Exercise) Validate() error {
	if len(e.Problems) == 0 || len(e.Problems) > MaxProblems {
		return fmt.Errorf("the exercise has %d problems, and must have from 1 to %d", len(e.Problems), MaxProblems)
	}
	if e.Open < 0 || e.Open >= len(e.Problems) {
		return fmt.Errorf("the exercise has no problem %d to open", e.Open+1)
	}
	for i, p := range e.Problems {
		if err := p.validate(); err != nil {
			return fmt.Errorf("problem %d: %w", i+1, err)
		}
	}
	return nil
}

func (p Problem) validate() error {
	switch {
	case !slices.Contains([]string{Teach, Write, Context, Guess}, p.Kind):
		return fmt.Errorf("unknown kind %q: use teach, write, context or guess", p.Kind)
	case p.Kind == Context && len(p.Expressions) != 2:
		return errors.New(`it needs two "expressions"`)
	case p.Kind == Teach && p.Method == "":
		return errors.New(`it needs a "method"`)
	case p.Work != nil && p.Work.Exercise != nil:
		return errors.New("its work holds another exercise")
	case p.Work != nil:
		if err := p.Work.Validate(); err != nil {
			return err
		}
	}
	return errors.Join(p.Words.Check(), text.CheckMarkup(p.Markup))
}
