package guided_test

// What people type and do: a handful of sentences, an added example, a proposal.

import (
	"fmt"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

func teachEnglish(t *testing.T) *run {
	return teach(t, testkit.File(t, "typed/development/english/target.cfg"), testkit.File(t, "typed/development/english/sample-6.txt"))
}

func TestTypedEnglish(t *testing.T) {
	r := teachEnglish(t).finish()
	r.checkResult()
	for sentence, want := range map[string]bool{
		"the cat sleeps": true, "a dog barks": true, "the small dog likes the big cat in the garden": true, "the dogs play on the mat": true,
		"a dogs bark": false, "the children likes her": false, "the dog likes she": false,
	} {
		if r.accepts(sentence) != want {
			t.Errorf("%q should be %t in\n%s", sentence, want, r.Result().Grammar)
		}
	}
}

func TestObjectsNeedNotAgree(t *testing.T) {
	teachCase(t, "small/development/this-and-these").finish().checkExact()
}

func TestPresumedWordsSurviveTheSearch(t *testing.T) {
	teachCase(t, "small/development/spanish-gender").finish().checkExact()
}

func TestWordIsLeftOutThoughNoExampleLacksIt(t *testing.T) {
	examples := strings.ToLower(strings.ReplaceAll(testkit.File(t, "gallery/english.txt"), ".", ""))
	teach(t, testkit.File(t, "gallery/english.cfg"), examples).finish().checkExact()
}

func TestAddedExampleKeepsTheGrammarAndCostsLittle(t *testing.T) {
	r := teachEnglish(t).finish()
	before := r.asked
	added := r.phrase("the bird sleeps")
	r.sample.Examples, r.times[added.Key()] = append(r.sample.Examples, added), 2
	r.replay()
	for more := true; more; more = r.step() {
		if !r.accepts("a small cat barks in the garden") {
			t.Fatalf("after %d more answers the grammar is\n%s", r.asked-before, r.Result().Grammar)
		}
	}
	if r.asked-before > before/2 || !r.accepts("a big bird chases the dog") {
		t.Errorf("%d questions after %d gave\n%s", r.asked-before, before, r.Result().Grammar)
	}
}

func TestTrialsOnlyGrowAndTheirWitnessesAgree(t *testing.T) {
	r := teachCase(t, "toy/agreement")
	var before []method.Trial
	for r.step() {
		now := r.Trials()
		if settled := max(0, len(before)-1); len(now) < len(before) || fmt.Sprint(now[:settled]) != fmt.Sprint(before[:settled]) {
			t.Fatalf("%v became %v", before, now)
		}
		before = now
	}
	verdicts := map[method.Verdict]int{}
	for _, trial := range before {
		verdicts[trial.Verdict]++
		if yes := r.answer(method.Question{Sentence: trial.Witness}) == oracle.Yes; trial.Verdict != method.Undecided && yes != (trial.Verdict == method.Kept) {
			t.Errorf("the witness contradicts %+v", trial)
		}
	}
	if verdicts[method.Kept] == 0 || verdicts[method.Refuted] == 0 {
		t.Errorf("the verdicts are %v", verdicts)
	}
}

func TestProposalIsAskedNext(t *testing.T) {
	for _, c := range []struct {
		expression, like, question string
		want                       method.Verdict
	}{{"the garden", "she", "the garden sleeps", method.Kept}, {"her", "dog", "the her barks", method.Refuted}} {
		r := teachEnglish(t)
		r.Propose(r.phrase(c.expression), r.phrase(c.like))
		q, _ := r.Next()
		r.step()
		if got := r.sample.Words.Text(q.Sentence); got != c.question || r.Trials()[0].Verdict != c.want {
			t.Errorf("%q was asked, with the outcome %+v", got, r.Trials())
		}
	}
}

func TestEmptySentence(t *testing.T) {
	for _, natural := range []bool{false, true} {
		r := teach(t, "S -> 'up' S 'down' |", "up down\nup up down down")
		r.sample.Natural = natural
		r.Learner = guided.New(r.sample)
		if r.finish().accepts("") == natural {
			t.Errorf("with natural words %t, the grammar is\n%s", natural, r.Result().Grammar)
		}
	}
}

func TestHonestEnd(t *testing.T) {
	var many strings.Builder
	for i := range 125 {
		fmt.Fprintf(&many, "a%d b%d\n", i, i)
	}
	for examples, want := range map[string]string{
		many.String():                           "limit",
		"a b c\na a b b c c\na a a b b b c c c": "No generalisation survived",
		"he runs\nshe runs\nhow do you do":      "No pattern was found in “how do you do”",
		"he runs\nshe runs\nhe gave up":         "No class was found for “gave” and “up”",
	} {
		r := teach(t, "S -> 'she' 'gave' 'up'", examples)
		if open := strings.Join(r.finish().Progress().Open, " "); !strings.Contains(open, want) {
			t.Errorf("%.40q ends with the note %q", examples, open)
		}
	}
	if open := teachCase(t, "toy/while").finish().Progress().Open; open != nil {
		t.Errorf("keywords are called open: %q", open)
	}
}

func TestNoToALongSentenceIsNotBlamedOnAnInnocentWord(t *testing.T) {
	const target = "S -> N V | N 'sees' N\nV -> 'runs' | 'sleeps'\nN -> 'ann' | 'bob' | 'the' C\nC -> 'cat' | 'dog' | 'hen' | 'old' C"
	r := teach(t, target, "ann runs\nbob sleeps\nthe cat runs\nthe old dog sees ann\nbob sees the hen")
	truth := r.answer
	r.answer = func(q method.Question) oracle.Answer { // a speaker who cannot bear long sentences
		if len(q.Sentence) > 6 {
			return oracle.No
		}
		return truth(q)
	}
	r.finish()
	for _, subject := range []string{"ann", "bob", "the cat", "the dog", "the hen"} {
		for _, rest := range []string{"runs", "sleeps", "sees ann", "sees bob"} {
			if !r.accepts(subject + " " + rest) {
				t.Fatalf("%q is lost from\n%s", subject+" "+rest, r.Result().Grammar)
			}
		}
	}
}
