package grammar_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

// checkRoundTrip compares rule by rule, with nonterminals matched by where they stand.
func checkRoundTrip(t testkit.Failer, g *grammar.Grammar) {
	t.Helper()
	again := testkit.Grammar(t, g.String())
	theirs := slices.Concat(again.ByLeft()...)
	matched := map[grammar.Symbol]grammar.Symbol{grammar.Start: grammar.Start}
	same := func(a, b grammar.Symbol) bool {
		if a.IsWord() || b.IsWord() {
			return a.IsWord() && b.IsWord() && g.Name(a) == again.Name(b)
		}
		if _, met := matched[a]; !met {
			matched[a] = b
		}
		return matched[a] == b && (g.Name(a) == again.Name(b) || grammar.ValidName(g.Name(a)) != nil)
	}
	for n, i := range slices.Concat(g.ByLeft()...) {
		a, b := g.Rules[i], again.Rules[theirs[n]]
		if !same(a.Left, b.Left) || !slices.EqualFunc(a.Right, b.Right, same) ||
			g.Weights != nil && !(math.Abs(g.Weights[i]-again.Weights[theirs[n]]) < 1e-4) {
			t.Fatalf("%s comes back as %s from\n%s", g.RuleText(a), again.RuleText(b), g)
		}
	}
}

var awkwardWords = strings.Fields(`S -> → ::= | # #! %start \ ε λ [0.5] <a> ' " '' don't ‘a’ ’ & &amp; &quot; 日本 é`)

// listing has a rule for each word, and one with all of them.
func listing(list []string) *grammar.Grammar {
	g := &grammar.Grammar{Words: &words.Vocabulary{}, Names: []string{"S"}}
	all := []grammar.Symbol{grammar.Start}
	for _, word := range list {
		s := grammar.Terminal(g.Words.Add(word))
		g.Rules, all = append(g.Rules, grammar.Rule{Right: []grammar.Symbol{s}}), append(all, s)
	}
	g.Rules = append(g.Rules, grammar.Rule{Right: all})
	return g
}

func TestWordsSurvive(t *testing.T) {
	checkRoundTrip(t, listing(awkwardWords))
	checkRoundTrip(t, listing(append(awkwardWords, `"don't"`)))
	testkit.Check(t, 300, func(t *rapid.T) {
		word := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(awkwardWords), 1, 3), func(parts []string) string { return strings.Join(parts, "") })
		checkRoundTrip(t, listing(rapid.SliceOfNDistinct(word, 1, 5, rapid.ID).Draw(t, "words")))
	})
}

func TestLanguageSurvives(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		if got, want := fmt.Sprint(testkit.Language(testkit.Grammar(t, g.String()), 3)), fmt.Sprint(testkit.Language(g, 3)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestRuleText(t *testing.T) {
	g := testkit.Grammar(t, "E' -> \"it's\" E' '+' [0.5] | [0.5]")
	if got, want := g.RuleText(g.Rules[0])+"; "+g.RuleText(g.Rules[1]), `E' -> "it's" E' '+'; E' -> ε`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestValidName(t *testing.T) {
	for _, name := range []string{"NP", "n_1", "2", "S/NP", "N-bar", "Größe", "名詞", "A^B<C>"} {
		if err := grammar.ValidName(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
	for _, name := range []string{"", "noun phrase", "E'", "-A", "<a>", "A->B", "A|B", "A\n", "\xff", strings.Repeat("A", 201)} {
		if grammar.ValidName(name) == nil {
			t.Errorf("%q is accepted", name)
		}
	}
}

func TestCopies(t *testing.T) {
	const source = "S -> 'The' A '.' [0.25] | 'the' A [0.5] | A [0.25]\nA -> 'Cat' [1]\n"
	g := testkit.Grammar(t, source)
	got := g.WithNames([]string{"S", "N"}).MapWords(func(w string) string { return strings.ToLower(strings.Trim(w, ".")) })
	if want := "S -> 'the' N [0.75] | N [0.25]\nN -> 'cat' [1]\n"; got.String() != want || g.String() != source {
		t.Errorf("got\n%sfrom\n%s", got, g)
	}
}

func TestNLTKLoadsWhatIsWritten(t *testing.T) {
	const script = `
import sys, nltk
for text in sys.stdin.read().split('\f'):
    g = (nltk.PCFG if text.endswith(']\n') else nltk.CFG).fromstring(text)
    print(*[w for p in g.productions() for w in p.rhs() if isinstance(w, str)])
`
	sources := []string{listing(awkwardWords).String(), listing(nil).String()}
	for _, test := range readable {
		sources = append(sources, testkit.Grammar(t, test.source).String())
	}
	var want strings.Builder
	for _, source := range sources {
		g := testkit.Grammar(t, source)
		var used []string
		for _, r := range g.Rules {
			for _, s := range r.Right {
				if s.IsWord() {
					used = append(used, g.Name(s))
				}
			}
		}
		fmt.Fprintln(&want, strings.Join(used, " "))
	}
	sources = append(sources, listing([]string{`"don't"`}).String())
	fmt.Fprintln(&want, "&quot;don't&quot; &quot;don't&quot;")
	if got := testkit.NLTK(t, script, strings.Join(sources, "\f")); got != want.String() {
		t.Errorf("NLTK reads the words\n%swant\n%s", got, &want)
	}
}
