package language

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// read takes rules with semicolons between them.
func read(t testkit.Failer, rules string) *grammar.Grammar {
	return testkit.Grammar(t, strings.ReplaceAll(rules, "; ", "\n"))
}

func appendixB(t testing.TB) *grammar.Grammar {
	return testkit.Grammar(t, testkit.File(t, "john-extended/target.cfg"))
}

func texts(sentences [][]string) (spelled []string) {
	for _, s := range sentences {
		spelled = append(spelled, strings.Join(s, " "))
	}
	return spelled
}

func TestCompare(t *testing.T) {
	long := "S ->" + strings.Repeat(" 'a'", 30)
	for _, c := range []struct{ name, learned, target, want string }{
		{"other vocabularies", "S -> 'c' | 'b' 'a'", "S -> 'a' | 'b' 'a' | 'b'", "{true 2 3 2 2 1 [[a] [b]] [[c]] 2}"},
		{"ambiguous", "S -> A 'b' | 'a' 'b'; A -> 'a'", "S -> 'a' 'b'", "{true 2 1 1 0 0 [] [] 2}"},
		{"a cycle is finite", "S -> S E | 'a'; E -> ε", "S -> 'a'", "{true 1 1 1 0 0 [] [] +Inf}"},
		{"useless recursion", "S -> 'a' | B C; B -> 'b' | B B; C -> C", "S -> 'a' | ε", "{true 1 2 1 1 0 [[]] [] 1}"},
		{"infinite", "S -> 'a' S | 'a'", "S -> S 'a' | 'a' 'a'", "{false 20 19 20 0 1 [] [[a]] 20}"},
		{"long and finite", long + " | 'b'", long, "{true 30 1 2 0 1 [] [[b]] 2}"},
		{"long and infinite", long + " | S 'a'", long + " | 'a' S", "{false 34 5 5 0 0 [] [] 5}"},
		{"too long", "S -> A A A; A ->" + long[4:], "S -> 'b'", "{false 20 1 0 1 0 [[b]] [] 0}"},
	} {
		if got := fmt.Sprint(Compare(read(t, c.learned), read(t, c.target))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestMeasures(t *testing.T) {
	for c, want := range map[*Comparison][4]float64{
		{Target: 10, Learned: 30, Missing: 5, Extra: 25, Trees: 90}: {0.5, 2.5, 3, 0.25},
		{Complete: true}:        {0, 0, 0, 1},
		{}:                      {0, 0, 0, 0},
		{Target: 4, Missing: 4}: {1, 0, 0, 0},
	} {
		if got := [4]float64{c.Undergeneration(), c.Overgeneration(), c.Ambiguity(), c.F1()}; got != want {
			t.Errorf("%+v: got %v, want %v", *c, got, want)
		}
	}
}

func TestAppendixB(t *testing.T) {
	g := appendixB(t)
	if got, want := fmt.Sprint(Compare(g, g)), "{true 14 7470 7470 0 0 [] [] 7830}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestListingAgainstBruteForce(t *testing.T) {
	const most = 5
	testkit.Check(t, 500, func(t *rapid.T) {
		g, vocabulary := testkit.Grammars().Draw(t, "grammar"), &words.Vocabulary{}
		l, p, got := newListing(g, vocabulary), parser.New(g), map[string]bool{}
		for length := range most + 1 {
			found, _ := l.sentences(length)
			trees, count := 0.0, 0.0
			l.each(found.phrases, nil, func(sentence words.Phrase) bool {
				got[vocabulary.Text(sentence)] = true
				parses := p.Parse(g.Words.FindAll(vocabulary.Names(sentence))).Count()
				n, _ := parses.N.Float64()
				if parses.Infinite {
					n = math.Inf(1)
				}
				trees, count = trees+n, count+1
				return true
			})
			if found.trees != trees || l.size[found.phrases] != count {
				t.Fatalf("length %d: %v sentences with %v trees, want %v with %v\n%s", length, l.size[found.phrases], found.trees, count, trees, g)
			}
		}
		if want := testkit.Language(g, most); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v\n%s", got, want, g)
		}
	})
}

// cut keeps a grammar's sentences of up to four words, as a list.
func cut(t *rapid.T, label string) (*grammar.Grammar, map[string]bool) {
	g := testkit.Grammars().Draw(t, label)
	sentences, finite := testkit.Language(g, 4), &grammar.Grammar{Words: g.Words, Names: []string{"S"}}
	for _, phrase := range testkit.Phrases(g.Words, 4) {
		if sentences[g.Words.Text(phrase)] {
			var r grammar.Rule
			for _, w := range phrase {
				r.Right = append(r.Right, grammar.Terminal(w))
			}
			finite.Rules = append(finite.Rules, r)
		}
	}
	return finite, sentences
}

func TestDifferencesAgainstBruteForce(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		learned, inLearned := cut(t, "learned")
		target, inTarget := cut(t, "target")
		c := Compare(learned, target)
		if !c.Complete || c.Target != len(inTarget) || c.Learned != len(inLearned) {
			t.Fatalf("%+v for %v against %v", c, inLearned, inTarget)
		}
		checkDifference(t, c.Missing, c.ShortestMissing, inTarget, inLearned)
		checkDifference(t, c.Extra, c.ShortestExtra, inLearned, inTarget)
	})
}

