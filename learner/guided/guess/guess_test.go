package guess_test

import (
	"fmt"
	"slices"
	"testing"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/words"
)

func evidence(examples, noes string) guess.Evidence {
	e := guess.Evidence{Words: &words.Vocabulary{}, Early: true, Parts: func(draft.Form) []probe.Part { return nil }}
	e.Examples, e.No = drafts.Forms(e.Words, examples), drafts.Forms(e.Words, noes)
	plain := func(words.Word) alike.Kind { return alike.Plain }
	e.Classes = guess.Sort(draft.New(nil).Classes(e.Words.Len()), plain, e.Examples, e.No)
	return e
}

func TestClasses(t *testing.T) {
	for _, c := range []struct{ why, examples, noes, want string }{
		{"a minimal pair", "the cat; the dog", "", "[1 2 2]"},
		{"a pair once others are sorted", "the cat runs; the dog runs; a dog runs; a cat eats", "", "[1 2 3 2 1 3]"},
		{"a no that parts two words", "the cat runs; a cat runs; the cats run", "a cats run", "[1 2 3 4 5 6]"},
	} {
		if got := fmt.Sprint(evidence(c.examples, c.noes).Classes); got != c.want {
			t.Errorf("%s: the classes are %s, want %s", c.why, got, c.want)
		}
	}
}

func TestFirstGuess(t *testing.T) {
	for _, c := range []struct {
		why, examples string
		want          []string
	}{
		{"like neighbours", "the cat sleeps well; the dog sleeps", []string{"the cat sleeps", "the dog sleeps well"}},
		{"a like ending", "el gato come; la casa brilla; el perro bebe", []string{"el perro come", "el gato bebe"}},
	} {
		e := evidence(c.examples, "")
		group, _ := guess.Best(e, tuning.LastSurprise, func(s draft.Form) bool { return len(s) >= 3 })
		if got := e.Words.Text(draft.PhraseOf(group[0].Sentence)); !slices.Contains(c.want, got) {
			t.Errorf("%s: the first guess is %q, want one of %q", c.why, got, c.want)
		}
	}
}

func TestOddness(t *testing.T) {
	e := evidence("( x ); ( ( x ) ); x + x; ( x + x ); x + ( x ); ( x ) + x; x", "")
	for sentence, want := range map[string]bool{"x + x + x": false, "x x": true, "+ x": true} {
		if got := guess.Oddness(e, drafts.Form(e.Words, sentence)); got >= tuning.OddYes != want {
			t.Errorf("%q has oddness %d", sentence, got)
		}
	}
}
