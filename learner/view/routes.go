package view

// A route answers one kind of request. Each file registers its own, in an init function.
// The page's types are generated from the routes' queries and replies, by cmd/routes.

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/text"
)

// A Route is one kind of request.
type Route struct {
	Query, Reply reflect.Type
	answer       func(p *Page, query, file []byte) (any, error)
}

// Routes holds every route, by name.
var Routes = map[string]Route{}

// Bulky is a reply with bulk data, which crosses to JS many times faster as bytes.
type Bulky interface{ Bytes() []byte }

// nothing is the query of a route that needs none.
type nothing = struct{}

// on registers a route.
func on[Query, Reply any](name string, answer func(*Page, Query) (Reply, error)) {
	Routes[name] = Route{reflect.TypeFor[Query](), reflect.TypeFor[Reply](), func(p *Page, data, _ []byte) (any, error) {
		var query Query
		if err := json.Unmarshal(data, &query); err != nil {
			return nil, err
		}
		return answer(p, query)
	}}
}

// onRun registers a route that needs a run.
func onRun[Query, Reply any](name string, answer func(*Page, Query) (Reply, error)) {
	on(name, answer)
	route := Routes[name]
	Routes[name] = Route{route.Query, route.Reply, func(p *Page, query, _ []byte) (any, error) {
		if p.run == nil {
			return nil, errors.New("there is nothing to show until the examples can be read")
		}
		return route.answer(p, query, nil)
	}}
}

// onFile registers a route that reads the file sent with the request.
func onFile[Reply any](name string, read func(file []byte) (Reply, error)) {
	Routes[name] = Route{reflect.TypeFor[nothing](), reflect.TypeFor[Reply](), func(_ *Page, _, file []byte) (any, error) {
		return read(file)
	}}
}

// A Fault is an error as the page gets it.
type Fault struct {
	Field   string `json:"field,omitempty"` // the text of the session that has it: examples or target
	Line    int    `json:"line"`            // 0 if it has no place
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func faultOf(field string, err error) Fault {
	if placed, ok := errors.AsType[*text.Error](err); ok {
		return Fault{field, placed.Line, placed.Column, placed.Message}
	}
	return Fault{Field: field, Message: err.Error()}
}

// Call answers a request with JSON, {"value": …} or {"fault": …}, and perhaps with bulk data.
func (p *Page) Call(kind string, query, file []byte) (reply, data []byte) {
	var envelope struct {
		Value any    `json:"value"`
		Fault *Fault `json:"fault,omitempty"`
	}
	err := fmt.Errorf("unknown request %q", kind)
	if route, known := Routes[kind]; known {
		envelope.Value, err = route.answer(p, query, file)
	}
	if err == nil {
		if b, ok := envelope.Value.(Bulky); ok {
			data = b.Bytes()
		}
		reply, err = json.Marshal(&envelope)
	}
	if err != nil {
		envelope.Value, envelope.Fault = nil, new(faultOf("", err))
		reply, _ = json.Marshal(&envelope) // a fault always encodes
	}
	return reply, data
}
