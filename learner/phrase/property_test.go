package phrase_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
	"emile.example/emile-playground/learner/words"
)

// wordy puts words and overlapping classes in place of a and b, since two words make a formal language.
func wordy(t *rapid.T, g *grammar.Grammar) *grammar.Grammar {
	all := g.Words.AddAll(strings.Fields("the dog cats barks on"))
	h := &grammar.Grammar{Words: g.Words, Names: append(slices.Clone(g.Names), "D", "N", "V")}
	var symbols []grammar.Symbol
	for i, class := range []words.Phrase{all[:2], all[1:3], all[3:]} {
		symbols = append(symbols, grammar.Symbol(len(g.Names)+i), grammar.Terminal(class[0]))
		for _, w := range class {
			h.Rules = append(h.Rules, grammar.Rule{Left: symbols[2*i], Right: []grammar.Symbol{grammar.Terminal(w)}})
		}
	}
	for _, r := range g.Rules {
		r.Right = slices.Clone(r.Right)
		for at, s := range r.Right {
			if s.IsWord() {
				r.Right[at] = rapid.SampledFrom(symbols).Draw(t, "word")
			}
		}
		h.Rules = append(h.Rules, r)
	}
	return h
}

func TestAnyGrammarKeepsItsLanguageAndObeysBrackets(t *testing.T) {
	testkit.Check(t, 600, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		length := 6
		if rapid.Bool().Draw(t, "wordy") {
			g, length = wordy(t, g), 4
		}
		want := testkit.Language(g, length)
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
		if got := testkit.Language(h, length); !maps.Equal(got, want) {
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
