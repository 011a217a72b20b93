package parser_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func parse(t testkit.Failer, source, sentence string) (*grammar.Grammar, words.Phrase, *parser.Forest) {
	t.Helper()
	g := testkit.Grammar(t, source)
	phrase := g.Words.FindAll(strings.Fields(sentence))
	return g, phrase, parser.New(g).Parse(phrase)
}

func catalan(n int64) string {
	c := new(big.Int).Binomial(2*n, n)
	return c.Quo(c, big.NewInt(n+1)).String()
}

func TestCount(t *testing.T) {
	for _, test := range []struct{ grammar, sentence, want string }{
		{"S -> a", "a", "1"},
		{"S -> a", "", "0"},
		{"S -> a", "a a", "0"},
		{"S -> a", "unheard", "0"},
		{"S -> ε", "", "1"},
		{"S -> A A A\nA -> a | ε", "a", "3"},
		{"S -> A | B\nA -> ε\nB -> A A", "", "2"},
		{"S -> A S b | x\nA -> ε", "x b b", "1"}, // hidden left recursion
		{"S -> S | a", "a", "inf"},
		{"S -> S S | a | ε", "a a", "inf"},
		{"S -> a | B\nB -> B | b", "a", "1"}, // a cycle that the sentence does not use
		{"S -> a | A c\nA -> A | a", "a", "1"},
		{"S -> S", "", "0"},
		{"S -> S S | a", strings.Repeat("a ", 100), catalan(99)},
		{"S -> S a | a", strings.Repeat("a ", 3000), "1"},
		{"S -> a S | a", strings.Repeat("a ", 600), "1"},
		{"S -> a S a | b S b | ε", strings.Repeat("a b b a ", 150), "1"},
	} {
		if _, _, f := parse(t, test.grammar, test.sentence); f.Count().String() != test.want {
			t.Errorf("%q has %v trees under %q, want %s", test.sentence, f.Count(), test.grammar, test.want)
		}
	}
}

func TestTree(t *testing.T) {
	for _, test := range []struct{ grammar, sentence, k, want string }{
		{"S -> S S | a", "a a a", "0", "(S (S a) (S (S a) (S a)))"},
		{"S -> S S | a", "a a a", "1", "(S (S (S a) (S a)) (S a))"},
		{"S -> S S | a", "a a a", "2", ""},
		{"S -> S S | a", "a a a", "-1", ""},
		{"S -> a", "b", "0", ""},
		{"S -> A a A\nA -> ε", "a", "0", "(S (A) a (A))"},
		{"S -> S | a", "a", "2", "(S (S (S a)))"},
		{"S -> S | a", "a", "1000000000000000000000", ""}, // too large to build
	} {
		g, _, f := parse(t, test.grammar, test.sentence)
		k, _ := new(big.Int).SetString(test.k, 10)
		if got := brackets(g, f.Tree(k)); got != test.want {
			t.Errorf("tree %s of %q under %q is %s, want %s", k, test.sentence, test.grammar, got, test.want)
		}
	}
}

func TestFarTrees(t *testing.T) {
	k := new(big.Int).Lsh(big.NewInt(1), 100)
	for _, source := range []string{"S -> S S | a", "S -> S S | a | ε"} {
		g, sentence, f := parse(t, source, strings.Repeat("a ", 60))
		next := new(big.Int).Add(k, big.NewInt(1))
		if slices.Equal(derivation(t, g, sentence, f.Tree(k)), derivation(t, g, sentence, f.Tree(next))) {
			t.Errorf("trees %v and %v are the same under %q", k, next, source)
		}
	}
}

func TestLongChainOfRules(t *testing.T) {
	const depth = 20_000
	var source strings.Builder
	for i := range depth {
		fmt.Fprintf(&source, "A%d -> A%d\n", i, i+1)
	}
	fmt.Fprintf(&source, "A%d -> a | A0", depth)
	g, sentence, f := parse(t, source.String(), "a")
	if !f.Count().Infinite || len(f.Tree(new(big.Int))) != depth+2 || len(f.Ranked(2)[1].Tree) != 2*depth+3 {
		t.Errorf("wrong trees around a cycle of %d rules", depth)
	}
	if weights := parser.Fit(g, []words.Phrase{sentence}).Weights; weights[depth] <= weights[depth+1] {
		t.Errorf("the cycle has weight %v", weights[depth+1])
	}
}

func TestRejection(t *testing.T) {
	const source = "S -> N V | N V N | N never X\nN -> john | the A man\nA -> old A | ε\nV -> walks\nX -> X"
	for sentence, want := range map[string]string{
		"":                      "0 [john the] false",
		"walks":                 "0 [john the] false",
		"the":                   "1 [man old] false",
		"the old unheard":       "2 [man old] false",
		"john never":            "1 [walks] false", // X derives nothing
		"john walks walks":      "2 [john the] true",
		"john walks john walks": "3 [] true",
	} {
		g, _, f := parse(t, source, sentence)
		r := f.Rejection()
		if got := fmt.Sprint(r.At, g.Words.Names(r.Expected), r.CanEnd); got != want {
			t.Errorf("%q: got %s, want %s", sentence, got, want)
		}
	}
}

