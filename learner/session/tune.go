package session

import "emile.example/emile-playground/learner/method"

// Retune follows a session that differs from the run's only in its tuning and its steps, without
// studying the examples again. It reports whether the learner can do that.
func (r *Run) Retune(s *Session) bool {
	r.leave()
	tuner, tunes := r.Learner.(method.Tuner)
	if !tunes {
		return false
	}
	r.options.Tuning = r.Method.Tuning(s.Tuning)
	r.Learner, r.checkpoints, r.stopAt = tuner.Tuned(r.options.Tuning), nil, ToTheEnd
	r.restore(nil)
	r.Edit(0, s.Steps)
	r.Heed(s)
	return true
}
