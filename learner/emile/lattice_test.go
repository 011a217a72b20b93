package emile

import (
	"slices"
	"testing"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

func TestInclusionsFollowTheContexts(t *testing.T) {
	var types []method.Type
	for _, letters := range []string{"xyz", "xy", "xxx", "zx", "", "yx"} {
		var contexts []words.Context
		for _, letter := range letters {
			contexts = append(contexts, words.Context{Left: words.Phrase{words.Word(letter)}})
		}
		types = append(types, method.Type{Contexts: contexts})
	}
	var got [][2]int
	for _, i := range method.Direct(widerTypes(types)) {
		got = append(got, [2]int{i.Narrow, i.Wide})
	}
	if want := [][2]int{{1, 0}, {2, 1}, {2, 3}, {2, 5}, {3, 0}, {5, 0}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
