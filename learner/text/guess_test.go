package text_test

import (
	"fmt"
	"slices"
	"testing"

	"emile.example/emile-playground/learner/text"
)

func TestGuess(t *testing.T) {
	for source, want := range map[string]string{
		"":                                 "natural false",
		"the":                              "natural false",
		"the cat sleeps\n* cat the\nhello": "natural false",
		"Il pleut !\nQui vient ?":          "natural false",
		"the well-known cat sleeps":        "natural false",
		"[ the dog ] barks":                "natural false",
		"a\nb":                             "natural false",
		"()":                               "characters false",
		"()\n(())\n()()":                   "characters false",
		"ε\nab\naabb\n":                    "characters false",
		"a-b\n(a-b)+c":                     "characters false",
		"我喝茶\n你喝水":                         "characters false",
		"x + x\n( x ) * X\nx":              "formal false",
		"ni-na-ku-penda":                   "natural true",
		"ni-na-soma 'I read'\na-li-lala":   "natural true",
	} {
		if mode, hyphens := text.Guess(source); fmt.Sprint(mode, " ", hyphens) != want {
			t.Errorf("%q: got %v %v, want %s", source, mode, hyphens, want)
		}
	}
}

func TestALineIsReadAsItsSentence(t *testing.T) {
	for _, mode := range []text.Mode{text.Natural, text.Formal, text.Characters} {
		for _, sentence := range [][]string{{"*", "a", "b"}, {"a"}, {}} {
			read, err := text.ReadExamples(mode.Line(sentence), mode)
			if err != nil || read[0].Ungrammatical || !slices.Equal(read[0].Words, sentence) {
				t.Errorf("%q as %s: got %v, %v", sentence, mode, read, err)
			}
		}
	}
}
