package parser_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func TestRanked(t *testing.T) {
	for _, test := range []struct{ grammar, sentence, want string }{
		{"S -> A [0.2] | B [0.8]\nA -> a\nB -> a", "a", "0.8 (S (B a)); 0.2 (S (A a))"},
		{"S -> A [0] | B [1]\nA -> a\nB -> a", "a", "1 (S (B a)); 0 (S (A a))"},
		{"S -> S | a", "a", "0.5 (S a); 0.25 (S (S a)); 0.125 (S (S (S a)))"},
		{"S -> S [1] | a [0]", "a", "0 (S a); 0 (S (S a)); 0 (S (S (S a)))"},
		{"S -> ε", "", "1 (S)"},
		{"S -> a", "b", ""},
	} {
		g, _, f := parse(t, test.grammar, test.sentence)
		var ranked []string
		for _, s := range f.Ranked(3) {
			ranked = append(ranked, fmt.Sprint(s.Probability, " ", brackets(g, s.Tree)))
		}
		if got := strings.Join(ranked, "; "); got != test.want {
			t.Errorf("%q: got %s, want %s", test.grammar, got, test.want)
		}
	}
}

func probability(weights []float64, rules []int) float64 {
	product := 1.0
	for _, i := range rules {
		product *= weights[i]
	}
	return product
}

func TestRankedAgainstBruteForce(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		g.Weights = rapid.SliceOfN(rapid.SampledFrom([]float64{0.5, 0.1, 0.3, 1, 0.9}), len(g.Rules), len(g.Rules)).Draw(t, "weights")
		p := parser.New(g)
		for _, sentence := range testkit.Phrases(g.Words, 3) {
			if p.Accepts(sentence) {
				checkRanked(t, newBrute(g, sentence), p.Parse(sentence))
			}
		}
	})
}

func checkRanked(t *rapid.T, b *brute, f *parser.Forest) {
	const n, rounding = 12, 1 + 1e-6
	ranked, seen, last := f.Ranked(n), map[string]bool{}, 1.0
	for i, s := range ranked {
		rules := derivation(t, b.g, b.sentence, s.Tree)
		want := probability(b.g.Weights, rules)
		if seen[fmt.Sprint(rules)] || s.Probability > last || want > s.Probability*rounding || s.Probability > want*rounding {
			t.Fatalf("tree %d of %v is repeated, out of order or wrongly scored: %v", i, b.sentence, ranked)
		}
		seen[fmt.Sprint(rules)], last = true, s.Probability
	}
	if len(ranked) < n && f.Count().String() != fmt.Sprint(len(ranked)) {
		t.Fatalf("ranked %d of the %v trees of %v", len(ranked), f.Count(), b.sentence)
	}
	for _, rules := range b.derivations([]claim{b.root()}, 6) {
		if !seen[fmt.Sprint(rules)] && probability(b.g.Weights, rules) > last*rounding {
			t.Fatalf("the likelier derivation %v of %v is missing", rules, b.sentence)
		}
	}
	for i, s := range f.Ranked(n / 2) {
		if !slices.Equal(s.Tree, ranked[i].Tree) {
			t.Fatalf("tree %d of %v depends on how many are asked for", i, b.sentence)
		}
	}
}

func TestFit(t *testing.T) {
	for _, test := range []struct{ grammar, sentences, want string }{
		{"S -> a | b | c", "a\na\na\nb\nunheard", "[0.75 0.25 0.00]"},
		{"S -> a | b", "", "[0.50 0.50]"},
		{"S -> a S | ε", "a a a", "[0.75 0.25]"},
		{"S -> S | a", "a", "[0.50 0.50]"}, // every weight gives a probability 1
		// Its probability is far below the smallest float64.
		{"S -> a S | b S | c S | d S | e S | f S | g S | h S | ε", strings.Repeat("a b a c ", 150), "[0.50 0.25 0.25 0.00 0.00 0.00 0.00 0.00 0.00]"},
	} {
		g := testkit.Grammar(t, test.grammar)
		fitted := parser.Fit(g, testkit.Sentences(g.Words, test.sentences))
		if got := fmt.Sprintf("%.2f", fitted.Weights); got != test.want || slices.Min(fitted.Weights) <= 0 || g.Weights != nil {
			t.Errorf("%q: got %s, want %s", test.grammar, got, test.want)
		}
	}
}

// Many weights explain an ambiguous sample equally well, but all give each sentence its frequency.
func TestFitWithAmbiguity(t *testing.T) {
	g := testkit.Grammar(t, "S -> A | B\nA -> a | b\nB -> a | c")
	sample := testkit.Sentences(g.Words, "a\nb\nb\nb")
	trees := parser.New(parser.Fit(g, sample)).Parse(sample[0]).Ranked(2)
	if got := trees[0].Probability + trees[1].Probability; math.Abs(got-0.25) > 0.01 {
		t.Errorf("a has probability %v, want 0.25", got)
	}
}

// expectedUses counts rules over a list of trees, each by its share of the probability.
func expectedUses(t *rapid.T, g *grammar.Grammar, sentence words.Phrase, trees []parser.Scored) []float64 {
	uses, total := make([]float64, len(g.Rules)), 0.0
	for _, s := range trees {
		total += s.Probability
	}
	for _, s := range trees {
		for _, rule := range derivation(t, g, sentence, s.Tree) {
			uses[rule] += s.Probability / total
		}
	}
	return uses
}

func TestInsideOutsideAgainstListedTrees(t *testing.T) {
	const listed = 200
	testkit.Check(t, 150, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		// Small weights make the trees beyond the list negligible, even around cycles.
		g.Weights = rapid.SliceOfN(rapid.SampledFrom([]float64{0.01, 0.02, 0.005}), len(g.Rules), len(g.Rules)).Draw(t, "weights")
		p := parser.New(g)
		for _, sentence := range testkit.Phrases(g.Words, 2) {
			trees := p.Parse(sentence).Ranked(listed)
			if len(trees) == 0 || len(trees) == listed && trees[listed-1].Probability > 1e-7*trees[0].Probability {
				continue
			}
			got, want := parser.ExpectedUses(g, sentence), expectedUses(t, g, sentence, trees)
			if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-3 }) {
				t.Fatalf("%v: got %v, want %v", sentence, got, want)
			}
		}
	})
}
