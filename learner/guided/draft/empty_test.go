package draft_test

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

func TestWithEmptyAddsThatSentenceAlone(t *testing.T) {
	testkit.Check(t, 500, func(t *rapid.T) {
		whole, g := drafts.Random(t)
		g = new(draft.Chart).Simplify(g)
		want := drafts.Language(whole.Words, g, 6)
		want[words.Phrase{}.Key()] = true
		with := &grammar.Grammar{Words: whole.Words, Names: make([]string, g.Types+1), Rules: g.WithEmpty()}
		if !maps.Equal(testkit.Language(with, 6), want) {
			t.Fatalf("%s becomes %v", g.Text(whole.Words), with.Rules)
		}
	})
}
