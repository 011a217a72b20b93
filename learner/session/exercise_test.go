package session

import (
	"reflect"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
)

func TestAnExerciseOfFormat1BecomesASheet(t *testing.T) {
	s, err := ReadFile([]byte(testkit.File(t, "format-1/everything.json")))
	if err != nil {
		t.Fatal(err)
	}
	want := &Exercise{Title: "Wer liebt <wen>?", Problems: []Problem{{
		Kind: Teach, Task: "Two lines,\n\"quoted\" & plain.", Words: "natural", Target: s.Target, Examples: s.Examples,
		Method: "graph", Panels: []string{"examples", "question", "grammar"},
	}}}
	if !reflect.DeepEqual(s.Exercise, want) {
		t.Errorf("got %+v", s.Exercise)
	}
	if work := s.Sheet().Problems[0].Work; work.Exercise != nil || len(work.Steps) != 8 {
		t.Errorf("the work is %+v", work)
	}
}

func TestFaultySheetsAreRefused(t *testing.T) {
	const settings = `"format":2,"words":"formal","method":"basic"`
	for exercise, want := range map[string]string{
		`"problems":[]`: "has 0 problems",
		`"problems":[{"kind":"write","words":"formal"}],"open":1`:  "no problem 2",
		`"problems":[{"kind":"essay","words":"formal"}]`:           `problem 1: unknown kind "essay"`,
		`"problems":[{"kind":"context","words":"formal"}]`:         `two "expressions"`,
		`"problems":[{"kind":"write","words":"formal","work":{}}]`: "not an EMILE session",
		`"problems":[{"kind":"write","work":{"exercise":{}}}]`:     "another exercise",
	} {
		if _, err := ReadJSON([]byte(`{` + settings + `,"exercise":{` + exercise + `}}`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", exercise, err, want)
		}
	}
}
