// Package testkit holds what the learner's tests share: the test data, random small grammars,
// obvious algorithms to check clever ones against, and outside tools.
package testkit

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// Path locates a file in learner/testdata, given as "thesis/40-1.txt".
func Path(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "testdata", filepath.FromSlash(name))
}

// File returns the text of a file in learner/testdata.
func File(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A Failer is a *testing.T, a *testing.B or a *rapid.T.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Grammar reads a grammar that must be well formed.
func Grammar(t Failer, source string) *grammar.Grammar {
	t.Helper()
	g, err := grammar.Read(source)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return g
}

// Sentences numbers the words of each line that has any, adding new words to the vocabulary.
func Sentences(vocabulary *words.Vocabulary, lines string) []words.Phrase {
	var sentences []words.Phrase
	for line := range strings.Lines(lines) {
		if fields := strings.Fields(line); len(fields) > 0 {
			sentences = append(sentences, vocabulary.AddAll(fields))
		}
	}
	return sentences
}

// A Case is a target grammar with samples of its language.
type Case struct {
	Name    string   // its folder, such as "toy/anbn"
	Target  string   // the grammar's text
	Samples []string // each one's text
}

// Cases returns every folder of learner/testdata that has a target.cfg, in order of name.
func Cases(t testing.TB) []Case {
	t.Helper()
	data := os.DirFS(Path(""))
	var cases []Case
	err := fs.WalkDir(data, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Base(name) != "target.cfg" {
			return err
		}
		c := Case{Name: path.Dir(name), Target: File(t, name)}
		samples, err := fs.Glob(data, c.Name+"/sample-*.txt")
		for _, sample := range samples {
			c.Samples = append(c.Samples, File(t, sample))
		}
		cases = append(cases, c)
		return err
	})
	if err != nil || len(cases) == 0 {
		t.Fatalf("found %d cases: %v", len(cases), err)
	}
	return cases
}
