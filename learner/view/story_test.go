package view

import (
	"strings"
	"testing"

	"github.com/goccy/go-json"
)

// told asks for the log until it is whole, and writes each event on a line.
func told(t *testing.T, p *Page) string {
	t.Helper()
	for {
		reply, _ := p.Call("log", []byte("1000"), nil)
		var envelope struct{ Value Log }
		if err := json.Unmarshal(reply, &envelope); err != nil {
			t.Fatal(err)
		}
		if envelope.Value.Pending {
			continue
		}
		rules := func(sign string, rules []Rule) []string {
			return each(rules, func(r Rule) string {
				return sign + r.Left.Text + " → " + strings.Join(each(r.Right, func(s GrammarSymbol) string { return s.Text }), " ")
			})
		}
		return strings.Join(each(envelope.Value.Events, func(e *Event) string {
			parts := each(e.Claims, func(c Claim) string { return c.Verdict + " " + c.Expression + " for " + c.Like })
			parts = append(append(parts, rules("+", e.Added)...), rules("-", e.Removed)...)
			return strings.Join(e.Words, " ") + ": " + strings.Join(parts, ", ")
		}), "\n")
	}
}

func TestTheLogIsTheSameByClicksAndByLink(t *testing.T) {
	for _, name := range []string{"basic", "graph", "guided"} {
		settings := settingsOf(name, twoExamples, twoRules)
		clicked, opened := NewPage(), NewPage()
		converse(t, clicked, [][]string{{`update {` + settings + `}`}, {`story false`, `"pending":false`}})
		for _, count := range strings.Fields("1 2 3 4 5 6 7 8 9 10 9 8 7") {
			converse(t, clicked, [][]string{{`update {"add":[{"target":` + count + `}]}`}, {`story false`, `"pending":false`, `"latest"`}})
		}
		converse(t, opened, [][]string{{`update {` + settings + `,"add":[{"target":7}]}`}, {`story false`, `"pending":true`}})
		if got, want := told(t, clicked), told(t, opened); got != want || got == "" {
			t.Errorf("%s: by clicks\n%s\nby link\n%s", name, got, want)
		}
	}
}

func TestTheStoryOfExperiment1(t *testing.T) {
	p := NewPage()
	converse(t, p, [][]string{{`update {` + settingsOf("pruned", twoExamples, twoRules) + `,"add":[{"target":-1}]}`}})
	log := told(t, p)
	for _, want := range []string{"kept Mary for John", "Mary John: refuted John for walks", "John walks: +S → A D"} {
		if !strings.Contains(log, want) {
			t.Errorf("no %q in\n%s", want, log)
		}
	}
}

func TestAChangedAnswerRewritesTheLog(t *testing.T) {
	p, fresh := NewPage(), NewPage()
	settings := settingsOf("basic", twoExamples, twoRules)
	changed := `{"sentence":"John walks","answer":"no"}`
	converse(t, p, [][]string{{`update {` + settings + `,"add":[{"target":20}]}`}})
	before := told(t, p)
	converse(t, p, [][]string{{`update {"keep":1,"add":[` + changed + `]}`}})
	converse(t, fresh, [][]string{{`update {` + settings + `,"add":[{"target":20},` + changed + `]}`}})
	if got, want := told(t, p), told(t, fresh); got != want || got == before {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
