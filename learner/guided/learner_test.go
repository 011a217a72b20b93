package guided_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

var _ interface {
	method.Learner
	method.Cloner
	method.Batcher
	method.Checker
	method.Grouper
	method.Tester
	method.Proposer
} = (*guided.Learner)(nil)

// The held-out languages are left out, so that nothing is ever fitted to them.
func TestLearnsExactly(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	mostQuestions := map[string]int{"tiny": 50, "toy": 200, ".": 180, "languages/development": 400, "sheet/development": 400}
	for _, c := range testkit.Cases(t) {
		most, listed := mostQuestions[path.Dir(c.Name)]
		if !listed {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			r := teach(t, c.Target, c.Samples[0]).finish()
			r.checkResult()
			r.checkExact()
			if r.asked > most || r.doubted > 5+r.asked/15 {
				t.Errorf("%d questions and %d doubts for\n%s", r.asked, r.doubted, r.Result().Grammar)
			}
		})
	}
}

func TestTwoExamplesThatShareOneWord(t *testing.T) {
	const target = "S -> NP 'runs' | NP 'sees' NP\nNP -> 'john' | 'the' N\nN -> 'man' | 'old' N"
	r := teach(t, target, "john runs\nthe old man sees john").finish()
	if r.checkExact(); r.asked > 80 {
		t.Errorf("%d questions", r.asked)
	}
}

func TestFinishedGrammars(t *testing.T) {
	for name, want := range map[string]string{
		"toy/anbn":                           "S -> 'a' 'b' | 'a' S 'b'\n",
		"sheet/development/even-palindromes": "S -> 'b' S 'b' | 'a' S 'a' |\n",
	} {
		if got := teachCase(t, name).finish().Result().Grammar.String(); got != want {
			t.Errorf("%s gives\n%swant\n%s", name, got, want)
		}
	}
	for _, name := range []string{"toy/arithmetic", "toy/brackets", "toy/json", "toy/while"} {
		if trees := teachCase(t, name).finish().compare().Ambiguity(); trees != 1 {
			t.Errorf("%s has %g trees a sentence", name, trees)
		}
	}
}

func TestHasAGrammarAtEveryMoment(t *testing.T) {
	for _, name := range []string{"john-extended", "toy/json", "languages/development/numbers"} {
		r := teachCase(t, name)
		for more := true; more; more = r.step() {
			r.checkResult()
			result := r.Result()
			_, waiting := r.Next()
			if p := r.Progress(); r.Result() != result || p.Stage == "" || (p.Remaining == -1) != waiting {
				t.Fatalf("%s: the result changes by itself, or the progress is %+v", name, p)
			}
		}
	}
}

func transcript(r *run) string { return fmt.Sprint(r.finish().told, r.Result().Grammar) }

func TestLookingChangesNothing(t *testing.T) {
	r := teachCase(t, "toy/agreement")
	for r.step() {
		r.Result()
		r.Matrix().Fitting(0)
		r.Progress()
	}
	if transcript(r) != transcript(teachCase(t, "toy/agreement")) {
		t.Error("the run differs from one that nobody looked at")
	}
}

func TestCloneGoesOnAsTheOriginalWould(t *testing.T) {
	want := transcript(teachCase(t, "toy/commands"))
	for at := 0; at < 80; at += 9 {
		r := teachCase(t, "toy/commands")
		for range at {
			r.step()
		}
		original := r.Learner
		r.Learner = original.Clone().(*guided.Learner)
		for range 10 { // the original takes another way, which the clone must not notice
			if q, waiting := original.Next(); waiting {
				original.Tell(q.Sentence, oracle.No)
			}
		}
		if transcript(r) != want {
			t.Errorf("a clone made after %d answers differs", at)
		}
	}
}

func TestTeachingBack(t *testing.T) {
	const target = "S -> N 'walks' | N 'loves' N\nN -> 'john' | 'mary' | 'the' 'cat'"
	r := teach(t, target, "john loves mary\nmary walks").finish()
	r.tell(r.phrase("the cat walks"), oracle.Yes)
	r.checkResult()
	r.finish().checkExact()

	r = teach(t, "S -> A | A A | A A A | A A A A\nA -> 'a' | 'b'", "a\nb\na b\nb b a")
	r.answer = func(method.Question) oracle.Answer { return oracle.Yes }
	long := strings.Repeat("a b ", 40)
	if !r.finish().accepts(long) {
		t.Fatalf("nothing to correct in\n%s", r.Result().Grammar)
	}
	r.tell(r.phrase(long), oracle.No)
	r.tell(r.phrase(long+"c"), oracle.Yes)
	r.checkResult()
	r.finish().checkResult()
}

func TestVolunteeredAnswerLeavesTheQuestion(t *testing.T) {
	r := teachCase(t, "john-extended")
	before, _ := r.Next()
	r.tell(r.phrase("with with"), oracle.No)
	if after, _ := r.Next(); !slices.Equal(before.Sentence, after.Sentence) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestCheckMoreAsksNewQuestions(t *testing.T) {
	r := teachCase(t, "toy/agreement").finish()
	for round := range 3 {
		before := r.asked
		r.CheckMore()
		if r.finish().checkExact(); r.asked < before+5 {
			t.Errorf("round %d has %d questions", round, r.asked-before)
		}
	}
}

func TestSkipping(t *testing.T) {
	r := teachCase(t, "toy/german-cases")
	truth := r.answer
	r.answer = func(q method.Question) oracle.Answer {
		if r.asked%5 == 0 {
			return oracle.Skipped
		}
		return truth(q)
	}
	r.finish().checkExact()

	r = teachCase(t, "tiny/john-loves-mary")
	r.answer = func(method.Question) oracle.Answer { return oracle.Skipped }
	if c := r.finish().compare(); c.Learned != len(r.sample.Examples) {
		t.Errorf("with no answers, the grammar is\n%s", r.Result().Grammar)
	}
}

func TestOneSlipIsFound(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	var sum, runs float64
	for _, c := range testkit.Cases(t) {
		if path.Dir(c.Name) != "toy" {
			continue
		}
		questions := teach(t, c.Target, c.Samples[0]).finish().asked
		for _, slip := range []int{questions / 6, questions / 2, questions * 5 / 6} {
			r := teach(t, c.Target, c.Samples[0])
			truth := r.answer
			r.answer = func(q method.Question) oracle.Answer {
				if r.asked == slip && q.Purpose != method.Doubt {
					return oracle.Yes + oracle.No - truth(q)
				}
				return truth(q)
			}
			r.finish().checkResult()
			sum, runs = sum+r.compare().F1(), runs+1
		}
	}
	if mean := sum / runs; mean < 0.95 {
		t.Errorf("the mean F1 is %.3f", mean)
	}
}
