package oracle

import (
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func TestGrammarAgainstBruteForce(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		g, asked := testkit.Grammars().Draw(t, "grammar"), &words.Vocabulary{}
		o, language := NewGrammar(g, asked), testkit.Language(g, 4)
		o.limit = rapid.SampledFrom([]int{maxTrieBytes, 1000, 0}).Draw(t, "limit")
		asked.AddAll([]string{"unheard", "b", "a"})
		for _, sentence := range rapid.Permutation(testkit.Phrases(asked, 4)).Draw(t, "questions") {
			want := No
			if language[asked.Text(sentence)] {
				want = Yes
			}
			if got, err := o.Ask(sentence); got != want || err != nil {
				t.Fatalf("%q: got %v, %v, want %v", asked.Text(sentence), got, err, want)
			}
		}
		if got, _ := o.Ask(words.Phrase{words.Unknown}); got != No {
			t.Fatalf("an unknown word gets %v", got)
		}
	})
}

func TestGrammarForgets(t *testing.T) {
	g := testkit.Grammar(t, "S -> a S | b S | ε")
	o := NewGrammar(g, g.Words)
	o.limit = 50_000
	for _, sentence := range testkit.Phrases(g.Words, 10) {
		if got, _ := o.Ask(sentence); got != Yes || o.bytes > 2*o.limit {
			t.Fatalf("%v gets %v, with %d bytes held", sentence, got, o.bytes)
		}
	}
}

// thesisQuestions are what the basic method asks about sample 40-1.
func thesisQuestions(t testing.TB) (*grammar.Grammar, []words.Phrase) {
	g := testkit.Grammar(t, testkit.File(t, "john-extended/target.cfg"))
	sample := testkit.Sentences(g.Words, testkit.File(t, "thesis/40-1.txt"))
	known := map[string]bool{}
	for _, example := range sample {
		known[example.Key()] = true
	}
	var questions []words.Phrase
	testkit.Questions(sample, func(sentence words.Phrase) {
		if key := sentence.Key(); !known[key] {
			known[key], questions = true, append(questions, append(words.Phrase{}, sentence...))
		}
	})
	return g, questions
}

func countYes(o Oracle, questions []words.Phrase) (yes int) {
	for _, sentence := range questions {
		if answer, _ := o.Ask(sentence); answer == Yes {
			yes++
		}
	}
	return yes
}

func TestGrammarOnThesisSample(t *testing.T) {
	g, questions := thesisQuestions(t)
	if yes := countYes(NewGrammar(g, g.Words), questions); len(questions) != 307167 || yes != 1697 {
		t.Errorf("yes to %d of %d questions, want 1697 of 307167 as in expected.tsv", yes, len(questions))
	}
}

func BenchmarkThesisQuestions(b *testing.B) {
	g, questions := thesisQuestions(b)
	b.Run("shared-prefixes", func(b *testing.B) {
		for b.Loop() {
			countYes(NewGrammar(g, g.Words), questions)
		}
	})
	b.Run("one-parse-each", func(b *testing.B) {
		for b.Loop() {
			p := parser.New(g)
			for _, sentence := range questions {
				p.Accepts(sentence)
			}
		}
	})
}
