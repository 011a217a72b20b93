package alike_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func study(sample string) (*words.Vocabulary, *alike.Words) {
	v := new(words.Vocabulary)
	return v, alike.New(v, testkit.Sentences(v, strings.ReplaceAll(sample, "/", "\n")))
}

func TestEvidence(t *testing.T) {
	for _, c := range []struct{ why, sample, word, nearer, further string }{
		{"a shared neighbour", "p a q/p b r/s c t", "a", "b", "c"},
		{"the same place", "a p/b q/r c", "a", "b", "c"},
		{"an ending", "p come/q bebe/r gato", "come", "bebe", "gato"},
		{"a neighbour's ending", "a gatos/b libros/c mesa", "a", "b", "c"},
		{"digits", "1/2/+", "1", "2", "+"},
		{"an inflection", "p dog/p cat/p dogs", "dog", "cat", "dogs"},
		{"side by side", "a/b/c/a b/b a/c c", "a", "c", "b"},
	} {
		v, a := study(c.sample)
		if near, far := a.Score(v.Find(c.word), v.Find(c.nearer)), a.Score(v.Find(c.word), v.Find(c.further)); near <= far {
			t.Errorf("%s: %s scores %.2f with %s, but %.2f with %s", c.why, c.word, near, c.nearer, far, c.further)
		}
	}
}

func TestScoreIsSymmetricAndBounded(t *testing.T) {
	testkit.Check(t, 100, func(t *rapid.T) {
		v, a := study(rapid.StringMatching(`[ab1é+ /]{0,60}`).Draw(t, "sample"))
		later := v.Add("later")
		for x := range later {
			for y := range later {
				if s := a.Score(x, y); s != a.Score(y, x) || !(s >= 0 && s <= 1) {
					t.Fatalf("%s and %s score %v and %v", v.Name(x), v.Name(y), s, a.Score(y, x))
				}
			}
			if a.Score(x, later) != 0 || a.Score(words.Unknown, x) != 0 || len(a.Nearest(x)) != int(later)-1 {
				t.Fatalf("%s is compared with a word that the sample lacks", v.Name(x))
			}
		}
	})
}

// Where a typed sample has a word that swaps with another, how often is that the nearest one?
func TestNearestWordSwapsInTypedSamples(t *testing.T) {
	var right, chance, all float64
	for _, c := range testkit.Cases(t) {
		if !strings.HasPrefix(c.Name, "typed/held-out") {
			continue
		}
		target := testkit.Grammar(t, c.Target)
		p := parser.New(target)
		for _, sample := range c.Samples {
			sentences := testkit.Sentences(target.Words, sample)
			slices.SortStableFunc(sentences, func(a, b words.Phrase) int { return len(a) - len(b) })
			fits := func(x, like words.Word) bool {
				s := slices.Clone(sentences[slices.IndexFunc(sentences, func(s words.Phrase) bool { return slices.Contains(s, like) })])
				s[slices.Index(s, like)] = x
				return p.Accepts(s)
			}
			a := alike.New(target.Words, sentences)
			for _, w := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(sentences...)))) {
				others := a.Nearest(w)
				swapping := slices.DeleteFunc(slices.Clone(others), func(m alike.Match) bool { return !fits(w, m.Word) || !fits(m.Word, w) })
				if len(swapping) > 0 {
					all, chance = all+1, chance+float64(len(swapping))/float64(len(others))
					if swapping[0] == others[0] {
						right++
					}
				}
			}
		}
	}
	t.Logf("the nearest word swaps for %.2f of %.0f words; by chance, %.2f", right/all, all, chance/all)
	if all == 0 || right < 2*chance {
		t.Error("that is under twice chance")
	}
}
