// Package runs replays sessions for the tests of views.
package runs

import (
	"testing"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// After returns the run of well-formed examples after some steps.
func After(t testing.TB, method, examples, target string, steps ...session.Step) *session.Run {
	t.Helper()
	s := &session.Session{Format: session.Format, Words: text.Formal, Method: method, Examples: examples, Steps: steps}
	g, err := session.ReadTarget(target, s.Words)
	if err != nil {
		t.Fatal(err)
	}
	run, err := session.Start(s, g)
	if err != nil {
		t.Fatal(err)
	}
	run.Finish()
	return run
}
