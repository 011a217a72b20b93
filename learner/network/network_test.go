package network

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
)

// spell writes a machine as "S: 0 a 1, 1 b (2)", with accepting states in brackets.
func spell(g *grammar.Grammar, n Network) string {
	var machines []string
	for _, m := range n.Machines {
		state := func(s int) string {
			if m.Accepting[s] {
				return fmt.Sprintf("(%d)", s)
			}
			return fmt.Sprint(s)
		}
		var arcs []string
		for _, a := range m.Arcs(Classes(g)) {
			var names []string
			for _, s := range a.Symbols {
				names = append(names, g.Name(s))
			}
			arcs = append(arcs, state(a.From)+" "+strings.Join(names, "|")+" "+state(a.To))
		}
		machines = append(machines, g.Name(m.Type)+": "+strings.Join(arcs, ", "))
	}
	return strings.Join(machines, "; ")
}

func TestFlattest(t *testing.T) {
	for _, c := range []struct{ name, grammar, want string }{
		{
			"a class is one edge, and recursion a loop",
			"S -> 'the' N V\nN -> A N | 'dog' | 'cat'\nA -> 'big' | 'old'\nV -> 'runs' | 'sits'",
			"S: 0 the 1, 1 dog|cat 2, 1 A 1, 2 V (3)",
		},
		{
			"a regular language behind centre embedding is its minimal automaton",
			"S -> X S X | X S | S X | 'a' 'b' 'b'\nX -> 'a' | 'b'",
			"S: 0 a 1, 0 b 0, 1 a 1, 1 b 2, 2 a 1, 2 b (3), (3) X (3)",
		},
		{"true centre embedding stays an edge", "S -> 'a' S 'b' | 'a' 'b'", "S: 0 a 1, 1 S 2, 1 b (3), 2 b (3)"},
		{"brackets", "S -> S S | '(' S ')' |", "S: (0) ( 1, 1 S 2, 2 ) (0)"},
		{
			"a nested type keeps its machine",
			"S -> 'x' T\nT -> 'a' T 'b' | 'c'",
			"S: 0 x 1, 1 T (2); T: 0 a 1, 0 c (2), 1 T 3, 3 b (2)",
		},
	} {
		g := testkit.Grammar(t, c.grammar)
		if got := spell(g, All(g)[0]); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

// asGrammar has a nonterminal for each state, and the rules of the word classes.
func asGrammar(g *grammar.Grammar, n Network) *grammar.Grammar {
	back := &grammar.Grammar{Words: g.Words, Names: slices.Clone(g.Names)}
	for t, class := range Classes(g) {
		for _, w := range class {
			back.Rules = append(back.Rules, grammar.Rule{Left: grammar.Symbol(t), Right: []grammar.Symbol{grammar.Terminal(w)}})
		}
	}
	for _, m := range n.Machines {
		first := grammar.Symbol(len(back.Names))
		back.Rules = append(back.Rules, grammar.Rule{Left: m.Type, Right: []grammar.Symbol{first}})
		for state, accepts := range m.Accepting {
			if back.Names = append(back.Names, ""); accepts {
				back.Rules = append(back.Rules, grammar.Rule{Left: first + grammar.Symbol(state)})
			}
		}
		for _, a := range m.Arcs(Classes(g)) {
			for _, s := range a.Symbols {
				back.Rules = append(back.Rules, grammar.Rule{Left: first + grammar.Symbol(a.From), Right: []grammar.Symbol{s, first + grammar.Symbol(a.To)}})
			}
		}
	}
	return back
}

func TestEveryNetworkHasTheGrammarsLanguage(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		want, typer := testkit.Language(g, 4), describe.NewTyper(g)
		for _, n := range All(g) {
			if got := testkit.Language(asGrammar(g, n), 4); !maps.Equal(got, want) {
				t.Fatalf("%v\n%s\naccepts %v, want %v", g, spell(g, n), got, want)
			}
			for _, sentence := range testkit.Phrases(g.Words, 3) {
				derives := func(s grammar.Symbol, from, to int) bool { return slices.Contains(typer.Types(sentence[from:to]), s) }
				if _, accepted := n.Path(sentence, derives); accepted != want[g.Words.Text(sentence)] {
					t.Fatalf("%s: the path of %q is accepted: %v", spell(g, n), g.Words.Text(sentence), accepted)
				}
			}
		}
	})
}

func BenchmarkAll(b *testing.B) {
	g := testkit.Grammar(b, testkit.File(b, "john-extended/target.cfg"))
	for b.Loop() {
		All(g)
	}
}
