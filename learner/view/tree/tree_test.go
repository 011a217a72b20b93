package tree

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
)

func TestWriting(t *testing.T) {
	for _, c := range []struct{ grammar, sentence, brackets, latex string }{
		{
			"S -> N 'walks'\nN -> 'John'", "John walks", "[S [N John] walks]",
			`[{S} [{N} [{\textit{John}}, tier=word]] [{\textit{walks}}, tier=word]]`,
		},
		{
			"S -> A_1 'a'\nA_1 ->", "a", "[S [A_1] a]",
			`[{S} [{A\_1} [{$\varepsilon$}, tier=word]] [{\textit{a}}, tier=word]]`,
		},
		{
			`S -> '][' 'a,b=c'`, `][ a,b=c`, `[S \]\[ a,b=c]`,
			`[{S} [{\textit{][}}, tier=word] [{\textit{a,b=c}}, tier=word]]`,
		},
		{
			`S -> '}\input{x}%'`, `}\input{x}%`, `[S }\\input{x}%]`,
			`[{S} [{\textit{\}\textbackslash{}input\{x\}\%}}, tier=word]]`,
		},
		{
			`S -> '^^5c$&#~--'`, `^^5c$&#~--`, `[S ^^5c$&#~--]`,
			`[{S} [{\textit{\textasciicircum{}\textasciicircum{}5c\$\&\#\textasciitilde{}-{}-{}}}, tier=word]]`,
		},
	} {
		g := testkit.Grammar(t, c.grammar)
		tree := parser.New(g).Parse(g.Words.FindAll(strings.Fields(c.sentence))).Tree(new(big.Int))
		if got := Brackets(g, tree); got != c.brackets+"\n" {
			t.Errorf("brackets of %s\n got %swant %s", c.sentence, got, c.brackets)
		}
		if got := LaTeX(g, tree); !strings.HasSuffix(got, "\\begin{forest}\n"+c.latex+"\n\\end{forest}\n") {
			t.Errorf("LaTeX of %s\n got %swant %s", c.sentence, got, c.latex)
		}
	}
}

func TestEachTreeHasOnePlace(t *testing.T) {
	const looked = 40
	testkit.Check(t, 150, func(t *rapid.T) {
		g := parser.Fit(testkit.Grammars().Draw(t, "grammar"), nil)
		p, ranked := parser.New(g), rapid.IntRange(0, 8).Draw(t, "ranked")
		for _, sentence := range testkit.Phrases(g.Words, 3) {
			order, seen := NewOrder(p.Parse(sentence), ranked), map[string]bool{}
			count := order.Forest.Count()
			for i := range looked {
				place := big.NewInt(int64(i))
				tree := order.At(place)
				if exists := count.Infinite || place.Cmp(count.N) < 0; exists != (tree != nil) || seen[key(tree)] {
					t.Fatalf("%q has %v trees, and at place %d: %v", g.Words.Text(sentence), count, i, tree)
				}
				if tree == nil {
					break
				}
				seen[key(tree)] = true
				if i < len(order.Ranked) && math.Abs(Probability(tree, g.Weights)/order.Ranked[i].Probability-1) > 1e-6 {
					t.Fatalf("%q: place %d has another probability than its rank", g.Words.Text(sentence), i)
				}
			}
		}
	})
}
