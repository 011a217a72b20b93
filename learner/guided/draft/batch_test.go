package draft_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

func TestBatchAgainstChart(t *testing.T) {
	var chart draft.Chart
	var vocabulary words.Vocabulary
	letters := drafts.Form(&vocabulary, "a b")
	var sentences []draft.Form
	for _, sentence := range testkit.Phrases(&vocabulary, 6)[1:] { // two blocks
		sentences = append(sentences, draft.FormOf(sentence))
	}
	for n := 14; n <= 17; n++ { // and around the longest that a block holds
		sentences = append(sentences, drafts.Form(&vocabulary, strings.Repeat("a ", n)))
	}
	batch, types := draft.NewBatch(&chart, sentences), rapid.SampledFrom(draft.Form{0, 1, 2})
	rules := rapid.Custom(func(t *rapid.T) grammar.Rule {
		right := rapid.OneOf(rapid.SliceOfN(rapid.SampledFrom(letters), 1, 1), rapid.SliceOfN(types, 2, 3))
		return grammar.Rule{Left: types.Draw(t, "left"), Right: right.Draw(t, "right")}
	})
	testkit.Check(t, 300, func(t *rapid.T) {
		g := draft.New(rapid.SliceOfN(rules, 1, 8).Draw(t, "rules"))
		verdicts := batch.Verdicts(g)
		for i, sentence := range sentences {
			if verdicts[i] != chart.Accepts(g, sentence) {
				t.Fatalf("%q: accepted is %v in %s", vocabulary.Text(draft.PhraseOf(sentence)), verdicts[i], g.Text(&vocabulary))
			}
		}
		if batch.Any(g) != slices.Contains(verdicts, true) {
			t.Fatalf("Any differs from %v", verdicts)
		}
	})
}
