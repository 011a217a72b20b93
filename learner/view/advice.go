package view

import (
	"strings"

	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/text"
)

// Advice is the settings that suit edited examples. Empty ones should stay as they are.
type Advice struct {
	Words   text.Mode `json:"words,omitempty"`
	Method  string    `json:"method,omitempty"`
	Hyphens string    `json:"hyphens,omitempty" oneof:"on off"`
	Foreign int       `json:"foreign,omitempty"` // the examples that the target grammar rejects, if asked for
}

// An editing is a change of the examples, with the settings that it was made under.
type editing struct {
	Before  string    `json:"before"`
	After   string    `json:"after"`
	Words   text.Mode `json:"words"`
	Hyphens bool      `json:"hyphens,omitempty"`
	Compare bool      `json:"compare,omitempty"`
}

type revision struct{ Before, After string }

// Nobody answers enough questions about more lines than this.
const manyLines = 100

func init() { on("advice", (*Page).advice) }

// advice lets a setting follow the typing for as long as it is the one that the earlier text
// suggested. Any other is the user's own choice.
func (p *Page) advice(e editing) (Advice, error) {
	a := advise(revision{e.Before, e.After})
	was, hadHyphens := text.Guess(e.Before)
	words, hyphens := text.Guess(e.After)
	if a.Words == text.Natural || a.Words == "" && e.Words == was && words != was {
		a.Words = words
	}
	if e.Hyphens == hadHyphens && hyphens != hadHyphens {
		a.Hyphens = map[bool]string{true: "on", false: "off"}[hyphens]
	}
	if target, err := p.currentTarget(); e.Compare && err == nil {
		examples, _ := text.ReadExamples(e.After, p.session.Words, p.session.Markup...) // faulty ones are not judged
		judge := parser.New(target)
		for _, example := range first(examples, manyLines) {
			if !example.Ungrammatical && !judge.Accepts(target.Words.FindAll(example.Words)) {
				a.Foreign++
			}
		}
	}
	return a, nil
}

// advise speaks only of a text that is new, or has just become prose, so that it never overrules
// what the user has chosen for the text at hand.
func advise(r revision) (a Advice) {
	const burst = 60 // bytes: more than anyone types between pauses
	added := len(r.After) - kept(r.Before, r.After)
	isNew, isProse := added > burst && 2*added > len(r.After), text.IsProse(r.After)
	switch was := text.IsProse(r.Before); {
	case isProse && (isNew || !was):
		a.Words = text.Prose
	case was && isNew:
		a.Words = text.Natural
	}
	if isNew && (isProse || strings.Count(r.After, "\n") > manyLines) {
		a.Method = registry.ForText
	}
	return a
}

// kept is the length of what two texts share at their start and at their end.
func kept(a, b string) int {
	start, end, shorter := 0, 0, min(len(a), len(b))
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}
