package skeleton_test

import (
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/guided/skeleton"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// trees reads bracketed examples, separated by semicolons.
func trees(t *testing.T, vocabulary *words.Vocabulary, source string) (all []skeleton.Tree) {
	examples, err := text.ReadExamples(strings.ReplaceAll(source, ";", "\n"), text.Formal, text.Brackets)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range examples {
		tree := skeleton.Tree{Sentence: draft.FormOf(vocabulary.AddAll(e.Words))}
		for _, b := range e.Brackets {
			tree.Phrases = append(tree.Phrases, method.Bracket{From: b.From, To: b.To, Label: b.Label})
		}
		all = append(all, tree)
	}
	return all
}

func TestWhatFollowsFromTheAnswers(t *testing.T) {
	for _, c := range []struct{ why, examples, yes, no, accepted, rejected string }{
		{
			"a word goes wherever its like does", "[the cat] sleeps; she [sees [the dog]]",
			"the dog sleeps", "", "she sees the cat", "the sleeps",
		},
		{
			"a phrase in the place of its part is recursion", "[the [old cat]] sleeps",
			"the cat sleeps", "", "the old old cat sleeps", "the old sleeps",
		},
		{
			"a no keeps two places apart", "she [sees [the cat]]; [the cat] [sees her]",
			"the cat sees the cat", "her sees her; she sees she", "she sees her", "the cat sees she",
		},
		{
			"a label joins types", "[NP the cat] sleeps; she [sees [NP a dog]]",
			"", "", "a dog sleeps", "a dog sees",
		},
		{
			"unless a no parts them", "[NP the cat] sleeps; she [sees [NP some dogs]]",
			"", "some dogs sleeps", "she sees some dogs", "some dogs sleeps",
		},
	} {
		var chart draft.Chart
		var v words.Vocabulary
		h := skeleton.Start(trees(t, &v, c.examples)).Revise(&chart, drafts.Forms(&v, c.yes), drafts.Forms(&v, c.no))
		if !chart.Accepts(h.Grammar, drafts.Form(&v, c.accepted)) || chart.Accepts(h.Grammar, drafts.Form(&v, c.rejected)) {
			t.Errorf("%s: the grammar is %s", c.why, h.Grammar.Trim().Text(&v))
		}
	}
}

func TestScreenHasFewFramesAndNoSentenceTwice(t *testing.T) {
	var chart draft.Chart
	var v words.Vocabulary
	bank := trees(t, &v, "[the cat] sleeps; [a dog] [sees [the bird]]; she [likes [a [small cat]]]; [the dogs] bark")
	h := skeleton.Start(bank).Revise(&chart, nil, nil)
	e := guess.Evidence{Words: &v, Classes: h.Grammar.Classes(v.Len())}
	for _, tree := range bank {
		e.Examples = append(e.Examples, tree.Sentence)
	}
	isNew := func(s draft.Form) bool {
		return !slices.ContainsFunc(e.Examples, func(example draft.Form) bool { return slices.Equal(example, s) })
	}
	screen, _ := h.Doubtful(&chart, e, true, tuning.CellSurprise, isNew)
	sentences := map[string]bool{}
	var frames []string
	for _, g := range screen {
		if isNew(draft.Splice(g.Sentence, g.From, g.To, g.Like...)) {
			t.Errorf("%v is not one change from an example", g)
		}
		sentences[draft.Key(g.Sentence)], frames = true, append(frames, draft.Key(draft.Splice(g.Sentence, g.From, g.To, 0)))
	}
	if len(sentences) != tuning.ScreenQuestions || len(screen) != len(sentences) || len(slices.Compact(frames)) > tuning.ScreenFrames {
		t.Errorf("the screen is %v", screen)
	}
}

func TestTooManyWordsGiveNoHypothesis(t *testing.T) {
	var v words.Vocabulary
	var many []skeleton.Tree
	for i := range tuning.MaxNodes {
		many = append(many, skeleton.Tree{Sentence: drafts.Form(&v, "see "+strings.Repeat("x", i+1))})
	}
	if skeleton.Start(many) != nil || skeleton.Start(nil) != nil || skeleton.Start(many[:5]) == nil {
		t.Error("the limit is not kept")
	}
}
