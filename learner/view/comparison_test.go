package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/session"
)

func compared(t *testing.T, p *Page) []*Trial {
	t.Helper()
	v := replyTo[Comparison](t, p, "comparison", nothing{})
	for v.Working {
		v = replyTo[Comparison](t, p, "comparison", nothing{})
	}
	return v.Trials
}

func TestComparisonEqualsSeparateRuns(t *testing.T) {
	const examples, target = "a b c\na b a b c", "S -> 'a' 'b' 'c' | 'a' 'b' S"
	p := answeredByTarget(t, "graph", examples, target, 3)
	trials := compared(t, p)
	for i, trial := range trials {
		method := registry.Methods[i].Name
		alone := answeredByTarget(t, method, examples, target, session.ToTheEnd)
		stats, f1 := alone.run.Stats(alone.session), replyTo[Evaluation](t, alone, "evaluation", struct{}{}).F1
		if trial.Method != method || trial.State != "finished" || trial.Stats != stats {
			t.Errorf("got %+v, want %s with %+v", trial, method, stats)
		}
		rising := slices.IsSortedFunc(trial.Curve, func(a, b Score) int { return a.Questions - b.Questions })
		if !rising || trial.Curve[0].Questions != 0 || trial.Curve[len(trial.Curve)-1] != (Score{stats.Questions, f1}) {
			t.Errorf("%s: the curve %v does not lead to %d questions and %g", method, trial.Curve, stats.Questions, f1)
		}
	}
	if p.run.Answered != 3 {
		t.Errorf("the page's own run moved to %d answers", p.run.Answered)
	}
}

func TestComparisonReportsRefusals(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`comparison {}`, "no session"},
		{`update {` + settingsOf("basic", twoExamples, "") + `}`},
		{`comparison {}`, "no target grammar"},
		{`update {` + settingsOf("basic", twoExamples, "S -> 'a") + `}`},
		{`comparison {}`, "has a fault"},
	})
	var examples strings.Builder
	for i := range 6 * 60 {
		fmt.Fprintf(&examples, "w%d%c", i, " \n"[i%60/59])
	}
	p := NewPage()
	p.session = &session.Session{Words: "formal", Examples: examples.String(), Target: "S -> 'a'"}
	if basic := replyTo[Comparison](t, p, "comparison", nothing{}).Trials[0]; basic.State != "refused" || !strings.Contains(basic.Refusal, "limit") {
		t.Errorf("got %+v", basic)
	}
}
