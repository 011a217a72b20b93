package describe

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
)

func unnamed(g *grammar.Grammar) *grammar.Grammar { return g.WithNames(make([]string, len(g.Names))) }

func TestResult(t *testing.T) {
	for source, want := range map[string]string{
		"S -> N V; N -> P | 'the' 'man'; P -> 'john' | 'mary'; V -> 'walks' | 'sees' N": "" +
			"[the man]: john, mary, the man in _ walks; john/mary: john, mary in _ walks; " +
			"[sees john]: walks, sees john, sees mary, sees the man in john _; [the man] < john/mary",
		"S -> A; A -> 'a' A | ; B -> B": "[a a]: a, a a, ε… in _; Nothing: ",
	} {
		r := Result(unnamed(testkit.Grammar(t, strings.ReplaceAll(source, "; ", "\n"))), false)
		g, got := r.Grammar, []string{}
		for i, typ := range r.Types {
			var members []string
			for _, member := range typ.Members {
				if members = append(members, g.Words.Text(member)); len(member) == 0 {
					members[len(members)-1] = "ε"
				}
			}
			line := g.Names[i+1] + ": " + strings.Join(members, ", ")
			if typ.More {
				line += "…"
			}
			if len(typ.Contexts) > 0 {
				line += " in " + g.Words.ContextText(typ.Contexts[0])
			}
			got = append(got, line)
		}
		for _, i := range r.Inclusions() {
			got = append(got, g.Names[i.Narrow+1]+" < "+g.Names[i.Wide+1])
		}
		if got := strings.Join(got, "; "); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", source, got, want)
		}
	}
}

func TestMembersFitTheirContexts(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		p, typer := parser.New(g), NewTyper(g)
		for i, typ := range Result(unnamed(g), false).Types {
			if (len(typ.Members) > 0) != g.Productive()[i+1] {
				t.Fatalf("%s has the members %v in\n%s", g.Names[i+1], typ.Members, g)
			}
			for _, member := range typ.Members {
				if !slices.Contains(typer.Types(member), grammar.Symbol(i+1)) {
					t.Fatalf("%q is no %s in\n%s", g.Words.Text(member), g.Names[i+1], g)
				}
				for _, c := range typ.Contexts {
					if !p.Accepts(c.Fill(nil, member)) {
						t.Fatalf("%q does not fit %q in\n%s", g.Words.Text(member), g.Words.ContextText(c), g)
					}
				}
			}
		}
	})
}

func TestPredictionsAgreeWithParsingEachCell(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		// The word c stands wherever a is listed alone, which often makes the two one kind.
		a, c := grammar.Terminal(g.Words.Add("a")), grammar.Terminal(g.Words.Add("c"))
		for _, r := range slices.Clone(g.Rules) {
			if slices.Equal(r.Right, []grammar.Symbol{a}) {
				g.Rules = append(g.Rules, grammar.Rule{Left: r.Left, Right: []grammar.Symbol{c}})
			}
		}
		m, p := NewMatrix(method.Sample{Words: g.Words, Examples: testkit.Phrases(g.Words, 3)}), parser.New(g)
		m.Show(Result(g, false), nil, nil)
		for column, expression := range m.expressions {
			for row, r := range m.rows {
				if sentence := r.Context.Fill(nil, expression); m.predictions().fits(row, column) != p.Accepts(sentence) {
					t.Fatalf("%q is predicted wrongly in\n%s", g.Words.Text(sentence), g)
				}
			}
		}
	})
}

func TestMatrixTellsAnswersFromPredictions(t *testing.T) {
	g := testkit.Grammar(t, "S -> N V\nN -> 'john' | 'mary'\nV -> 'walks'")
	say := func(sentence string, answer oracle.Answer) method.Answered {
		return method.Answered{Sentence: g.Words.AddAll(strings.Fields(sentence)), Answer: answer}
	}
	sample := method.Sample{Words: g.Words, Examples: testkit.Sentences(g.Words, "john walks\nmary sings")}
	m := NewMatrix(sample).Show(Result(g, false), []method.Answered{
		say("john sings", oracle.No), say("john sings", oracle.Skipped), say("john walks", oracle.No), say("john john", oracle.Skipped),
	}, nil)
	got := map[string][]method.Cell{}
	for row, r := range m.Rows() {
		for column, c := range m.Columns() {
			sentence := g.Words.Text(r.Context.Fill(nil, c.Expression))
			got[sentence] = append(got[sentence], m.Cell(row, column))
		}
	}
	for sentence, want := range map[string][]method.Cell{
		"john sings": {method.AnsweredNo, method.KnownNo}, "john walks": {method.Example}, "john john": {method.SkippedCell},
		"mary walks": {method.InferredYes}, "mary mary": {method.InferredNo},
	} {
		if states := slices.Compact(slices.Sorted(slices.Values(got[sentence]))); !slices.Equal(states, want) {
			t.Errorf("%q has the states %v, want %v", sentence, states, want)
		}
	}
}

// BenchmarkClick is the work of one click on a grammar with 600 words.
func BenchmarkClick(b *testing.B) {
	source, examples := "S -> NP VP\nNP -> 'the' N | NP 'of' NP\nN -> A N\nVP -> V NP\n", ""
	for i := range 200 {
		source += fmt.Sprintf("N -> 'n%d'\nA -> 'a%[1]d'\nV -> 'v%[1]d'\n", i)
		examples += fmt.Sprintf("the a%d n%[1]d v%[1]d the n%d\n", i, i/2)
	}
	g := unnamed(testkit.Grammar(b, source))
	m := NewMatrix(method.Sample{Words: g.Words, Examples: testkit.Sentences(g.Words, examples)})
	for b.Loop() {
		result := Result(g, true)
		m.Show(result, nil, nil)
		for _, t := range result.Types {
			m.Fitting(slices.IndexFunc(m.Columns(), func(c method.Column) bool { return slices.Equal(c.Expression, t.Members[0]) }))
		}
	}
}
