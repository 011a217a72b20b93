package tidy_test

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/guided/tidy"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

func TestTidy(t *testing.T) {
	for _, c := range []struct{ name, grammar, examples, want string }{
		{"infix", "T0 > x | ( T0 ) | T0 + T0", "", "T0 > T1 | T1 + T0; T1 > x | ( T0 )"},
		{"prefix and postfix", "T0 > x | - T0 | T0 !", "", "T0 > T1 | - T0; T1 > T1 ! | x"},
		{"hidden operator", "T0 > x | T1 T0; T1 > not | T0 and", "", "T0 > T1 | T1 and T0; T1 > not T1 | x"},
		{"hidden prefix", "T0 > a T1 | T0 b; T1 > b | T0", "", "T0 > T1 b | a T0; T1 > T1 b | a"},
		{"list", "T0 > v | { k : T1 }; T1 > T0 | T1 , k : T1", "", "T0 > v | { T1 }; T1 > T2 | T2 , T1; T2 > k : T0"},
		{"overlap", "T0 > T1 x | T2 T3; T1 > T2 | a | b; T2 > c | d; T3 > x | y", "", "T0 > T1 x | T2 T3; T1 > a | b; T2 > c | d; T3 > x | y"},
		{"odd cut", "T0 > T1 T2; T1 > see | meet | walk with; T2 > him | her", "", "T0 > T1 T2 | walk with T2; T1 > see | meet; T2 > him | her"},
		{"partners", "T0 > x | f T1 ); T1 > ( | ( T0", "x; f ( ); f ( x )", "T0 > x | f ( ) | f ( T0 )"},
		{
			"phrases", "T0 > T1 T2 sleeps | T1 T2 sees T1 T2; T1 > the | a; T2 > cat | dog", "",
			"T0 > T1 T2; T1 > T3 T4; T2 > sleeps | sees T1; T3 > the | a; T4 > cat | dog",
		},
	} {
		var vocabulary words.Vocabulary
		g, examples := drafts.Read(&vocabulary, c.grammar), drafts.Forms(&vocabulary, c.examples)
		if got := tidy.Grammar(g, &vocabulary, draft.FindPartners(examples), examples).Text(&vocabulary); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

// Sentences drawn at random miss what this grammar would lose to a restriction.
func TestTidyKeepsRareSentences(t *testing.T) {
	var vocabulary words.Vocabulary
	g := drafts.Read(&vocabulary, "T0 > a | T1 T2 a; T1 > T1 T0 T2 | b | T2 | T0 T0 T0 T0; T2 > T2 a | a")
	if got := tidy.Grammar(g, &vocabulary, nil, nil); !maps.Equal(drafts.Language(&vocabulary, got, 8), drafts.Language(&vocabulary, g, 8)) {
		t.Errorf("it becomes %s", got.Text(&vocabulary))
	}
}

func TestTidyKeepsTheLanguage(t *testing.T) {
	testkit.Check(t, 150, func(t *rapid.T) {
		whole, g := drafts.Random(t)
		g = new(draft.Chart).Simplify(g)
		partners := draft.Partners{{drafts.Form(whole.Words, "a")[0], drafts.Form(whole.Words, "b")[0]}}
		if got := tidy.Grammar(g, whole.Words, partners, nil); !maps.Equal(drafts.Language(whole.Words, got, 7), testkit.Language(whole, 7)) {
			t.Fatalf("%s becomes %s", g.Text(whole.Words), got.Text(whole.Words))
		}
	})
}
