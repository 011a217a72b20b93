package language

import (
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
)

func TestRegular(t *testing.T) {
	for source, states := range map[string]int{
		"S -> 'a' 'b' 'c' | 'a' 'b' S":                                   4,
		"S -> 'a' S 'a' | 'b' S | S 'b' |":                               2,
		"S -> S S | 'a' 'a' | 'b' 'b' | P S P |\nP -> 'a' 'b' | 'b' 'a'": 4,
		"S -> 'a' S 'b' |":                                               0,
		"S -> 'a' S 'b' 'b' 'b' | 'c'":                                   0,
		"S -> 'a' S 'a' | 'b' S 'b' |":                                   0,
		"S -> S S | '(' S ')' | '(' ')'":                                 0,
	} {
		got := 0
		if a := Regular(testkit.Grammar(t, source), 100); a != nil {
			got = len(a.Accepting)
		}
		if got != states {
			t.Errorf("%s: %d states, want %d", source, got, states)
		}
	}
}
