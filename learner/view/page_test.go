package view

import (
	"strings"
	"testing"
)

// A transcript is requests, each with parts that its reply must have.
func converse(t *testing.T, p *Page, transcript [][]string) {
	t.Helper()
	for _, line := range transcript {
		kind, query, _ := strings.Cut(line[0], " ")
		reply, _ := p.Call(kind, []byte(query), nil)
		for kind == "update" && strings.Contains(string(reply), `"working":true`) {
			reply, _ = p.Call(kind, []byte(`{"keep":1000000}`), nil)
		}
		for _, want := range line[1:] {
			if !strings.Contains(string(reply), want) {
				t.Errorf("%s\n got %s\nwant %s", line[0], reply, want)
			}
		}
	}
}

func settingsOf(method, examples, target string) string {
	return `"settings":{"format":1,"words":"formal","method":"` + method + `","examples":"` + examples + `","target":"` + target + `"}`
}

const (
	twoExamples = `John loves Mary\nMary walks`
	twoRules    = `S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'`
)

func TestFaultsKeepTheLastGoodRun(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`grammar {}`, "nothing to show"},
		{`update {"fresh":true,` + settingsOf("basic", "", "") + `}`, `"ready":false`, "there are no examples"},
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `,"add":[{"target":5}]}`, `"answered":5`, `"remaining":39`},
		{`update {` + settingsOf("basic", twoExamples, "S -> 'a") + `,"keep":1}`, `"answered":5`, `"field":"target","line":1,"column":6`},
		{`update {` + settingsOf("basic", " ", twoRules) + `,"keep":1,"add":[{"sentence":"Mary walks","answer":"no"}]}`, `"answered":6`, `"field":"examples"`},
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `,"keep":2}`, `"conflicts":[{"sentence":"Mary walks","line":2,"starred":false,"steps":[1]}]`},
		{`update {"fresh":true,` + settingsOf("basic", " ", "") + `}`, `"ready":false`},
	})
}

func TestWhyLeadsToAnswers(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `}`},
		{`column {"limit":3}`, `"words":["John"]`},
		{`update {"add":[{"target":-1}]}`, `"answered":44`},
		{`why {"type":1}`, `"members":["John","Mary"]`, `"cellCount":3`, `["John","walks"],"from":0,"to":1,"answer":"yes","source":"target"`},
		{`grammar {"types":1}`, `"id":0`},
		{`why {"rule":0}`, `"expression":"John loves Mary"`, `"source":"example"`},
		{`why {"expression":"John","other":"loves"}`, `"apart":[{"words":["John","walks"]`, `{"words":["loves","walks"],"from":0,"to":1,"answer":"no"`},
		{`why {"type":99,"rule":99,"expression":"Sue"}`, `"cells":[]`},
		{`answers {"search":"MARY lov","answer":"yes","limit":5}`, `"rows":[{"words":["Mary","loves","Mary"]`, `"more":false`},
		{`checkName {"text":"B","type":1}`, "B is taken"},
		{`teach {"seed":1,"count":9}`, "Mary loves John"},
	})
}
