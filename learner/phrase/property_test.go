package phrase_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
)

func TestAnyGrammarKeepsItsLanguageAndObeysBrackets(t *testing.T) {
	testkit.Check(t, 600, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		want := testkit.Language(g, 6)
		long := slices.DeleteFunc(slices.Sorted(maps.Keys(want)), func(s string) bool { return len(strings.Fields(s)) < 3 })
		var marked []phrase.Marked
		if len(long) > 0 {
			for _, sentence := range rapid.SliceOfNDistinct(rapid.SampledFrom(long), 0, min(3, len(long)), rapid.ID).Draw(t, "marked") {
				m := phrase.Marked{Sentence: g.Words.FindAll(strings.Fields(sentence))}
				from := rapid.IntRange(0, len(m.Sentence)-2).Draw(t, "from")
				to := rapid.IntRange(from+2, len(m.Sentence)-1+min(from, 1)).Draw(t, "to")
				m.Brackets = []method.Bracket{{From: from, To: to, Not: rapid.Bool().Draw(t, "not")}}
				marked = append(marked, m)
			}
		}
		h := phrase.Rewrite(g, marked)
		if got := testkit.Language(h, 6); !maps.Equal(got, want) {
			t.Fatalf("the language of\n%schanged in\n%s", show(g), show(h))
		}
		if again := phrase.Rewrite(g, marked); show(again) != show(h) {
			t.Fatalf("two runs gave\n%sand\n%s", show(h), show(again))
		}
		for _, m := range marked {
			if phrase.Faults(phrase.Closest(parser.New(h).Parse(m.Sentence), m.Brackets), m.Brackets) > 0 {
				t.Fatalf("no tree obeys %v in\n%s", m, show(h))
			}
		}
	})
}
