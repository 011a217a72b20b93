// Package session holds a user's inputs, and derives a run of a learning method from them.
// Undo, the timeline, links and recovery from a crash are all replays of those inputs.
package session

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/restructure"
	"emile.example/emile-playground/learner/text"
)

// Format is the version of links and session files. docs/formats.md describes it.
const Format = 1

// Limits on a session.
const (
	MaxSteps         = 1_000_000
	MaxSentenceWords = 3 * text.MaxWords // a context and an expression come from different examples
)

// A Session is everything that the user has put in. Its texts are as typed, faults included.
type Session struct {
	Format      int                `json:"format"`
	Words       text.Mode          `json:"words"`
	Method      string             `json:"method"`
	Examples    string             `json:"examples"`
	Target      string             `json:"target,omitempty"`
	Trusting    bool               `json:"trusting,omitempty"`
	Tuning      map[string]float64 `json:"tuning,omitempty"` // by the name of a method's slider
	Restructure []string           `json:"restructure,omitempty"`
	Names       map[string]string  `json:"names,omitempty"` // by the type's key; see keys.go
	View        map[string]string  `json:"view,omitempty"`  // what is being looked at
	Exercise    *Exercise          `json:"exercise,omitempty"`
	Steps       []Step             `json:"steps,omitempty"`
}

// An Exercise asks a student to learn the session's target grammar.
type Exercise struct {
	Title  string   `json:"title"`
	Task   string   `json:"task"`
	Panels []string `json:"panels"`
}

// A Step is one of: an answer by hand, a stretch of answers left to the target grammar,
// or a request for more checking.
type Step struct {
	Sentence string `json:"sentence,omitempty"`
	Answer   string `json:"answer,omitempty" oneof:"yes no skip"`
	Target   int    `json:"target,omitempty"` // how many questions, or ToTheEnd
	Check    bool   `json:"check,omitempty"`
}

// ToTheEnd lets the target grammar answer until no question is left.
const ToTheEnd = -1

var answers = map[string]oracle.Answer{"yes": oracle.Yes, "no": oracle.No, "skip": oracle.Skipped}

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
	_, unknown := registry.Find(s.Method)
	_, err := s.restructuring()
	return errors.Join(unknown, err, s.Words.Check())
}

// NewerFormat is the error for a link or file that a later release made.
func NewerFormat(format int) error {
	return fmt.Errorf("a newer release made this (format %d, and this one reads up to %d); open it in a newer playground", format, Format)
}

// Validate refuses a step that is not exactly one of the three kinds.
func (s Step) Validate() error {
	length := len(strings.Fields(s.Sentence))
	switch {
	case s == Step{Check: true}, s == Step{Target: s.Target} && (s.Target > 0 || s.Target == ToTheEnd):
		return nil
	case s.Check || s.Target != 0 || length == 0:
		return errors.New(`it needs one of "sentence", "target" and "check"`)
	case answers[s.Answer] == oracle.Unknown:
		return fmt.Errorf("the answer is %q, and must be yes, no or skip", s.Answer)
	case length > MaxSentenceWords:
		return fmt.Errorf("the sentence has %d words, over the limit of %d", length, MaxSentenceWords)
	}
	return nil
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