func checkDifference(t *rapid.T, count int, shortest [][]string, has, lacks map[string]bool) {
	left := map[string]bool{}
	for sentence := range has {
		if !lacks[sentence] {
			left[sentence] = true
		}
	}
	if count != len(left) || len(shortest) != min(count, shortestListed) {
		t.Fatalf("%d sentences, among them %q; want %v", count, shortest, left)
	}
	for _, sentence := range texts(shortest) {
		for other := range left {
			if !left[sentence] || len(other) < len(sentence) {
				t.Fatalf("%q is not a shortest one of %v", sentence, left)
			}
		}
		delete(left, sentence)
	}
}

// tangle is a grammar with 1,500 random rules, which has empty rules and cycles if shortest is 0.
func tangle(seed uint64, vocabulary, shortest int) *grammar.Grammar {
	random, g := rand.New(rand.NewPCG(seed, 0)), &grammar.Grammar{Words: &words.Vocabulary{}}
	for i := range 150 {
		g.Names = append(g.Names, fmt.Sprint("N", i))
		g.Rules = append(g.Rules, grammar.Rule{Left: grammar.Symbol(i), Right: []grammar.Symbol{grammar.Terminal(g.Words.Add(fmt.Sprint("w", i%vocabulary)))}})
	}
	for len(g.Rules) < 1500 {
		r := grammar.Rule{Left: grammar.Symbol(random.IntN(150))}
		for range shortest + random.IntN(8) {
			r.Right = append(r.Right, grammar.Symbol(random.IntN(150)))
		}
		g.Rules = append(g.Rules, r)
	}
	return g.MapWords(strings.ToLower) // which merges equal rules
}

func TestBudgetEndsAComparison(t *testing.T) {
	target, learned := tangle(1, 15, 2), tangle(2, 15, 2)
	c := Compare(learned, target)
	if c.Complete || c.Length < 3 || c.Length >= horizon || c.Missing == 0 || c.Extra == 0 {
		t.Fatalf("got %+v", c)
	}
	reference := NewReference(target)
	reference.Compare(read(t, "S -> 'x' | S 'w1'"))
	if again := reference.Compare(learned); !reflect.DeepEqual(c, again) {
		t.Errorf("a used reference gives %+v, a new one %+v", again, c)
	}
	inTarget, inLearned := parser.New(target), parser.New(learned)
	for _, s := range c.ShortestMissing {
		if !inTarget.Accepts(target.Words.FindAll(s)) || inLearned.Accepts(learned.Words.FindAll(s)) {
			t.Errorf("%q is not missing", s)
		}
	}
}

func TestLongChain(t *testing.T) {
	var source strings.Builder
	for i := range 4000 {
		fmt.Fprintf(&source, "N%d -> N%d\n", i, i+1)
	}
	g := read(t, source.String()+"N4000 -> 'a'")
	if c := Compare(g, g); !c.Complete || c.Target != 1 || len(Teach(g, 1, 5)) != 1 {
		t.Errorf("got %+v and %q", c, Teach(g, 1, 5))
	}
}

func BenchmarkCalls(b *testing.B) {
	names := []string{"appendixB", "json", "palindromes", "while", "tangle", "cyclicTangle", "wideTangle"}
	grammars := []*grammar.Grammar{appendixB(b)}
	for _, name := range names[1:4] {
		grammars = append(grammars, testkit.Grammar(b, testkit.File(b, "toy/"+name+"/target.cfg")))
	}
	for i, g := range append(grammars, tangle(1, 15, 2), tangle(1, 15, 0), tangle(1, 150, 1)) {
		for k, call := range []func() int{
			func() int { return Compare(g, g).Length },
			func() int { return len(Generate(g, 1, 10, nil)) },
			func() int { return len(Teach(g, 1, 5000)) },
		} {
			b.Run(names[i]+"/"+[]string{"Compare", "Generate", "Teach"}[k], func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(call()), "reached")
				}
			})
		}
	}
}