func TestWordsAddedLater(t *testing.T) {
	g := testkit.Grammar(t, "S -> a")
	p := parser.New(g)
	if p.Accepts(words.Phrase{g.Words.Add("later")}) || p.Accepts(words.Phrase{words.Unknown}) || !p.Accepts(words.Phrase{0}) {
		t.Error("only a is a sentence")
	}
}

// A wide choice is searched and not scanned, and a large vocabulary overflows the cache of left corners.
func TestWideGrammar(t *testing.T) {
	const width = 20_000
	var source strings.Builder
	for i := range width {
		fmt.Fprintf(&source, "S -> A%d end\nA%[1]d -> w%[1]d\n", i)
	}
	g := testkit.Grammar(t, source.String())
	p := parser.New(g)
	for i := range width {
		if sentence := g.Words.FindAll([]string{fmt.Sprint("w", i), "end"}); !p.Accepts(sentence) || p.Accepts(sentence[:1]) {
			t.Fatalf("wrong about w%d", i)
		}
	}
}

func TestAgainstBruteForce(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		p, language := parser.New(g), testkit.Language(g, 4)
		for _, sentence := range testkit.Phrases(g.Words, 4) {
			f, want := p.Parse(sentence), language[g.Words.Text(sentence)]
			if p.Accepts(sentence) != want || (f.Rejection() == nil) != want {
				t.Fatalf("%q is a sentence: %v", g.Words.Text(sentence), want)
			}
			if want {
				checkTrees(t, newBrute(g, sentence), f)
			}
		}
	})
}

// checkTrees needs no list of the trees: as many as there are, all valid and all different, are all.
func checkTrees(t *rapid.T, b *brute, f *parser.Forest) {
	got, want := f.Count(), b.count(b.root())
	if got.Infinite != (want == nil) || want != nil && got.N.Cmp(want) != 0 {
		t.Fatalf("%v has %v trees, want %v", b.sentence, got, want)
	}
	seen := map[string]bool{}
	for k := new(big.Int); k.Int64() < 30 && (want == nil || k.Cmp(want) < 0); k.SetInt64(k.Int64() + 1) {
		rules := fmt.Sprint(derivation(t, b.g, b.sentence, f.Tree(k)))
		if seen[rules] {
			t.Fatalf("tree %v of %v repeats an earlier one", k, b.sentence)
		}
		seen[rules] = true
	}
}

// prefixGrammar derives the prefixes of g's sentences. Its A derives the prefixes of what its A+n does.
func prefixGrammar(g *grammar.Grammar) *grammar.Grammar {
	n, productive := grammar.Symbol(len(g.Names)), g.Productive()
	whole := func(s grammar.Symbol) grammar.Symbol {
		if s.IsWord() {
			return s
		}
		return s + n
	}
	prefixes := &grammar.Grammar{Words: g.Words, Names: make([]string, 2*n)}
	for _, r := range g.Rules {
		if slices.ContainsFunc(r.Right, func(s grammar.Symbol) bool { return !s.IsWord() && !productive[s] }) {
			continue
		}
		var right []grammar.Symbol
		for _, s := range r.Right {
			prefixes.Rules = append(prefixes.Rules, grammar.Rule{Left: r.Left, Right: append(slices.Clone(right), s)})
			right = append(right, whole(s))
		}
		prefixes.Rules = append(prefixes.Rules, grammar.Rule{Left: r.Left}, grammar.Rule{Left: whole(r.Left), Right: right})
	}
	return prefixes
}

func TestRejectionAgainstBruteForce(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		p, language, prefixes := parser.New(g), testkit.Language(g, 3), testkit.Language(prefixGrammar(g), 4)
		for _, sentence := range testkit.Phrases(g.Words, 3) {
			if language[g.Words.Text(sentence)] {
				continue
			}
			var want parser.Rejection
			for want.At < len(sentence) && prefixes[g.Words.Text(sentence[:want.At+1])] {
				want.At++
			}
			want.CanEnd = language[g.Words.Text(sentence[:want.At])]
			for w := range words.Word(g.Words.Len()) {
				if prefixes[g.Words.Text(append(slices.Clone(sentence[:want.At]), w))] {
					want.Expected = append(want.Expected, w)
				}
			}
			if got := *p.Parse(sentence).Rejection(); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%v: got %+v, want %+v", sentence, got, want)
			}
		}
	})
}

// The figures of Dörnenburg 1997, appendix B.
func TestAppendixB(t *testing.T) {
	g := testkit.Grammar(t, testkit.File(t, "john-extended/target.cfg"))
	p := parser.New(g)
	var sentences, trees, longest int
	var explore func(x *parser.Prefix, read words.Phrase)
	explore = func(x *parser.Prefix, read words.Phrase) {
		if x.Accepted() {
			sentences, trees, longest = sentences+1, trees+int(p.Parse(read).Count().N.Int64()), max(longest, len(read))
		}
		for _, w := range p.Expected(x) {
			explore(p.Extend(x, w), append(read, w))
		}
	}
	explore(p.Begin(), nil)
	if sentences != 7470 || trees != 7830 || longest != 14 {
		t.Errorf("%d sentences of up to %d words with %d trees, want 7470, 14 and 7830", sentences, longest, trees)
	}
}
