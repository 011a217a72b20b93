package guided_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
)

// bracket starts the run again, with the target's phrases marked in the examples.
func (r *run) bracket() *run {
	for _, example := range r.sample.Examples {
		forest := parser.New(r.target).Parse(r.target.Words.FindAll(r.sample.Words.Names(example)))
		r.sample.Brackets = append(r.sample.Brackets, phrase.Of(phrase.Closest(forest, nil)))
	}
	r.Learner = guided.New(r.sample)
	return r
}

func TestBracketsSaveQuestions(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	var plain, bracketed int
	for _, c := range testkit.Cases(t) {
		if strings.HasPrefix(c.Name, "toy/") {
			r := teach(t, c.Target, c.Samples[0]).bracket().finish()
			r.checkExact()
			plain, bracketed = plain+teach(t, c.Target, c.Samples[0]).finish().asked, bracketed+r.asked
		}
	}
	if 4*bracketed > 3*plain {
		t.Errorf("%d questions with brackets, and %d without", bracketed, plain)
	}
}

func TestGroupsAreFewAndMayBeToldInAnyOrder(t *testing.T) {
	r, screens, asked := teachEnglish(t), 0, 0
	for group := r.Group(); len(group) > 0; group = r.Group() {
		if screens++; len(group) > 2*tuning.ScreenQuestions {
			t.Fatalf("%v is one group", group)
		}
		asked += len(group)
		for _, q := range slices.Backward(group) {
			r.checkQuestion(q)
			r.tell(q.Sentence, r.answer(q))
			r.checkResult()
		}
	}
	if 2*screens > asked || !r.accepts("the cat sleeps") {
		t.Errorf("%d groups of %d questions gave\n%s", screens, asked, r.Result().Grammar)
	}
}

func TestGroupStaysUntilItIsAnswered(t *testing.T) {
	for _, r := range []*run{teachEnglish(t), teachCase(t, "toy/agreement")} {
		for group := r.Group(); r.step(); group = r.Group() {
			if len(group) > 1 && !slices.EqualFunc(group[1:], r.Group()[:len(group)-1], func(a, b method.Question) bool { return slices.Equal(a.Sentence, b.Sentence) }) {
				t.Fatalf("%v became %v", group, r.Group())
			}
		}
	}
}

func TestSketchIsTheSameWhetherLookedAtOrCloned(t *testing.T) {
	r := teachEnglish(t)
	for r.step() {
		r.Result()
		r.Learner = r.Clone().(*guided.Learner)
	}
	if transcript(r) != transcript(teachEnglish(t)) {
		t.Error("the run differs from one that nobody looked at")
	}
}

func TestAnyAnswersLeaveAConsistentSketch(t *testing.T) {
	testkit.Check(t, 25, func(draws *rapid.T) {
		r := start(t, noise(rapid.Uint64().Draw(draws, "seed"), rapid.IntRange(1, 5).Draw(draws, "examples"), 5, 30))
		if rapid.Bool().Draw(draws, "brackets") {
			for _, example := range r.sample.Examples {
				r.sample.Brackets = append(r.sample.Brackets, []method.Bracket{{To: 2}, {From: 2, To: len(example)}})
			}
			r.Learner = guided.New(r.sample)
		}
		answers := rapid.SampledFrom([]oracle.Answer{oracle.No, oracle.Yes, oracle.Skipped})
		r.answer = liar(rapid.SliceOfN(answers, 1, 4).Draw(draws, "answers")...)
		for _, sentence := range testkit.Sentences(r.sample.Words, noise(1, 50, 4, 30)) {
			if rapid.IntRange(0, 7).Draw(draws, "move") == 7 && r.times[sentence.Key()] == 0 {
				r.tell(sentence, answers.Draw(draws, "answer"))
			} else {
				r.step()
			}
			r.checkResult()
		}
	})
}
