package words_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

func TestVocabulary(t *testing.T) {
	var v words.Vocabulary
	if v.Find("John") != words.Unknown {
		t.Error("an empty vocabulary has a word")
	}
	added := v.AddAll([]string{"John", "loves", "John"})
	found := v.FindAll([]string{"loves", "john"})
	if !slices.Equal(added, words.Phrase{0, 1, 0}) || !slices.Equal(found, words.Phrase{1, words.Unknown}) || v.Len() != 2 {
		t.Errorf("added %v and found %v among %d words", added, found, v.Len())
	}
}

func TestContext(t *testing.T) {
	var v words.Vocabulary
	s := v.AddAll([]string{"John", "loves", "Mary"})
	for _, test := range []struct {
		context      words.Context
		text, filled string
	}{
		{words.Context{Left: s[:1], Right: s[2:]}, "John _ Mary", "John Mary Mary"},
		{words.Context{Right: s[1:]}, "_ loves Mary", "Mary loves Mary"},
		{words.Context{Left: s[:1]}, "John _", "John Mary"},
		{words.Context{}, "_", "Mary"},
	} {
		text, filled := v.ContextText(test.context), v.Text(test.context.Fill(nil, s[2:]))
		if text != test.text || filled != test.filled {
			t.Errorf("got %q and %q, want %q and %q", text, filled, test.text, test.filled)
		}
	}
}

func TestKeysAreEqualForEqualPhrasesOnly(t *testing.T) {
	// These words lie on both sides of each change in the length of their code.
	phrases := rapid.SliceOfN(rapid.SampledFrom([]words.Word{words.Unknown, 0, 1, 126, 127, 128, 16382, 16383, 1 << 30}), 0, 3)
	testkit.Check(t, 2000, func(t *rapid.T) {
		a, b := words.Phrase(phrases.Draw(t, "a")), words.Phrase(phrases.Draw(t, "b"))
		if (a.Key() == b.Key()) != slices.Equal(a, b) || string(b.AppendKey(a.AppendKey(nil))) != slices.Concat(a, b).Key() {
			t.Fatalf("the keys are %q and %q", a.Key(), b.Key())
		}
	})
}
