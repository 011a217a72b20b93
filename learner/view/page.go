// Package view answers the page's requests: it keeps one session's run up to date, and derives
// from it what each panel shows. Replies are bounded, however large the run.
package view

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/session"
)

// A Page is the Go side of one browser tab.
type Page struct {
	session *session.Session
	run     *session.Run // the last one that could be started, or nil
	started settings     // what the session said when a run was last attempted
	target  *grammar.Grammar
	faults  []Fault
	at      int
	ids     identities
	memos   map[string]memo // dropped with the run, so that nothing keeps an old one in memory
}

type memo struct{ basis, value any }

// remember returns the value last worked out under a name, unless its basis has changed since.
// The basis must be comparable: the run's Revision for what depends on the answers, the pointer of
// a grammar for what depends on that alone, or nil for what lasts as long as the run.
func remember[Value any](p *Page, name string, basis any, work func() Value) Value {
	value, current := recall[Value](p, name, basis)
	if !current {
		value = work()
		p.note(name, basis, value)
	}
	return value
}

// recall is remember without the work.
func recall[Value any](p *Page, name string, basis any) (value Value, current bool) {
	if m, known := p.memos[name]; known && m.basis == basis {
		value, current = m.value.(Value)
	}
	return value, current
}

func (p *Page) note(name string, basis, value any) {
	if p.memos == nil {
		p.memos = map[string]memo{}
	}
	p.memos[name] = memo{basis, value}
}

// both makes one basis of two.
func both(a, b any) any { return [2]any{a, b} }

// NewPage returns a page without a session.
func NewPage() *Page { return &Page{} }

// learned is the grammar on show. Its pointer stays the same while nothing in it changes.
func (p *Page) learned() *session.Learned { return p.run.Learned(p.session) }

// first returns at most the first n items.
func first[T any](items []T, n int) []T { return items[:min(len(items), max(n, 0))] }

// each converts a list. The result is never nil, which JSON would write as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
