package guided_test

import (
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// A run drives a learner as a session does, and checks each question against the contract.
type run struct {
	*guided.Learner
	t       testing.TB
	sample  method.Sample
	target  *grammar.Grammar
	answer  func(method.Question) oracle.Answer
	told    []told
	times   map[string]int // how often each sentence has been told
	asked   int
	doubted int
}

type told struct {
	sentence words.Phrase
	answer   oracle.Answer
}

func start(t testing.TB, examples string) *run {
	r := &run{t: t, sample: method.Sample{Words: &words.Vocabulary{}}, times: map[string]int{}}
	for _, example := range testkit.Sentences(r.sample.Words, examples) {
		if r.times[example.Key()] == 0 {
			r.sample.Examples, r.times[example.Key()] = append(r.sample.Examples, example), 2
		}
	}
	r.Learner = guided.New(r.sample)
	return r
}

// teach starts a run whose oracle is a grammar.
func teach(t testing.TB, target, examples string) *run {
	r := start(t, examples)
	r.target = testkit.Grammar(t, target)
	o := oracle.NewGrammar(r.target, r.sample.Words)
	r.answer = func(q method.Question) oracle.Answer {
		answer, _ := o.Ask(q.Sentence)
		return answer
	}
	return r
}

func teachCase(t testing.TB, name string) *run {
	return teach(t, testkit.File(t, name+"/target.cfg"), testkit.File(t, name+"/sample-1.txt"))
}

func (r *run) phrase(text string) words.Phrase { return r.sample.Words.AddAll(strings.Fields(text)) }

func (r *run) tell(sentence words.Phrase, answer oracle.Answer) {
	r.told = append(r.told, told{slices.Clone(sentence), answer})
	r.times[sentence.Key()]++
	r.Tell(sentence, answer)
}

// step answers one question, and reports whether there was one.
func (r *run) step() bool {
	q, waiting := r.Next()
	if !waiting {
		return false
	}
	r.checkQuestion(q)
	answer := r.answer(q)
	if q.Purpose != method.Doubt {
		r.asked++
		r.tell(q.Sentence, answer)
		return true
	}
	r.doubted++
	first := &r.told[slices.IndexFunc(r.told, func(t told) bool { return slices.Equal(t.sentence, q.Sentence) })]
	if answer == first.answer || answer == oracle.Skipped {
		r.tell(q.Sentence, first.answer)
		return true
	}
	first.answer = answer
	r.tell(q.Sentence, answer)
	r.replay()
	return true
}

// replay starts again with the same answers, as a session does after an edit.
func (r *run) replay() {
	r.Learner = guided.New(r.sample)
	for _, t := range r.told {
		r.Tell(t.sentence, t.answer)
	}
}

func (r *run) finish() *run {
	for r.step() {
		if r.asked > 20_000 {
			r.t.Fatal("the questions do not end")
		}
	}
	return r
}

func (r *run) checkQuestion(q method.Question) {
	longest := len(slices.MaxFunc(r.sample.Examples, func(a, b words.Phrase) int { return len(a) - len(b) }))
	times, text := r.times[q.Sentence.Key()], r.sample.Words.Text(q.Sentence)
	switch {
	case len(q.Sentence) > max(12, longest+2):
		r.t.Fatalf("%q is too long", text)
	case q.From < 0 || q.From >= max(1, q.To) || q.To > len(q.Sentence):
		r.t.Fatalf("%q has the expression %d:%d", text, q.From, q.To)
	case q.Purpose == method.Doubt && (times != 1 || q.Reason == ""), q.Purpose != method.Doubt && times != 0:
		r.t.Fatalf("%q is asked as a %s after %d answers, for the reason %q", text, q.Purpose, times, q.Reason)
	case q.Purpose == method.Substitute && len(q.Sentence) > 0 && slices.Equal(q.Like, q.Sentence[q.From:q.To]):
		r.t.Fatalf("%q compares %d:%d with %v", text, q.From, q.To, q.Like)
	}
}

// checkResult checks that the grammar is well formed and agrees with all that was told.
func (r *run) checkResult() {
	r.t.Helper()
	result := r.Result()
	g := result.Grammar
	again, err := grammar.Read(g.String())
	if err != nil || len(again.Names) != len(g.Names) || len(again.Rules) != len(g.Rules) || g.Names[0] != "S" || len(result.Types) != len(g.Names)-1 {
		r.t.Fatalf("%d types and the error %v for\n%s", len(result.Types), err, g)
	}
	p := parser.New(g)
	for _, example := range r.sample.Examples {
		if !p.Accepts(example) {
			r.t.Fatalf("the example %q is rejected by\n%s", g.Words.Text(example), g)
		}
	}
	for _, t := range r.told {
		if t.answer != oracle.Skipped && p.Accepts(t.sentence) != (t.answer == oracle.Yes) {
			r.t.Fatalf("the %s to %q is contradicted by\n%s", t.answer, g.Words.Text(t.sentence), g)
		}
	}
	for i, typ := range result.Types {
		if len(typ.Contexts) == 0 || !p.Accepts(typ.Contexts[0].Fill(nil, typ.Members[len(typ.Members)-1])) {
			r.t.Fatalf("a member of %s does not fit its context in\n%s", g.Names[i+1], g)
		}
	}
}

func (r *run) compare() language.Comparison { return language.Compare(r.Result().Grammar, r.target) }

func (r *run) checkExact() {
	r.t.Helper()
	if c := r.compare(); c.Missing+c.Extra > 0 {
		r.t.Errorf("missing %v and extra %v in\n%s", c.ShortestMissing, c.ShortestExtra, r.Result().Grammar)
	}
}

func (r *run) accepts(text string) bool {
	return parser.New(r.Result().Grammar).Accepts(r.phrase(text))
}
