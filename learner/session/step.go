package session

import (
	"errors"
	"fmt"
	"strings"

	"emile.example/emile-playground/learner/oracle"
)

// A Step is one thing that the user did. It has the fields of exactly one kind.
// A new kind needs its fields, a case in Validate and, if the learner is to hear of it, one in Run.step.
type Step struct {
	// An answer by hand. The empty sentence is text.Empty.
	Sentence string `json:"sentence,omitempty"`
	Answer   string `json:"answer,omitempty" oneof:"yes no skip"`

	Target int  `json:"target,omitempty"` // so many questions left to the target grammar, or ToTheEnd
	Check  bool `json:"check,omitempty"`  // a request for more checking

	// A proposal that Expression can stand where Like does.
	Expression string `json:"expression,omitempty"`
	Like       string `json:"like,omitempty"`

	// A grouping: whether the words From up to To of the sentence Phrase belong together.
	Phrase   string `json:"phrase,omitempty"`
	From     int    `json:"from,omitempty"`
	To       int    `json:"to,omitempty"`
	Together string `json:"together,omitempty" oneof:"yes no"`
}

// ToTheEnd lets the target grammar answer until no question is left.
const ToTheEnd = -1

var answers = map[string]oracle.Answer{"yes": oracle.Yes, "no": oracle.No, "skip": oracle.Skipped}

// Validate refuses a step that is not of exactly one kind.
func (s Step) Validate() error {
	switch {
	case s == Step{Check: true}, s == Step{Target: s.Target} && (s.Target > 0 || s.Target == ToTheEnd):
		return nil
	case s == Step{Sentence: s.Sentence, Answer: s.Answer} && s.Sentence != "":
		if answers[s.Answer] == oracle.Unknown {
			return fmt.Errorf("the answer is %q, and must be yes, no or skip", s.Answer)
		}
		return checkLength("sentence", s.Sentence)
	case s == Step{Expression: s.Expression, Like: s.Like} && s.Expression != "":
		return errors.Join(checkLength("expression", s.Expression), checkLength("like", s.Like))
	case s == Step{Phrase: s.Phrase, From: s.From, To: s.To, Together: s.Together} && s.Phrase != "":
		if s.Together != "yes" && s.Together != "no" {
			return fmt.Errorf(`"together" is %q, and must be yes or no`, s.Together)
		}
		if length := len(strings.Fields(s.Phrase)); s.From < 0 || s.To > length || s.To < 2 || s.From > s.To-2 || s.To-s.From == length {
			return fmt.Errorf(`"from" %d and "to" %d must mark two or more of its %d words, but not all`, s.From, s.To, length)
		}
		return checkLength("phrase", s.Phrase)
	}
	return errors.New(`it needs one of "sentence", "target", "check", "expression" and "phrase"`)
}

func checkLength(field, phrase string) error {
	length := len(strings.Fields(phrase))
	if length == 0 {
		return fmt.Errorf("its %q has no words", field)
	}
	if length > MaxSentenceWords {
		return fmt.Errorf("the %s has %d words, over the limit of %d", field, length, MaxSentenceWords)
	}
	return nil
}
