package session

import (
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
)

const head = `{"format":1,"words":"formal","method":"basic","examples":"a b"`

var faultyFiles = []struct{ file, want string }{
	{"a b c", "1:1: this is not a session file"},
	{"{}", `it has no "format"`},
	{head, "1:63: the session is cut short"},
	{"{\n\"format\": 1,\n\"words\" 3}", "3:9: the session is damaged"},
	{`{"format":3,"steps":"otherwise"}`, "a newer release made this"},
	{head + `,"view":` + strings.Repeat("[", 9000), "nested more than 16 levels"},
	{head + `,"steps":[{"sentence":"a","answer":"maybe"}]}`, `step 1: the answer is "maybe"`},
	{head + `,"steps":[{"target":2},{"target":-2}]}`, "step 2: it needs one of"},
	{head + `,"restructure":["shake"]}`, `unknown restructuring "shake"`},
	{strings.Replace(head, "basic", "magic", 1) + "}", `unknown method "magic"`},
}

func TestFaultyFiles(t *testing.T) {
	for _, c := range faultyFiles {
		if _, err := ReadFile([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.70s: got %v, want %s", c.file, err, c.want)
		}
	}
}

func FuzzReadFile(f *testing.F) {
	f.Add([]byte(testkit.File(f, "format-1/everything.json")))
	f.Add([]byte("\ufeff" + head + "}\r\n"))
	for _, c := range faultyFiles {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := ReadFile(data)
		if err != nil || len(s.Examples) > 60 {
			return
		}
		target, _ := ReadTarget(s.Target, s.Words)
		if r, err := Start(s, target); err == nil {
			r.Advance(func() bool { return true })
			if len(r.Learned(s).Grammar.Rules) == 0 {
				t.Error("a run has no grammar")
			}
		}
	})
}
