package course

import (
	"strings"
	"testing"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

const (
	anbn        = "S -> 'a' S 'b' | 'a' 'b'"
	johnAndMary = "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'"
)

func mustRead(t testing.TB, target string, mode text.Mode) *Language {
	l, err := ReadLanguage(session.Problem{Target: target, Words: mode})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// taught is the work of a student who answers every question of a method by hand, as a grammar would.
func taught(t testing.TB, method string, mode text.Mode, examples, belief string) *session.Session {
	work := &session.Session{Format: session.Format, Words: mode, Method: method, Examples: examples}
	run, err := session.Start(work, nil)
	if err != nil {
		t.Fatal(err)
	}
	believed := mustRead(t, belief, mode)
	for question, waiting := run.Learner.Next(); waiting; question, waiting = run.Learner.Next() {
		step := session.Step{Sentence: text.Spell(run.Sample.Words.Names(question.Sentence)), Answer: "no"}
		if believed.has(believed.split(step.Sentence)) {
			step.Answer = "yes"
		}
		run.Edit(len(work.Steps), []session.Step{step})
		work.Steps = append(work.Steps, step)
		run.Finish()
	}
	return work
}

func TestWrittenGrammars(t *testing.T) {
	l := mustRead(t, anbn, text.Characters)
	for _, c := range []struct{ answer, counterexample, reason string }{
		{"S -> a T\nT -> S b | b", "", "No difference up to 20 words."},
		{"S -> a S b | ε", "ε", "The grammar makes “ε”, which is not in the language."},
		{"S -> a b | a a b b", "a a a b b b", "The grammar misses “a a a b b b”."},
		{"S -> a S | S b | a b", "a a b", "The grammar makes “a a b”, which is not in the language."},
		{"S -> a S b | a b | c c c", "c c c", "The grammar makes “c c c”, which is not in the language."},
		{" ", "a b", "No grammar has been written."},
		{"S -> 'a", "a b", "The grammar cannot be read: line 1, column 6"},
	} {
		v := l.Judge(session.Problem{Kind: session.Write}, session.Problem{Answer: c.answer})
		if v.Right != (c.counterexample == "") || v.Counterexample != c.counterexample || !strings.HasPrefix(v.Reason, c.reason) {
			t.Errorf("%q: got %+v", c.answer, v)
		}
	}
}

func TestAForeignWordIsPointedOut(t *testing.T) {
	v := Feedback(session.Problem{Kind: session.Write, Words: text.Formal, Target: anbn, Answer: "S -> a T b | a b"})
	if strings.Join(v.Hints, " ") != "“T” is not a word of this language." {
		t.Errorf("got %+v", v)
	}
}

func TestContexts(t *testing.T) {
	for _, c := range []struct {
		target      string
		mode        text.Mode
		expressions string
		answer      string
		right       bool
		reason      string
	}{
		{anbn, text.Characters, "aab,aaab", "_b", true, "“a a b b” is a sentence, and “a a a b b” is not."},
		{anbn, text.Characters, "aab,aaab", "a___bbb", true, "“a a a a b b b b” is a sentence, and “a a a b b b b” is not."},
		{anbn, text.Characters, "ab,aabb", "a _ b", false, "Both “a a b b” and “a a a b b b” are sentences."},
		{anbn, text.Characters, "ab,a", "_", true, "“a b” is a sentence, and “a” is not."},
		{anbn, text.Characters, "ab,a", "a_b_", false, "A context has exactly one gap, written _, as in “a _ b”."},
		{johnAndMary, text.Natural, "walks,loves", "JOHN _.", true, "“john walks” is a sentence, and “john loves” is not."},
		{johnAndMary, text.Formal, "walks,loves", "_ John", false, "Neither “walks John” nor “loves John” is a sentence."},
		{johnAndMary, text.Formal, "walks,loves", "John walks", false, "A context has exactly one gap, written _, as in “a _ b”."},
		{"S -> 'go_to' 'x' | 'y'", text.Formal, "x,y", "go_to _", true, "“go_to x” is a sentence, and “go_to y” is not."},
	} {
		set := session.Problem{Kind: session.Context, Expressions: strings.Split(c.expressions, ",")}
		if v := mustRead(t, c.target, c.mode).Judge(set, session.Problem{Answer: c.answer}); v.Right != c.right || v.Reason != c.reason {
			t.Errorf("%q: got %+v", c.answer, v)
		}
	}
}

func TestGuessing(t *testing.T) {
	l := mustRead(t, anbn, text.Characters)
	for typed, want := range map[string]Judgement{"aab b": {"a a b b", true}, "ba": {"b a", false}, "ε": {"ε", false}} {
		if got, err := l.Ask(typed); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	if _, err := l.Ask("abc"); err == nil || !strings.Contains(err.Error(), "“c” is not a word") {
		t.Errorf("got %v", err)
	}
	work := session.Problem{Answer: anbn, Asked: []string{"a", "a b", "b a"}}
	for budget, right := range map[int]bool{0: true, 2: false, 3: true} {
		if v := l.Judge(session.Problem{Kind: session.Guess, MaxQuestions: budget}, work); v.Right != right || v.Questions != 3 {
			t.Errorf("budget %d: got %+v", budget, v)
		}
	}
}

func TestTeaching(t *testing.T) {
	l := mustRead(t, johnAndMary, text.Formal)
	judge := func(set session.Problem, work *session.Session) Verdict {
		set.Kind = session.Teach
		return l.Judge(set, session.Problem{Work: work})
	}
	solved := taught(t, "basic", text.Formal, "John loves Mary\nMary walks", johnAndMary)
	solved.View = map[string]string{"at": "0"}
	if v := judge(session.Problem{}, solved); !v.Right || v.Questions != 44 || v.Examples != 2 || v.WrongAnswers != nil {
		t.Errorf("with the timeline moved back: %+v", v)
	}
	if v := judge(session.Problem{MaxExamples: 1}, solved); v.Right || !strings.HasPrefix(v.Reason, "It took 2 examples, and the budget is 1.") {
		t.Errorf("over the budget: %+v", v)
	}
	unfinished := *solved
	unfinished.Steps = nil
	if v := judge(session.Problem{}, &unfinished); v.Right || v.Counterexample != "John walks" {
		t.Errorf("with questions left: %+v", v)
	}
	mistaken := taught(t, "basic", text.Formal, "John loves Mary\nMary walks", johnAndMary+"\nS -> 'walks'")
	if v := judge(session.Problem{}, mistaken); v.Right || v.Counterexample != "walks" || strings.Join(v.WrongAnswers, ",") != "walks" {
		t.Errorf("with a wrong answer: %+v", v)
	}
	mistaken.Steps = append(mistaken.Steps, session.Step{Sentence: "walks", Answer: "no"})
	if v := judge(session.Problem{}, mistaken); !v.Right || v.WrongAnswers != nil {
		t.Errorf("with that answer changed: %+v", v)
	}
	if v := judge(session.Problem{}, nil); v.Right || v.Counterexample != "John walks" {
		t.Errorf("with no work: %+v", v)
	}
}
