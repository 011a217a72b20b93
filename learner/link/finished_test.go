package link

import (
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/session"
)

// These sessions were finished in the release that wrote format 1, which stored no results.
// Each must still open with its language and its user's names, without one more answer.
// They are never regenerated.
func TestFinishedFormat1SessionsKeepTheirResults(t *testing.T) {
	for line := range strings.Lines(testkit.File(t, "format-1-finished/sessions.jsonl")) {
		var was struct {
			Name, Link, Grammar string
			Types               map[string][]string // the first members, by the user's name
		}
		if err := json.Unmarshal([]byte(line), &was); err != nil {
			t.Fatal(err)
		}
		t.Run(was.Name, func(t *testing.T) {
			s, err := Decode(was.Link)
			if err != nil {
				t.Fatal(err)
			}
			now, err := s.Outcome()
			if err != nil {
				t.Fatal(err)
			}
			if c := language.Compare(now.Grammar, testkit.Grammar(t, was.Grammar)); c.Missing+c.Extra > 0 {
				t.Fatalf("it has lost %q and gained %q:\n%s", c.ShortestMissing, c.ShortestExtra, now.Grammar)
			}
			checkNames(t, now.Grammar, was.Types)
		})
	}
}

// checkNames wants each name on a type that has the member by which format 1 kept it. A name may go
// unused only if every such type bears another of the user's names.
func checkNames(t *testing.T, g *grammar.Grammar, types map[string][]string) {
	typer := describe.NewTyper(g)
	for name, members := range types {
		var fitting []string
		for _, owner := range typer.Types(g.Words.FindAll(strings.Fields(members[0]))) {
			if owner != grammar.Start {
				fitting = append(fitting, g.Names[owner])
			}
		}
		free := slices.ContainsFunc(fitting, func(other string) bool { return types[other] == nil })
		if !slices.Contains(fitting, name) && free {
			t.Errorf("%s had the member %q, which now belongs to %v:\n%s", name, members[0], fitting, g)
		}
	}
}

// This release's own link, which is never regenerated either.
func TestFormat2(t *testing.T) {
	s, err := Decode(testkit.File(t, "format-2/stored.link"))
	if err != nil {
		t.Fatal(err)
	}
	saved, err := session.ReadFile([]byte(testkit.File(t, "format-2/stored.json")))
	if err != nil || !slices.Equal(saved.Steps, s.Steps) || saved.Result.Grammar != s.Result.Grammar {
		t.Fatalf("the file has %+v, %v; the link %+v", saved, err, s)
	}
	if now, err := s.Outcome(); err != nil || now.Grammar.String() != s.Result.Grammar || s.WithResult(nil, nil).Result == nil {
		t.Errorf("the stored result no longer counts: %v", err)
	}
}
