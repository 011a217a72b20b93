package view

import (
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

func TestTheSliderEqualsAFreshStart(t *testing.T) {
	open := func(p *Page, level float64) string {
		replyTo[Status](t, p, "update", Update{Settings: &session.Session{
			Format: session.Format, Words: text.Prose, Method: "text", Examples: testkit.File(t, "reader/text.txt"),
			Tuning: map[string]float64{"evidence": level},
		}, Add: []session.Step{{Sentence: "the fox opens the window", Answer: "no"}}})
		return replyTo[string](t, p, "write", "json")
	}
	p := NewPage()
	usual, run := open(p, 2), p.run
	if strict := open(p, 8); p.run != run || strict == usual || strict != open(NewPage(), 8) || open(p, 2) != usual {
		t.Errorf("sliding led to\n%s", strict)
	}
	v := replyTo[Guesses](t, p, "guesses", map[string]int{"members": 2})
	i := slices.IndexFunc(v.Classes, func(g Guess) bool { return slices.Contains(g.Seen, "dog") })
	if i < 0 || v.Classes[i].Before[0].Word != "the" || len(v.Classes[i].Seen) != 2 || len(v.Phrases) == 0 {
		t.Errorf("got %+v", v)
	}
	if h := replyTo[Handover](t, p, "handover", nothing{}); h.Method != "guided" || len(h.Pairs) == 0 {
		t.Errorf("got %+v", h)
	}
}

func TestAdvice(t *testing.T) {
	const paragraph = "The dog barks at the moon. The cat sleeps on the wall. A bird sings in the tree."
	const lines = "the dog barks at the moon\nthe cat sleeps on the wall\na bird sings in the tree"
	for _, c := range []struct {
		name, before, after string
		want                Advice
	}{
		{"a pasted paragraph", "John walks", paragraph, Advice{Words: text.Prose, Method: "text"}},
		{"another paragraph", paragraph, strings.ToUpper(paragraph), Advice{Words: text.Prose, Method: "text"}},
		{"a sentence added to it", paragraph, paragraph + " A fox runs.", Advice{}},
		{"a second sentence typed on a line", "The dog barks.", "The dog barks. A cat", Advice{Words: text.Prose}},
		{"pasted lines", "John walks", lines, Advice{}},
		{"lines in place of prose", paragraph, lines, Advice{Words: text.Natural}},
		{"a transcript", "", strings.Repeat(lines+"\n", 40), Advice{Method: "text"}},
		{"nothing", paragraph, "", Advice{}},
	} {
		if got := advise(revision{c.before, c.after}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}
