//go:build !js

package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/session"
)

func savedSession(t *testing.T, name string) *session.Session {
	t.Helper()
	data, _ := os.ReadFile(name)
	s, err := session.ReadFile(data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return s
}

type typist func() string

func (next typist) Read(buffer []byte) (int, error) { return copy(buffer, next()), nil }

func TestEachAnswerIsSavedBeforeTheNextQuestion(t *testing.T) {
	inFolder(t)
	given := 0
	person := typist(func() string {
		if saved := len(savedSession(t, "saved").Steps); saved != given {
			t.Errorf("%d answers are on disk after %d", saved, given)
		}
		given++
		return "n\n"
	})
	status := run(strings.Fields("learn --method basic --max-questions 10 --save saved sample"), console{person, io.Discard, io.Discard})
	if status != 0 || given != 10 {
		t.Errorf("status %d after %d answers", status, given)
	}
}

func TestABadSaveFailsBeforeTheFirstQuestion(t *testing.T) {
	inFolder(t)
	for command, want := range map[string]string{
		"learn --save nowhere/saved sample":                  "cannot save to nowhere/saved: no such file",
		"learn --save . sample":                              "cannot save to .",
		"learn --save ./sample sample":                       "would overwrite an input",
		"learn --save target --oracle-grammar target sample": "would overwrite an input",
	} {
		if _, errors, status := emile("n\n", strings.Fields(command)...); status != 1 || !strings.Contains(errors, want) || strings.Contains(errors, "Is this") {
			t.Errorf("%s: status %d, %s", command, status, errors)
		}
	}
}

func TestRepeatingACommandKeepsTheEarlierAnswers(t *testing.T) {
	inFolder(t)
	for _, typed := range []string{"n\nn\nn\n", "n\nn\n", "n\n"} {
		emile(typed, "learn", "--method", "basic", "--save", "saved", "sample")
	}
	for name, want := range map[string]int{"saved.1": 3, "saved.2": 2, "saved": 1} {
		if got := len(savedSession(t, name).Steps); got != want {
			t.Errorf("%s has %d answers, want %d", name, got, want)
		}
	}
}

func TestResumeKeepsTheSavedSettings(t *testing.T) {
	inFolder(t)
	emile("", strings.Fields("learn --words natural --method basic --restructure fold --oracle-grammar target --max-questions 5 --save saved sample")...)
	out, errors, _ := emile("n\n", strings.Fields("learn --resume saved --save saved --restructure none --format json sample")...)
	s := savedSession(t, "saved")
	if s.Words != "natural" || s.Method != "basic" || s.Restructure != nil || !strings.Contains(out, `"questions":6,`) {
		t.Errorf("resumed as %+v, and printed %s%s", s, out, errors)
	}
}

func TestAFinishedRunLeavesNoTemporaryFile(t *testing.T) {
	inFolder(t)
	_, _, status := emile("", "learn", "--oracle-command", truthful, "sample")
	if left, _ := os.ReadDir(os.TempDir()); status != 0 || len(left) > 0 {
		t.Errorf("status %d, and it left %v", status, left)
	}
}
