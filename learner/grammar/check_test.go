package grammar_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
)

func TestCheck(t *testing.T) {
	for source, want := range map[string][]string{
		"S -> a S | ε":             nil,
		"S -> Sam | Sue":           nil,
		"S -> 'a' | walks":         {"walks: walks is undefined: give it a rule, or write 'walks'"},
		"S -> a | A\nA -> a A":     {"A: A derives nothing"},
		"S -> a\nA -> B\nB -> b":   {"A: A is unreachable", "B: B is unreachable"},
		"S -> NP 'v'":              {"S: S derives nothing", "NP: NP is undefined"},
		"S -> (S) | SS | a S | ε":  nil,
		"S -> Ab\nA -> a":          nil,
		"<s> ::= a | <misspelled>": {"misspelled: misspelled is undefined"},
	} {
		findings := testkit.Grammar(t, source).Check()
		if len(findings) != len(want) {
			t.Errorf("%q: got %v, want %q", source, findings, want)
			continue
		}
		for i, f := range findings {
			if got := f.Name + ": " + f.Message; !strings.HasPrefix(got, want[i]) {
				t.Errorf("%q: got %q, want %q", source, got, want[i])
			}
		}
	}
}

func TestTargetsHaveNoMistakes(t *testing.T) {
	for _, c := range testkit.Cases(t) {
		g := testkit.Grammar(t, c.Target)
		checkRoundTrip(t, g)
		if findings := g.Check(); findings != nil {
			t.Errorf("%s: %v", c.Name, findings)
		}
	}
}

// from returns g with a new start symbol that rewrites to s.
func from(g *grammar.Grammar, s grammar.Symbol) *grammar.Grammar {
	moved := &grammar.Grammar{Words: g.Words, Names: append([]string{"Start"}, g.Names...)}
	moved.Rules = []grammar.Rule{{Right: []grammar.Symbol{s + 1}}}
	for _, r := range g.Rules {
		rule := grammar.Rule{Left: r.Left + 1}
		for _, s := range r.Right {
			if !s.IsWord() {
				s++
			}
			rule.Right = append(rule.Right, s)
		}
		moved.Rules = append(moved.Rules, rule)
	}
	return moved
}

func TestAnalysesAgainstBruteForce(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		wordless := g.MapWords(func(string) string { return "" })
		reachable := map[grammar.Symbol]bool{grammar.Start: true}
		for range g.Names {
			for _, r := range g.Rules {
				for _, s := range r.Right {
					reachable[s] = reachable[s] || reachable[r.Left]
				}
			}
		}
		for s := range grammar.Symbol(len(g.Names)) {
			got := [3]bool{g.Nullable()[s], g.Productive()[s], g.Reachable()[s]}
			want := [3]bool{testkit.Language(from(g, s), 0)[""], testkit.Language(from(wordless, s), 0)[""], reachable[s]}
			if got != want {
				t.Fatalf("%s is nullable, productive, reachable: got %v, want %v", g.Name(s), got, want)
			}
		}
	})
}
