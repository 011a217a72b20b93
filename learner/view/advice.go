package view

import (
	"strings"

	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/text"
)

// Advice is the settings that suit edited examples. Empty ones should stay as they are.
type Advice struct {
	Words  text.Mode `json:"words,omitempty"`
	Method string    `json:"method,omitempty"`
}

type revision struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

// Nobody answers enough questions about more lines than this.
const manyLines = 100

func init() { on("advice", func(_ *Page, r revision) (Advice, error) { return advise(r), nil }) }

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
