package guided_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// noise is a sample of sentences with words drawn at random.
func noise(seed uint64, sentences, longest, vocabulary int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var text strings.Builder
	for range sentences {
		for range 1 + longest/2 + random.IntN(longest-longest/2) {
			fmt.Fprint(&text, "w", random.IntN(vocabulary), " ")
		}
		text.WriteString("\n")
	}
	return text.String()
}

// liar gives each sentence one of some answers, with no regard to any grammar.
func liar(answers ...oracle.Answer) func(method.Question) oracle.Answer {
	return func(q method.Question) oracle.Answer {
		hash := fnv.New32()
		hash.Write([]byte(q.Sentence.Key()))
		return answers[hash.Sum32()>>8%uint32(len(answers))]
	}
}

func TestAnyAnswersLeaveAConsistentGrammar(t *testing.T) {
	testkit.Check(t, 40, func(draws *rapid.T) {
		r := start(t, noise(rapid.Uint64().Draw(draws, "seed"), rapid.IntRange(1, 6).Draw(draws, "examples"), 5, 4))
		answers := rapid.SampledFrom([]oracle.Answer{oracle.No, oracle.Yes, oracle.Skipped})
		r.answer = liar(rapid.SliceOfN(answers, 1, 4).Draw(draws, "answers")...)
		volunteered := testkit.Sentences(r.sample.Words, noise(1, 60, 6, 5))
		for _, sentence := range volunteered {
			switch move := rapid.IntRange(0, 9).Draw(draws, "move"); {
			case move == 9:
				r.CheckMore()
			case move == 8 && r.times[sentence.Key()] == 0:
				r.tell(sentence, answers.Draw(draws, "answer"))
			default:
				r.step()
			}
			r.checkResult()
		}
	})
}

func TestRunsEnd(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	for name, c := range map[string]struct {
		examples string
		answers  []oracle.Answer
	}{
		"always yes":     {testkit.File(t, "toy/json/sample-1.txt"), []oracle.Answer{oracle.Yes}},
		"always no":      {testkit.File(t, "toy/json/sample-1.txt"), []oracle.Answer{oracle.No}},
		"always skip":    {testkit.File(t, "toy/json/sample-1.txt"), []oracle.Answer{oracle.Skipped}},
		"at random":      {testkit.File(t, "toy/anbn/sample-1.txt"), []oracle.Answer{oracle.Yes, oracle.No}},
		"long sentences": {noise(1, 3, 60, 40), []oracle.Answer{oracle.No}},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, c.examples)
			r.answer = liar(c.answers...)
			r.finish().checkResult()
			if most := tuning.RoundQuestions + tuning.WordQuestions*r.sample.Words.Len() + tuning.ShortStrings; r.asked > most {
				t.Errorf("%d questions, over the limit of %d", r.asked, most)
			}
		})
	}
}

func TestNoExamples(t *testing.T) {
	l := guided.New(method.Sample{Words: &words.Vocabulary{}})
	if _, waiting := l.Next(); waiting || len(l.Result().Grammar.Rules) > 0 || len(l.Matrix().Rows()) > 0 {
		t.Error("something was made of nothing")
	}
}
