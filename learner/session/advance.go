package session

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// Finish advances the run all the way.
func (r *Run) Finish() { r.Advance(func() bool { return false }) }

// Advance follows the script, and reports whether it got where it should be.
// Now and then it asks whether to pause; the next call goes on from there.
func (r *Run) Advance(pause func() bool) (done bool) {
	// A question of the thesis's methods costs less than a look at the clock.
	stride := 256
	if r.Method.Predicts {
		stride = 1
	}
	for n := 1; ; n++ {
		if r.total >= 0 && r.stopAt != ToTheEnd && r.stopAt < r.total && r.Answered >= r.stopAt {
			return true
		}
		if !r.step() {
			if r.total = r.Answered; r.stopAt == ToTheEnd || r.stopAt >= r.total {
				return true
			}
			r.Seek(r.stopAt)
		}
		if n%stride == 0 && pause() {
			return false
		}
	}
}

// step gives the learner one answer, and reports whether the script had any left.
func (r *Run) step() bool {
	if r.move == len(r.script.moves) {
		return false
	}
	m := &r.script.moves[r.move]
	switch {
	case m.Target != 0:
		if r.within != m.Target && r.askTarget() {
			r.checkpoint()
			return true
		}
		if r.move == len(r.script.moves)-1 {
			return false // staying within the move lets Edit lengthen it
		}
	case m.Check:
		if learner, ok := r.Learner.(method.Checker); ok {
			r.Learner.Next()
			learner.CheckMore()
		}
	default:
		r.answerByHand(m)
	}
	r.move, r.within = r.move+1, 0
	r.revision++
	r.checkpoint()
	return true
}

func (r *Run) answerByHand(m *move) {
	source := ByHand
	if m.previous >= 0 {
		source = repeated
	} else {
		r.Answered++
	}
	if m.Sentence != "" && r.given[m.Sentence] == oracle.Unknown {
		r.tell(strings.Fields(m.Sentence), r.script.verdict(m.Sentence), source)
	}
}

func (r *Run) tell(split []string, answer oracle.Answer, source Source) {
	sentence := r.Sample.Words.FindAll(split)
	if slices.Contains(sentence, words.Unknown) {
		return // see Dormant
	}
	r.Learner.Next()
	r.Log.add(sentence, answer, source)
	r.Learner.Tell(sentence, answer)
}

func (r *Run) askTarget() bool {
	question, waiting := r.Learner.Next()
	if !waiting || r.Target == nil {
		return false
	}
	answer, source := oracle.Unknown, ByTarget
	if question.Purpose == method.Doubt || r.script.overruling > 0 {
		answer = r.StandingAnswer(r.Sample.Words.Text(question.Sentence))
	}
	if answer == oracle.Unknown {
		if r.targetOracle == nil {
			r.targetOracle = oracle.NewGrammar(r.Target, r.Sample.Words)
		}
		answer, _ = r.targetOracle.Ask(question.Sentence) // a grammar never fails to answer
	}
	if question.Purpose == method.Doubt {
		source = repeated
	} else {
		r.Answered++
	}
	r.within++
	r.revision++
	r.Log.add(question.Sentence, answer, source)
	r.Learner.Tell(question.Sentence, answer)
	return true
}

// StandingAnswer is what the user has said of a sentence, which outranks the target grammar.
func (r *Run) StandingAnswer(sentence string) oracle.Answer {
	if given := r.given[sentence]; given != oracle.Unknown {
		return given
	}
	return r.script.verdict(sentence)
}
