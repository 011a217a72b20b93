// Package session holds a user's inputs, and derives a run of a learning method from them.
// Undo, the timeline, links and recovery from a crash are all replays of those inputs.
package session

import (
	"errors"
	"fmt"
	"strconv"

	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/restructure"
	"emile.example/emile-playground/learner/text"
)

// Format is the version of links and session files. docs/formats.md describes it.
const Format = 2

// Limits on a session.
const (
	MaxSteps         = 1_000_000
	MaxSentenceWords = 3 * text.MaxWords // a context and an expression come from different examples
)

// A Session is everything that the user has put in. Its texts are as typed, faults included.
// A new field needs omitempty, and its zero value must mean what sessions without it meant.
type Session struct {
	Format      int                `json:"format"`
	Words       text.Mode          `json:"words"`
	Markup      []text.Markup      `json:"markup,omitempty"`
	Method      string             `json:"method"`
	Examples    string             `json:"examples"`
	Target      string             `json:"target,omitempty"`
	Trusting    bool               `json:"trusting,omitempty"`
	Tuning      map[string]float64 `json:"tuning,omitempty"` // by the name of a method's slider
	Restructure []string           `json:"restructure,omitempty"`
	Names       map[string]string  `json:"names,omitempty"` // by the type's key; see keys.go
	View        map[string]string  `json:"view,omitempty"`  // what is being looked at
	Exercise    *Exercise          `json:"exercise,omitempty"`
	Result      *StoredResult      `json:"result,omitempty"`
	Steps       []Step             `json:"steps,omitempty"`
}

// Validate refuses what no page or command could have made. Faults in the examples and in the
// target grammar pass, so that such a session opens and can be mended.
func (s *Session) Validate() error {
	switch {
	case s.Format > Format:
		return NewerFormat(s.Format)
	case s.Format < 1:
		return errors.New(`this is not an EMILE session: it has no "format"`)
	case len(s.Steps) > MaxSteps:
		return fmt.Errorf("there are more than %d answers; let a target grammar give them", MaxSteps)
	}
	for i, step := range s.Steps {
		if err := step.Validate(); err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	if s.Exercise != nil {
		if err := s.Exercise.Validate(); err != nil {
			return err
		}
	}
	_, unknown := registry.Find(s.Method)
	_, err := s.restructuring()
	return errors.Join(unknown, err, s.Words.Check(), text.CheckMarkup(s.Markup))
}

// NewerFormat is the error for a link or file that a later release made.
func NewerFormat(format int) error {
	return fmt.Errorf("a newer release made this (format %d, and this one reads up to %d); open it in a newer playground", format, Format)
}

// At is the number of answers that the timeline stands at, or ToTheEnd.
func (s *Session) At() int {
	if at, err := strconv.Atoi(s.View["at"]); err == nil && at >= 0 {
		return at
	}
	return ToTheEnd
}

func (s *Session) restructuring() (o restructure.Options, err error) {
	for _, name := range s.Restructure {
		switch name {
		case "hierarchy":
			o.Hierarchy = true
		case "generalise":
			o.Hierarchy, o.Generalise = true, true
		case "unfold":
			o.Unfold = true
		case "fold":
			o.Fold = true
		default:
			return o, fmt.Errorf("unknown restructuring %q: use hierarchy, generalise, unfold or fold", name)
		}
	}
	return o, nil
}
