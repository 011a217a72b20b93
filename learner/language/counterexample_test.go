package language

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
)

func TestCounterexampleIsAShortest(t *testing.T) {
	const length = 5
	testkit.Check(t, 100, func(t *rapid.T) {
		target, other := testkit.Grammars().Draw(t, "target"), testkit.Grammars().Draw(t, "other")
		inTarget, inOther := testkit.Language(target, length), testkit.Language(other, length)
		shortest := length + 1
		for _, language := range []map[string]bool{inTarget, inOther} {
			for sentence := range language {
				if inTarget[sentence] != inOther[sentence] {
					shortest = min(shortest, len(strings.Fields(sentence)))
				}
			}
		}
		found, _ := NewReference(target).Counterexample(other)
		if found == nil || len(found.Sentence) > length {
			if shortest <= length {
				t.Fatalf("got %v, but a sentence of %d words differs", found, shortest)
			}
			return
		}
		sentence := strings.Join(found.Sentence, " ")
		if len(found.Sentence) != shortest || inTarget[sentence] != found.Missing || inOther[sentence] == found.Missing {
			t.Fatalf("got %v, want one of %d words", found, shortest)
		}
	})
}

func TestCounterexampleBeyondTheListing(t *testing.T) {
	// Palindromes over twenty letters are too many to list. The other grammar has them up to 14 words.
	var rules, bounded []string
	for _, letter := range strings.Split("abcdefghijklmnopqrst", "") {
		rules = append(rules, "S -> "+letter+" S "+letter+" | "+letter+" "+letter)
		for level, name := range []string{"S", "A", "B", "C", "D", "E", "F"} {
			if bounded = append(bounded, name+" -> "+letter+" "+letter); level < 6 {
				bounded = append(bounded, name+" -> "+letter+" "+"ABCDEF"[level:level+1]+" "+letter)
			}
		}
	}
	found, agreement := NewReference(read(t, strings.Join(rules, "; "))).Counterexample(read(t, strings.Join(bounded, "; ")))
	if found == nil || !found.Missing || len(found.Sentence) != 16 {
		t.Errorf("got %v and %v, want a missing sentence of 16 words", found, agreement)
	}
}

func TestTellApartFindsAShortestContext(t *testing.T) {
	const length = 4
	expressions := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b"}), 1, 3)
	testkit.Check(t, 100, func(t *rapid.T) {
		g, a, b := testkit.Grammars().Draw(t, "grammar"), expressions.Draw(t, "a"), expressions.Draw(t, "b")
		p := parser.New(g)
		apart := func(left, right []string) bool {
			return p.Accepts(g.Words.FindAll(slices.Concat(left, a, right))) != p.Accepts(g.Words.FindAll(slices.Concat(left, b, right)))
		}
		shortest := length + 1
		for _, phrase := range testkit.Phrases(g.Words, length) {
			for at, around := 0, g.Words.Names(phrase); at <= len(around); at++ {
				if apart(around[:at], around[at:]) {
					shortest = min(shortest, len(around))
				}
			}
		}
		left, right, found, _ := TellApart(g, a, b)
		if found && (!apart(left, right) || min(len(left)+len(right), length+1) != shortest) || !found && shortest <= length {
			t.Fatalf("got %v _ %v (found: %v), and the shortest has %d words", left, right, found, shortest)
		}
	})
}
