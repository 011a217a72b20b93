package view

import (
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

const (
	pets      = "the dog sleeps\na cat sleeps\nthe cat sees a dog\na dog sees the dog"
	petsRules = "S -> NP VP\nVP -> 'sleeps' | 'sees' NP\nNP -> D N\nD -> 'the' | 'a'\nN -> 'dog' | 'cat'"
)

// phrases spells the distinct phrases of a tree, with a star on those that differ from the other's.
func phrases(split []string, nodes []TreeNode) string {
	var all []string
	for _, n := range nodes {
		if size := n.To - n.From; size > 1 && size < len(split) {
			all = append(all, map[bool]string{true: "*"}[n.Differs]+strings.Join(split[n.From:n.To], " "))
		}
	}
	return strings.Join(slices.Compact(all), ", ")
}

func advance(t *testing.T, p *Page, u Update) {
	t.Helper()
	if _, err := p.update(u); err != nil || p.faults != nil {
		t.Fatal(err, p.faults)
	}
	p.run.Finish()
}

func TestAGroupingRecutsEveryLikeSentenceAndCanBeUndone(t *testing.T) {
	p := answeredByTarget(t, "guided", pets, petsRules, session.ToTheEnd)
	q := treesQuery{Sentence: "a cat sees the cat", Beside: true}
	before, asked := replyTo[Trees](t, p, "trees", q), p.run.Answered

	advance(t, p, Update{Keep: 1, Add: []session.Step{{Phrase: "the cat sees a dog", From: 0, To: 3, Together: "yes"}}})
	v := replyTo[Trees](t, p, "trees", q)
	if got, want := phrases(v.Words, v.Nodes), "*a cat sees, a cat, the cat"; got != want || p.run.Answered != asked {
		t.Errorf("got %s after %d answers, want %s after %d", got, p.run.Answered, want, asked)
	}
	if got, want := phrases(v.Words, v.Target), "a cat, *sees the cat, the cat"; got != want {
		t.Errorf("the target has %s, want %s", got, want)
	}
	e := replyTo[Evaluation](t, p, "evaluation", nothing{})
	if e.Missing+e.Extra > 0 || e.Brackets.F1 >= 1 || e.Brackets.Shared == 0 {
		t.Errorf("got %+v with %+v", e, e.Brackets)
	}
	for _, column := range p.run.Matrix().Columns() {
		if p.spell(column.Expression) == "the cat sees" && (column.Type < 0 || p.learned().Grammar.Names[column.Type+1] != v.Nodes[1].Symbol.Text) {
			t.Errorf("the new phrase's column has type %d", column.Type)
		}
	}

	advance(t, p, Update{Keep: 1})
	if v := replyTo[Trees](t, p, "trees", q); phrases(v.Words, v.Nodes) != phrases(before.Words, before.Nodes) {
		t.Errorf("undone, the phrases are %s", phrases(v.Words, v.Nodes))
	}
}

func TestFaultyGroupingsAreRefused(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("guided", "a b c", "") + `,"add":[{"phrase":"a b c","from":1,"to":9,"together":"yes"}]}`, "two or more of its 3 words"},
		{`update {` + settingsOf("guided", "a b c", "") + `,"add":[{"phrase":"a b c","to":2,"together":"maybe"}]}`, "must be yes or no"},
	})
}

func TestMarkupIsOfferedThenRead(t *testing.T) {
	p, s := NewPage(), session.Session{Format: session.Format, Words: text.Natural, Method: "guided", Examples: "[NP m-toto] a-lala ‘the child sleeps’"}
	advance(t, p, Update{Settings: new(s)})
	s.Markup = replyTo[[]text.Markup](t, p, "markup", nothing{})
	advance(t, p, Update{Settings: new(s)})
	converse(t, p, [][]string{
		{`examples {}`, `"words":["m","toto","a","lala"]`, `"marks":[" [NP","","]","",""]`},
		{`trees {"sentence":"M-toto a-lala."}`, `"count":"1"`, `"gloss":"the child sleeps"`, `"answer":"example"`},
		{`joints {}`, `"after":{"a":true,"m":true}`},
	})
}

func TestTheTreeFollowsTheRun(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("guided", twoExamples, "") + `,"add":[{"sentence":"John walks","answer":"yes"}]}`},
		{`trees {}`, `{"words":["John","walks"]`, `"answer":"yes"},"from":0,"to":1`},
		{`update {"keep":1,"add":[{"sentence":"John loves walks","answer":"no"}]}`},
		{`trees {}`, `"value":{"words":["John","loves","Mary"]`, `"judged":{"words":["John","loves","walks"],"from":2,"to":3,"answer":"no"},"from":2,"to":3`},
		{`trees {"sentence":"Mary walks"}`, `"answer":"example","from":0,"to":0`},
	})
}

func TestWhyAThesisMethodRejectsAYes(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("pruned", twoExamples, twoRules) + `,"add":[{"target":-1}]}`},
		{`update {"keep":1,"add":[{"sentence":"walks walks walks walks","answer":"yes"}]}`},
		{`trees {"sentence":"walks walks walks walks"}`, `"unlearned":{"context":""`},
		{`trees {"sentence":"loves"}`, `"addable":true}`},
		{`update {"keep":1,"add":[{"sentence":"walks loves Mary","answer":"yes"}]}`},
		{`trees {"sentence":"walks loves Mary"}`, `"unlearned":{"context":"_ loves Mary","expression":"walks","rewritten":true}`},
	})
}
