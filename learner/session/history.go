package session

// A history says what each answer did. Working that out for every answer would slow down opening a
// link, so a run notes only the moments at which it is looked at. The others come from a second run
// of the same script, when they are asked for.

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/restructure"
	"emile.example/emile-playground/learner/words"
)

const (
	// maxMoments bounds a history. In a longer run, a moment covers several answers.
	maxMoments = 400
	// oneClick is the most answers that are given at once by hand.
	oneClick = 16
)

// A Moment is what some answers did, usually one.
type Moment struct {
	From, To      int          // the answers, counted from 1
	Sentence      words.Phrase // the last of them
	Answer        oracle.Answer
	Before, After *method.Result // Before is nil if the run was not seen before these answers
	Decided       []method.Trial

	position
	verdicts []method.Verdict // of the learner's trials
	waiting  method.Question
}

type history struct {
	moments []*Moment // without a gap, from before the first answer
	seen    *Moment   // the run itself, when it was last looked at
	replay  *Run
}

// forget drops what a change to the script has made untrue.
func (r *Run) forget(changed int) {
	h := &r.history
	for len(h.moments) > 0 && !r.survives(h.moments[len(h.moments)-1].position, changed) {
		h.moments = h.moments[:len(h.moments)-1]
	}
	if h.seen != nil && !r.survives(h.seen.position, changed) {
		h.seen = nil
	}
	if h.replay != nil && !r.survives(h.replay.position, changed) {
		h.replay = nil
	}
}

// Now is the moment that the run has come to.
func (r *Run) Now() *Moment {
	h, before := &r.history, (*Moment)(nil)
	for _, m := range append(slices.Clip(h.moments), h.seen) {
		if m != nil && m.To <= r.Answered && (before == nil || m.To > before.To) {
			before = m
		}
	}
	switch {
	case before != nil && before.To == r.Answered:
		return before
	case before != nil && r.Answered-before.To > oneClick:
		before = nil
	}
	h.seen = r.observe(before)
	if n := len(h.moments); n == 0 && r.Answered == 0 || n > 0 && h.moments[n-1] == before {
		h.moments = append(h.moments, h.seen)
	}
	return h.seen
}

// History lists the moments of the whole script, once Advance has reported the run done. It works
// until it is told to pause, and the next call goes on from there.
func (r *Run) History(pause func() bool) (moments []*Moment, done bool) {
	r.Now()
	h := &r.history
	for stride := 1 + r.total/maxMoments; len(h.moments) == 0 || h.moments[len(h.moments)-1].To < r.total; {
		if pause() {
			return h.moments, false
		}
		if h.replay == nil {
			replay := *r
			replay.state, replay.history, replay.checkpoints = state{}, history{}, nil
			replay.stride = 1
			_ = replay.restart() // it succeeded on the same examples in Start
			h.replay = &replay
		}
		replay := h.replay
		if replay.script = r.script; len(h.moments) == 0 {
			h.moments = append(h.moments, replay.observe(nil))
			continue
		}
		last := h.moments[len(h.moments)-1]
		next := min(last.To+stride, r.total)
		for n := 0; n < stride && replay.Answered < next; n++ {
			if !replay.step() {
				return h.moments, true
			}
		}
		if replay.Answered >= next {
			h.moments = append(h.moments, replay.observe(last))
		}
	}
	h.replay = nil
	return h.moments, true
}

func (r *Run) observe(before *Moment) *Moment {
	m := &Moment{From: r.Answered, To: r.Answered, position: r.position}
	if q, waits := r.Learner.Next(); waits {
		m.waiting = method.Question{Sentence: slices.Clone(q.Sentence), From: q.From, To: q.To, Like: slices.Clone(q.Like)}
	}
	m.After = r.Result()
	if n := r.Log.Len(); n > 0 && r.Log.Unlisted == 0 {
		m.Sentence, m.Answer, _ = r.Log.At(n - 1)
		m.Sentence = slices.Clone(m.Sentence)
	}
	tester, tests := r.Learner.(method.Tester)
	if tests {
		for i, trial := range tester.Trials() {
			m.verdicts = append(m.verdicts, trial.Verdict)
			if before != nil && trial.Verdict != method.Undecided && (i >= len(before.verdicts) || before.verdicts[i] != trial.Verdict) {
				m.Decided = append(m.Decided, trial)
			}
		}
	}
	if before != nil {
		if m.From, m.Before = before.To+1, before.After; !tests && !r.Method.Predicts {
			m.Decided = decidedByCells(before.waiting, m)
		}
	}
	return m
}

// decidedByCells reads trials into a method that only fills its matrix. One no tells two expressions
// apart, and they are alike when their columns are complete and equal.
func decidedByCells(q method.Question, m *Moment) (decided []method.Trial) {
	if len(q.Like) > 0 && m.Answer == oracle.No && slices.Equal(q.Sentence, m.Sentence) {
		decided = append(decided, method.Trial{Expression: q.Sentence[q.From:q.To], Like: q.Like, Verdict: method.Refuted, Witness: m.Sentence})
	}
	for _, e := range m.After.Equations[min(len(m.Before.Equations), len(m.After.Equations)):] {
		decided = append(decided, method.Trial{Expression: e.Expression, Like: e.Representative, Verdict: method.Kept})
	}
	return decided
}

// Named presents a result of any moment, with the names of a session.
func Named(result *method.Result, s *Session) *Learned {
	return present(result, restructure.Options{}, s.Names)
}
