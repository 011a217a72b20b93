package view

import (
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
)

func TestEvaluationFollowsTheRun(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("basic", twoExamples, "") + `}`},
		{`evaluation {}`, "no target grammar"},
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `}`},
		{`evaluation {}`, `"complete":true`, `"target":6,"learned":2,"missing":4,"extra":0`, `"shortestMissing":[["John","walks"],`, `"shortestExtra":[]`},
		{`update {"add":[{"target":-1}]}`},
		{`evaluation {}`, `"missing":0,"extra":0`, `"f1":1`},
		{`update {` + settingsOf("basic", twoExamples, `S -> 'Mary' 'walks' |`) + `}`},
		{`evaluation {}`, `"shortestMissing":[[]]`, `"shortestExtra":[["John","loves","Mary"]]`, `"undergeneration":0.5,"overgeneration":0.5`},
		{`update {` + settingsOf("basic", `a b c\na b a b c`, `S -> 'a' 'b' 'c' | 'a' 'b' S`) + `,"add":[{"target":-1}]}`},
		{`evaluation {}`, `"complete":false,"length":20`, `"missing":0,"extra":0`},
	})
}

func TestInfiniteAmbiguityIsNull(t *testing.T) {
	g := testkit.Grammar(t, "S -> S | 'a'")
	data, err := json.Marshal(evaluate(language.NewReference(g), g))
	if err != nil || !strings.Contains(string(data), `"ambiguity":null`) {
		t.Errorf("got %s, %v", data, err)
	}
}
