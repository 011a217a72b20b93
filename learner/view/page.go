// Package view answers the page's requests: it keeps one session's run up to date, and derives
// from it what each panel shows. Replies are bounded, however large the run.
package view

import (
	"errors"
	"fmt"
	"maps"

	"github.com/goccy/go-json"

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
	fitted  fitted
	parsing parsing
	routes  routes
}

// A route answers one kind of request. The file is nil unless the request came with one.
type route func(query, file []byte) (any, error)

type routes map[string]route

// binary is a reply with bulk data, which crosses to JS many times faster as bytes.
type binary interface{ Bytes() []byte }

// NewPage returns a page without a session.
func NewPage() *Page {
	p := &Page{routes: routes{}}
	for _, panel := range []func(*Page) routes{
		sessionRoutes, questionRoutes, examplesRoutes, grammarRoutes, answersRoutes, whyRoutes,
		matrixRoutes, graphRoutes, treesRoutes, analysisRoutes,
	} {
		maps.Copy(p.routes, panel(p))
	}
	return p
}

// Call answers a request with JSON, {"value": …} or {"error": "…"}, and perhaps with bulk data.
func (p *Page) Call(kind string, query, file []byte) (reply, data []byte) {
	var envelope struct {
		Value any    `json:"value"`
		Error string `json:"error,omitempty"`
	}
	err := fmt.Errorf("unknown request %q", kind)
	if answer := p.routes[kind]; answer != nil {
		envelope.Value, err = answer(query, file)
	}
	if err == nil {
		if b, ok := envelope.Value.(binary); ok {
			data = b.Bytes()
		}
		reply, err = json.Marshal(&envelope)
	}
	if err != nil {
		envelope.Value, envelope.Error = nil, err.Error()
		reply, _ = json.Marshal(&envelope) // a string always encodes
	}
	return reply, data
}

// handle makes a route of a function from a query to a reply.
func handle[Query, Reply any](answer func(Query) (Reply, error)) route {
	return func(data, _ []byte) (any, error) {
		var query Query
		if err := json.Unmarshal(data, &query); err != nil {
			return nil, err
		}
		return answer(query)
	}
}

// ofRun is handle for a view that needs a run.
func ofRun[Query, Reply any](p *Page, answer func(Query) (Reply, error)) route {
	return handle(func(query Query) (reply Reply, err error) {
		if p.run == nil {
			return reply, errors.New("there is nothing to show until the examples can be read")
		}
		return answer(query)
	})
}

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
