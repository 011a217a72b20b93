package testkit

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// Check is rapid.Check with a fixed seed and a number of cases. The flags -rapid.seed
// and -rapid.checks override them.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	settings := map[string]string{"rapid.seed": "1997", "rapid.checks": strconv.Itoa(cases), "rapid.nofailfile": "true"}
	flag.Visit(func(given *flag.Flag) { delete(settings, given.Name) })
	for name, value := range settings {
		setting := flag.Lookup(name).Value
		before := setting.String()
		if err := setting.Set(value); err != nil {
			t.Fatal(err)
		}
		defer func() { _ = setting.Set(before) }()
	}
	rapid.Check(t, property)
}

// Grammars draws grammars over the words a and b, with up to four nonterminals. Empty rules,
// unit cycles, left recursion and useless symbols are all common.
func Grammars() *rapid.Generator[*grammar.Grammar] {
	return rapid.Custom(func(t *rapid.T) *grammar.Grammar {
		g := &grammar.Grammar{Words: &words.Vocabulary{}}
		g.Words.AddAll([]string{"a", "b"})
		g.Names = []string{"S", "A", "B", "C"}[:rapid.IntRange(1, 4).Draw(t, "names")]
		symbols := []grammar.Symbol{grammar.Terminal(0), grammar.Terminal(1)}
		for s := range g.Names {
			symbols = append(symbols, grammar.Symbol(s))
		}
		// rapid favours small numbers, which would leave most nonterminals unused.
		symbol := rapid.SampledFrom(rapid.Permutation(symbols).Draw(t, "order"))
		for left := range g.Names {
			var rights [][]grammar.Symbol
			for range rapid.SampledFrom([]int{3, 2, 4, 1, 5, 0}).Draw(t, "rules") {
				length := rapid.SampledFrom([]int{2, 1, 1, 3, 0, 4}).Draw(t, "length")
				right := rapid.SliceOfN(symbol, length, length).Draw(t, "right")
				if !slices.ContainsFunc(rights, func(r []grammar.Symbol) bool { return slices.Equal(r, right) }) {
					rights = append(rights, right)
					g.Rules = append(g.Rules, grammar.Rule{Left: grammar.Symbol(left), Right: right})
				}
			}
		}
		return g
	})
}
