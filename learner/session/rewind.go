package session

import (
	"math"
	"slices"

	"emile.example/emile-playground/learner/method"
)

// Going back starts from a copy of the learner, if it can be cloned, and otherwise from the start.
// A copy's size grows with its answers, so a longer run makes copies more rarely, and keeps fewer.
const (
	checkpointEvery  = 3  // answers, at the least
	checkpointShare  = 32 // or this fraction of the answers so far
	maxCheckpoints   = 64
	maxCopiedAnswers = 200_000 // in all checkpoints together
)

// Edit keeps the first steps of the session, and adds others after them.
func (r *Run) Edit(keep int, add []Step) {
	r.leave()
	changed := len(r.script.moves)
	for len(r.script.moves) > keep {
		changed = min(changed, r.script.pop())
	}
	for _, step := range add {
		changed = min(changed, r.script.push(step))
	}
	r.total, r.last, r.stored, r.stride = -1, nil, nil, math.MaxInt
	r.forget(changed)
	for n := len(r.checkpoints); n > 0 && !r.survives(r.checkpoints[n-1].position, changed); n-- {
		r.checkpoints = slices.Delete(r.checkpoints, n-1, n)
	}
	if r.survives(r.position, changed) {
		return
	}
	if _, batches := r.Learner.(method.Batcher); batches && changed < len(r.script.moves)-1 {
		// An earlier answer has changed. The learner thinks afresh with all the answers at hand.
		r.checkpoints = nil
	} else {
		r.stride = r.checkpointGap() // leaves copies on the way, for the next undo
	}
	r.restore(r.lastCheckpoint(ToTheEnd))
}

func (r *Run) checkpointGap() int { return max(checkpointEvery, r.Answered/checkpointShare) }

// survives reports whether a position lies before a change to the script.
func (r *Run) survives(p position, changed int) bool {
	if p.move == 0 && p.within == 0 {
		return true
	}
	if p.move != changed || p.within == 0 {
		return p.move <= changed
	}
	if changed == len(r.script.moves) {
		return false
	}
	count := r.script.moves[changed].Target
	return count == ToTheEnd || count >= p.within
}

// Seek makes the run stop after so many answers, or at the end for ToTheEnd.
func (r *Run) Seek(answered int) {
	r.stopAt = answered
	if r.total < 0 {
		return // Advance goes to the end first, to count
	}
	if answered >= r.total {
		answered = ToTheEnd
	}
	// At the very count, later steps such as a confirmation may already have been taken.
	passed := answered != ToTheEnd && r.Answered >= answered
	if c := r.lastCheckpoint(answered); passed || c != nil && c.Answered > r.Answered {
		if r.Method.Predicts {
			r.ending()
		}
		r.leave()
		r.stride = r.checkpointGap()
		r.restore(c)
	}
}

func (r *Run) lastCheckpoint(before int) *state {
	for i, c := range slices.Backward(r.checkpoints) {
		if before == ToTheEnd || c.Answered < before {
			return &r.checkpoints[i]
		}
	}
	return nil
}

func (r *Run) restore(c *state) {
	r.revision++
	if c != nil {
		r.state = c.clone()
		return
	}
	_ = r.restart() // it succeeded on the same examples in Start
}

func (r *Run) checkpoint() {
	if _, clones := r.Learner.(method.Cloner); !clones {
		return
	}
	n, copied := len(r.checkpoints), r.Answered
	if n > 0 && r.Answered < r.checkpoints[n-1].Answered+r.checkpointGap() {
		return
	}
	for _, c := range r.checkpoints {
		copied += c.Answered
	}
	if n == maxCheckpoints || copied > maxCopiedAnswers {
		for i := range n / 2 {
			r.checkpoints[i] = r.checkpoints[2*i+n%2]
		}
		r.checkpoints = slices.Delete(r.checkpoints, n/2, n)
	}
	r.Learner.Next() // so that the copy holds the thinking too
	r.checkpoints = append(r.checkpoints, r.clone())
}

func (s *state) clone() state {
	c := *s
	c.Learner = s.Learner.(method.Cloner).Clone()
	c.Log.words, c.Log.entries = slices.Clip(s.Log.words), slices.Clip(s.Log.entries)
	return c
}
