package draft_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func TestChartAgainstParser(t *testing.T) {
	var chart draft.Chart
	testkit.Check(t, 300, func(t *rapid.T) {
		g, d := drafts.Random(t)
		p := parser.New(g)
		for _, sentence := range testkit.Phrases(g.Words, 6) {
			if got, want := chart.Accepts(d, draft.FormOf(sentence)), p.Accepts(sentence); got != want {
				t.Fatalf("%q: accepted is %v in\n%s", g.Words.Text(sentence), got, g)
			}
		}
	})
}

func TestLengthsAroundTheMachineWord(t *testing.T) {
	var chart draft.Chart
	var vocabulary words.Vocabulary
	odd := drafts.Read(&vocabulary, "T0 > a | a T0 a")
	for n := draft.MaxLength - 2; n <= draft.MaxLength+3; n++ {
		if got := chart.Accepts(odd, drafts.Form(&vocabulary, strings.Repeat("a ", n))); got != (n%2 == 1) {
			t.Errorf("%d words: accepted is %v", n, got)
		}
	}
}

func TestGapsAreWhereATypeCompletesTheParse(t *testing.T) {
	var chart draft.Chart
	testkit.Check(t, 300, func(t *rapid.T) {
		g, d := drafts.Random(t)
		sentence := draft.FormOf(rapid.SampledFrom(testkit.Phrases(g.Words, 5)[1:]).Draw(t, "sentence"))
		chart.Parse(d, sentence, nil)
		gaps := chart.Gaps(grammar.Start, nil)
		for typ := range d.NewType() {
			for from := range sentence {
				for to := from + 1; to <= len(sentence); to++ {
					want := chart.Parses(d, draft.Splice(sentence, from, to, typ))
					if slices.Contains(gaps, draft.Span{Type: typ, From: from, To: to}) != want {
						t.Fatalf("type %d over %d:%d: gap should be %v in\n%s", typ, from, to, want, g)
					}
				}
			}
		}
	})
}

func TestNovelty(t *testing.T) {
	var chart draft.Chart
	var vocabulary words.Vocabulary
	g := drafts.Read(&vocabulary, "T0 > T1 walks | T1 sees T1; T1 > john | the T2; T2 > cat | dog")
	for sentence, want := range map[string]int{
		"the bird walks":             1,
		"the old cat sees john":      2,
		"john finds the dog":         3,
		"the cat gives john the dog": 4,
	} {
		if chart.Parse(g, drafts.Form(&vocabulary, sentence), nil); chart.Novelty() != want {
			t.Errorf("%q has novelty %d, want %d", sentence, chart.Novelty(), want)
		}
	}
}

func TestSimplify(t *testing.T) {
	for _, c := range []struct{ grammar, want string }{
		{"T0 > a b | a T0 b | a a b b", "T0 > a b | a T0 b"},
		{"T0 > T1 walks; T1 > the cat", "T0 > the cat walks"},
		{"T0 > john walks | mary walks", "T0 > T1 walks; T1 > john | mary"},
		{"T0 > T1 T2; T1 > a | T2; T2 > b | T1", "T0 > T1 T1; T1 > a | b"},
		{"T0 > T1; T1 > a | T1 a", "T0 > a | T0 a"},
		{"T0 > a | T1 b c; T1 > T1 a; T2 > c | d", "T0 > a"},
	} {
		var vocabulary words.Vocabulary
		if got := new(draft.Chart).Simplify(drafts.Read(&vocabulary, c.grammar)).Text(&vocabulary); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.grammar, got, c.want)
		}
	}
}

func TestEditsThatKeepTheLanguage(t *testing.T) {
	var chart draft.Chart
	testkit.Check(t, 300, func(t *rapid.T) {
		g, d := drafts.Random(t)
		want := testkit.Language(g, 6)
		simple := chart.Simplify(d)
		if got := drafts.Language(g.Words, simple, 6); !maps.Equal(got, want) || simple.Size() > d.Size() {
			t.Fatalf("%s simplifies to %s", d.Text(g.Words), simple.Text(g.Words))
		}
		for _, site := range simple.Find(draft.Form{1}) {
			if flat := simple.Unfold(site); simple.Rules[site.Rule].Left != 1 && !maps.Equal(drafts.Language(g.Words, flat, 6), want) {
				t.Fatalf("%s unfolds to %s", simple.Text(g.Words), flat.Text(g.Words))
			}
		}
		want["b a b"] = true
		if more := d.WithSentences(drafts.Form(g.Words, "b a b")); !maps.Equal(drafts.Language(g.Words, more, 6), want) {
			t.Fatalf("%s has more than one new sentence", more.Text(g.Words))
		}
	})
}

func TestPartners(t *testing.T) {
	for examples, want := range map[string]string{
		"x ; ( x ) ; ( ( x ) + x )":          "[( )]",
		"do x od ; x ; do do x od od":        "[do od]",
		"x ; ( x )":                          "", // one example may be chance
		"x and then y ; x ; y and then y x ": "", // always side by side
	} {
		var vocabulary words.Vocabulary
		got := ""
		for _, pair := range draft.FindPartners(drafts.Forms(&vocabulary, examples)) {
			got += fmt.Sprint(vocabulary.Names(draft.PhraseOf(pair[:])))
		}
		if got != want {
			t.Errorf("%s: partners are %q, want %q", examples, got, want)
		}
	}
}

func TestCrosses(t *testing.T) {
	for text, want := range map[string]bool{
		"T0 > a T1; T1 > b c": false, "T0 > a b c": false, "T0 > T1 c; T1 > a b": true, "T0 > T1 c | a T2; T1 > a b; T2 > b c": false, "T0 > T1 a; T1 > a b": false,
	} {
		var vocabulary words.Vocabulary
		b := draft.NewBracketed(drafts.Form(&vocabulary, "a b c"))
		b.Add(1, 3)
		if got := new(draft.Chart).Crosses(drafts.Read(&vocabulary, text), b); got != want {
			t.Errorf("%s crosses a [b c]: %t", text, got)
		}
	}
}
