package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/session"
)

// answeredByTarget is a page on which the target grammar has answered so many questions.
func answeredByTarget(t *testing.T, method, examples, target string, questions int) *Page {
	t.Helper()
	p := NewPage()
	settings := &session.Session{Format: 1, Words: "formal", Method: method, Examples: examples, Target: target}
	if _, err := p.update(Update{Settings: settings, Add: []session.Step{{Target: questions}}}); err != nil || p.run == nil {
		t.Fatal(err, p.faults)
	}
	p.run.Finish()
	return p
}

// replyTo sends a request as the page does, through JSON.
func replyTo[Reply any](t *testing.T, p *Page, kind string, query any) Reply {
	t.Helper()
	var envelope struct {
		Value Reply
		Error string
	}
	data, _ := json.Marshal(query)
	reply, _ := p.Call(kind, data, nil)
	if err := json.Unmarshal(reply, &envelope); err != nil || envelope.Error != "" {
		t.Fatalf("%s: %v %s", kind, err, reply)
	}
	return envelope.Value
}

func TestTreesOfExperiment1(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `,"add":[{"target":-1}]}`},
		{`trees {}`, `"words":["John","loves","Mary"]`, `"count":"5"`, `"number":"1"`, `"unweighted":true`},
		{`trees {"rank":true,"tree":"99"}`, `"number":"5"`, `"unweighted":false`, `"ranked":5`},
		{`trees {"tree":"-3"}`, `"number":"1"`, `"ranked":5`},
		{`trees {"tree":"two"}`, `"number":"1"`},
		{`writeTree {"notation":"brackets"}`, `[S [A John] [B loves] [A Mary]]`},
		{`writeTree {"notation":"latex"}`, `begin{forest}`},
		{`writeTree {"notation":"pdf"}`, `unknown notation`},
		{`trees {"sentence":"John loves"}`, `"count":"0"`, `"at":2,"expected":["John","Mary"]`, `"canEnd":false,"unknown":[],"addable":true`},
		{`trees {"sentence":"John walks far far"}`, `"at":2,"expected":[]`, `"canEnd":true,"unknown":["far"]`},
		{`writeTree {"sentence":"John","notation":"latex"}`, `has no tree`},
		{`trees {"sentence":"` + strings.Repeat("John ", 61) + `"}`, `"addable":false`},
		{`trees {"sentence":"` + strings.Repeat("John ", 181) + `"}`, `181 words, over the limit of 180`},
	})
}

func TestTreesComeLikeliestFirst(t *testing.T) {
	p := answeredByTarget(t, "basic", "a b c\na b a b c", "S -> 'a' 'b' 'c' | 'a' 'b' S", session.ToTheEnd)
	last, total := 1.0, 0.0
	for _, number := range strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17") {
		v := replyTo[Trees](t, p, "trees", treesQuery{Sentence: "a b a b c", Tree: number, Rank: true})
		if v.Count != "17" || v.Probability <= 0 || v.Probability > last*(1+1e-9) {
			t.Errorf("tree %s of %s has probability %g, after %g", number, v.Count, v.Probability, last)
		}
		last, total = v.Probability, total+v.Share
	}
	if total < 0.999999 || total > 1.000001 {
		t.Errorf("the shares add up to %g", total)
	}
	v := replyTo[Trees](t, p, "trees", treesQuery{Sentence: strings.Repeat("a b ", 40) + "c", Tree: strings.Repeat("9", 99)})
	if len(v.Count) < 20 || v.Number != v.Count || len(v.Nodes) <= 81 || v.Share != 0 {
		t.Errorf("tree %s of %s has %d nodes and share %g", v.Number, v.Count, len(v.Nodes), v.Share)
	}
}

func TestALargeGrammarIsFittedElsewhere(t *testing.T) {
	start := func() *Page {
		return answeredByTarget(t, "basic", testkit.File(t, "thesis/40-1.txt"), testkit.File(t, "john-extended/target.cfg"), 30)
	}
	p, q := start(), treesQuery{Rank: true}
	if v := replyTo[Trees](t, p, "trees", q); !v.Unweighted || len(v.Nodes) == 0 || p.memos["weighted"].value != nil {
		t.Fatalf("want a tree and no fit, got %+v", v)
	}
	weights := replyTo[[]float64](t, NewPage(), "fit", replyTo[FitTask](t, p, "fitTask", struct{}{}))
	converse(t, p, [][]string{{`fitDone [1]`, "another grammar"}})
	replyTo[bool](t, p, "fitDone", weights)
	if v := replyTo[Trees](t, p, "trees", q); v.Unweighted || v.Probability == 0 {
		t.Errorf("not ranked: %+v", v)
	}
	if !slices.Equal(p.weighted().Weights, start().weighted().Weights) {
		t.Error("the weights differ from those fitted in place")
	}
}

func TestGeneratedSentencesAreNew(t *testing.T) {
	p := answeredByTarget(t, "basic", "a b c\na b a b c", "S -> 'a' 'b' 'c' | 'a' 'b' S", session.ToTheEnd)
	drawn := replyTo[[][]string](t, p, "generate", 1)
	if again := replyTo[[][]string](t, p, "generate", 1); len(drawn) != generatedAtOnce || !slices.EqualFunc(drawn, again, slices.Equal) {
		t.Fatalf("one seed drew %v and %v", drawn, again)
	}
	for _, split := range drawn {
		if e := p.belief(p.run.Sample.Words.FindAll(split), 0, 0); e.Source != "grammar" || e.Answer != "yes" {
			t.Errorf("%v is %s by %s", split, e.Answer, e.Source)
		}
	}
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `}`},
		{`generate 1`, `"value":[]`},
	})
}
