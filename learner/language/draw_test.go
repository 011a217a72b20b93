package language

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

func checkSentences(t testkit.Failer, g *grammar.Grammar, sentences [][]string, want int) {
	t.Helper()
	distinct := slices.Compact(slices.Sorted(slices.Values(texts(sentences))))
	if len(sentences) != want || len(distinct) != want {
		t.Fatalf("%d sentences, %d distinct, want %d from\n%.300s", len(sentences), len(distinct), want, g)
	}
	p := parser.New(g)
	for _, s := range sentences[:min(want, 200)] {
		if len(s) == 0 || len(s) > text.MaxWords || !p.Accepts(g.Words.FindAll(s)) {
			t.Fatalf("%q is no sentence of\n%.300s", s, g)
		}
	}
}

func TestHowManyAreDrawn(t *testing.T) {
	for _, c := range []struct {
		grammar     *grammar.Grammar
		asked, want int
	}{
		{appendixB(t), 0, 0},
		{appendixB(t), 500, 500},
		{appendixB(t), 5000, 5000},
		{appendixB(t), 8000, 7470},
		{testkit.Grammar(t, testkit.File(t, "toy/brackets/target.cfg")), 5000, 5000},
		{testkit.Grammar(t, testkit.File(t, "toy/palindromes/target.cfg")), 5000, 5000},
		{read(t, "S -> 'a' S 'b' | ε"), 500, 30},
		{read(t, "S -> S S | S | 'a' | ε"), 500, 60},
		{read(t, "S -> ε"), 5, 0},
		{read(t, "S -> A A A A A A A A; A -> B B B B B B B B; B -> 'a' | 'b'"), 5, 0},
		{tangle(1, 150, 1), 20, 20},
	} {
		checkSentences(t, c.grammar, Teach(c.grammar, 1, c.asked), c.want)
		checkSentences(t, c.grammar, Generate(c.grammar, 1, c.asked, nil), c.want)
	}
}

func TestAnyGrammarIsDrawnFrom(t *testing.T) {
	testkit.Check(t, 150, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		short := testkit.Language(g, 5)
		delete(short, "")
		n := min(len(short), 8)
		checkSentences(t, g, Teach(g, 1, n), n)
		checkSentences(t, g, Generate(g, 1, n, nil), n)
	})
}

func TestSeedDecides(t *testing.T) {
	g := appendixB(t)
	for _, draw := range []func(seed uint64) [][]string{
		func(seed uint64) [][]string { return Teach(g, seed, 20) },
		func(seed uint64) [][]string { return Generate(g, seed, 20, nil) },
	} {
		if !reflect.DeepEqual(draw(1), draw(1)) || reflect.DeepEqual(draw(1), draw(2)) {
			t.Errorf("seed 1 gives %q, then %q, and seed 2 %q", draw(1), draw(1), draw(2))
		}
	}
}

func TestGenerateSkipsWhatIsKnown(t *testing.T) {
	g, wanted := appendixB(t), "mary with a flower loves the girl with a telescope"
	got := texts(Generate(g, 1, 5, func(s []string) bool { return strings.Join(s, " ") != wanted }))
	if !slices.Equal(got, []string{wanted}) {
		t.Errorf("got %q", got)
	}
	if got := Generate(read(t, "S -> 'a' | 'b' | S S"), 1, 5, func([]string) bool { return true }); got != nil {
		t.Errorf("got %q, though all is known", got)
	}
}

func TestComplexitiesOfAppendixB(t *testing.T) {
	teacher := newTeacher(appendixB(t), &words.Vocabulary{})
	teacher.level(13)
	want := []float64{0, 0, 0, 6, 252, 36, 144, 1728, 288, 768, 2880, 576, 1152, 0}
	if got := teacher.trees[grammar.Start]; !slices.Equal(got, want) {
		t.Errorf("trees by complexity: %v, want %v", got, want)
	}
}

// A sentence of this grammar has as many phrases as words, and either word may come first.
func TestSimplerIsExponentiallyLikelier(t *testing.T) {
	const draws = 4000
	g, counts := read(t, "S -> W S | 'end'; W -> 'a' | 'b'"), map[string]float64{}
	for seed := range uint64(draws) {
		counts[texts(Teach(g, seed, 1))[0]]++
	}
	for sentence, trees := range map[string]float64{"end": 1, "a end": 2, "b end": 2, "a b end": 4, "b b a end": 8} {
		want := draws * (1 - math.Exp(-0.25)) * math.Exp(-0.25*float64(strings.Count(sentence, " "))) / trees
		if got := counts[sentence]; math.Abs(got-want) > 4*math.Sqrt(want) {
			t.Errorf("%q came %.0f times, want about %.0f", sentence, got, want)
		}
	}
}

func TestUnshown(t *testing.T) {
	g := read(t, "S -> N 'walks' | N 'sees' N | 'john' 'walks'; N -> 'john' | 'mary'")
	for sample, want := range map[string]string{
		"john walks":                "[1 4] [sees mary]",
		"mary walks, john flies":    "[1 2 3] [sees]",
		"john walks,mary sees john": "[] []",
		"":                          "[0 1 2 3 4] [walks sees john mary]",
	} {
		var sentences [][]string
		for s := range strings.SplitSeq(sample, ",") {
			sentences = append(sentences, strings.Fields(s))
		}
		if got := fmt.Sprint(Unshown(g, sentences)); got != want {
			t.Errorf("%q: got %s, want %s", sample, got, want)
		}
	}
}
