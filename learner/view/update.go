package view

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"emile.example/emile-playground/learner/link"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// slice is how long one update works before the page may show progress, or stop it.
const slice = 60 * time.Millisecond

// An Update is the difference between the page's session and the one that Go holds.
type Update struct {
	Fresh    bool             `json:"fresh"`          // another session: nothing of the last may show
	Settings *session.Session `json:"settings"`       // all but the steps, or nil if unchanged
	Keep     int              `json:"keep,omitempty"` // how many steps stay
	Add      []session.Step   `json:"add,omitempty"`
}

// settings are the parts of a session whose change starts the run again.
type settings struct {
	examples, target, method string
	words                    text.Mode
	trusting                 bool
	markup, tuning           string
}

func init() {
	on("update", (*Page).update)
	on("link", (*Page).link)
	on("withResult", (*Page).withResult)
	on("readLink", func(_ *Page, url string) (*session.Session, error) { return link.Decode(url) })
	onFile("readSession", session.ReadFile)
	onFile("readText", text.Decode)
}

var encoder link.Encoder

// link encodes a session, by default the open one.
func (p *Page) link(other *session.Session) (string, error) {
	s, err := p.withResult(other)
	if err != nil {
		return "", err
	}
	return encoder.Encode(s)
}

// withResult is a session, by default the open one, as it should be saved.
func (p *Page) withResult(other *session.Session) (*session.Session, error) {
	s, run := cmp.Or(other, p.session), p.run
	if s == nil {
		return nil, errNoSession
	}
	if len(p.faults) > 0 {
		run = nil // it is of earlier texts
	}
	return s.WithResult(run, p.session), nil
}

var errNoSession = errors.New("no session is open")

func (p *Page) update(u Update) (*Status, error) {
	if u.Fresh {
		*p = Page{}
	}
	if err := p.edit(u); err != nil {
		return nil, err
	}
	if p.run == nil {
		return p.statusOfSession(), nil
	}
	if at := p.session.At(); at != p.at {
		p.at = at
		p.run.Seek(at)
	}
	deadline := time.Now().Add(slice)
	status := p.status(p.run.Advance(func() bool { return time.Now().After(deadline) }))
	// The last good target keeps its answers on screen, but gives no more.
	status.HasTarget = status.HasTarget && p.faultIn("target") == nil
	return status, nil
}

func (p *Page) edit(u Update) error {
	var steps []session.Step
	if p.session != nil {
		steps = p.session.Steps
	} else if u.Settings == nil {
		return errNoSession
	}
	// The steps that stay have been validated before.
	next := *cmp.Or(u.Settings, p.session)
	next.Steps = u.Add
	next.Migrate()
	if err := next.Validate(); err != nil {
		return err
	}
	next.Steps = first(steps, u.Keep)
	kept := len(next.Steps)
	next.Steps = append(next.Steps, u.Add...)
	p.session = &next
	if !p.restart() && p.run != nil && (kept < len(steps) || len(u.Add) > 0) {
		p.run.Edit(kept, u.Add)
		p.run.Heed(p.session) // an undo may have brought its inputs back
	}
	return nil
}

// restart starts a new run if the settings need one. Half-typed text leaves the last good
// target or run in place.
func (p *Page) restart() (restarted bool) {
	s, was := p.session, p.started
	p.started = settings{s.Examples, s.Target, s.Method, s.Words, s.Trusting, fmt.Sprint(s.Markup), fmt.Sprint(s.Tuning)}
	if p.started == was {
		return false
	}
	if was.tuning = p.started.tuning; p.started == was && len(p.faults) == 0 && p.run != nil && p.run.Retune(s) {
		p.at, p.memos = session.ToTheEnd, map[string]memo{"examples": p.memos["examples"]}
		return true
	}
	p.faults = nil
	if target, err := session.ReadTarget(s.Target, s.Words, s.Markup...); err != nil {
		p.faults = append(p.faults, faultOf("target", err))
	} else {
		p.target = target
	}
	run, err := session.Start(s, p.target)
	if err != nil {
		p.faults = append(p.faults, faultOf("examples", err))
		return false
	}
	p.run, p.at, p.memos = run, session.ToTheEnd, nil
	return true
}
