package view

// The story of a run: what is being tested, and what each answer did.

import (
	"slices"
	"time"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/session"
)

// historySlice is how long one reply replays. A click waits no longer, apart from one answer's thinking.
const historySlice = 10 * time.Millisecond

// Story is what the question panel says around the question.
type Story struct {
	Testing *Claim `json:"testing,omitempty"`
	Latest  *Event `json:"latest,omitempty"`
	Pending bool   `json:"pending"` // the latest event needs a replay: ask again for that
}

// Log lists the events that decided or changed something, newest first.
type Log struct {
	Events  []*Event `json:"events"`
	More    bool     `json:"more"`
	Read    int      `json:"read"` // answers replayed so far
	Pending bool     `json:"pending"`
}

func init() {
	onRun("story", (*Page).story)
	onRun("log", (*Page).log)
	onRun("origin", (*Page).origin)
}

// slicer returns a function that says when one reply's time is up.
func slicer() func() bool {
	deadline := time.Now().Add(historySlice)
	return func() bool { return time.Now().After(deadline) }
}

func (p *Page) story(replay bool) (*Story, error) {
	v, replayed := &Story{}, false
	if replay {
		_, replayed = p.run.History(slicer())
	}
	if now := p.run.Now(); now.Before != nil {
		v.Latest = p.event(now)
	} else {
		v.Pending = now.To > 0 && !replayed
	}
	if trial, testing := p.testing(); testing {
		v.Testing = new(p.claim(trial, p.speaker(p.learned().Result)))
	}
	return v, nil
}

// testing finds the trial that the waiting question serves.
func (p *Page) testing() (trial method.Trial, found bool) {
	q, waits := p.run.Learner.Next()
	if !waits || q.Purpose == method.Doubt || q.Purpose == method.Check {
		return trial, false
	}
	trial, found = method.Trial{Expression: q.Sentence[q.From:q.To], Like: q.Like, Verdict: method.Undecided}, len(q.Like) > 0
	if tester, tests := p.run.Learner.(method.Tester); tests && !found {
		for _, open := range tester.Trials() {
			if open.Verdict == method.Undecided {
				return open, true
			}
		}
	}
	return trial, found
}

// findEvents words the moments that changed or decided something, from the last back, until
// one is enough. It reports false if it has to pause: what it has worded is remembered.
func (p *Page) findEvents(enough func(*Event) bool) (moments []*session.Moment, done bool) {
	pause := slicer()
	moments, done = p.run.History(pause)
	for i := len(moments) - 1; i > 0 && done; i-- {
		if m := moments[i]; m.Before != m.After || len(m.Decided) > 0 {
			fresh := p.events()[m] == nil
			if enough(p.event(m)) {
				break
			}
			done = !fresh || !pause()
		}
	}
	return moments, done
}

func (p *Page) log(limit int) (*Log, error) {
	v := &Log{Events: []*Event{}}
	moments, done := p.findEvents(func(e *Event) bool {
		if len(e.Claims)+e.AddedCount+e.RemovedCount > 0 {
			if v.More = len(v.Events) == limit; !v.More {
				v.Events = append(v.Events, e)
			}
		}
		return v.More
	})
	if v.Pending = !done; len(moments) > 0 {
		v.Read = moments[len(moments)-1].To
	}
	return v, nil
}

// An Origin says how a rule arose. Without an event, it came from the examples alone or from restructuring.
type Origin struct {
	Event    *Event `json:"event,omitempty"`
	Examples bool   `json:"examples"`
	Pending  bool   `json:"pending"`
}

func (p *Page) origin(rule int) (*Origin, error) {
	v := &Origin{}
	moments, done := p.findEvents(func(e *Event) bool {
		if e.To <= p.run.Answered && slices.Contains(e.AddedIDs, rule) {
			v.Event = e
		}
		return v.Event != nil
	})
	if v.Pending = !done; v.Pending || v.Event != nil {
		return v, nil
	}
	start := p.speaker(moments[0].After)
	return &Origin{Examples: slices.ContainsFunc(start.Grammar.Rules, func(r grammar.Rule) bool { return p.ruleIn(start, r).ID == rule })}, nil
}
