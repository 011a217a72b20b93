package session

import (
	"cmp"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/text"
)

// Finish advances the run all the way.
func (r *Run) Finish() { r.Advance(func() bool { return false }) }

// Advance follows the script, and reports whether it got where it should be.
// Now and then it asks whether to pause; the next call goes on from there.
func (r *Run) Advance(pause func() bool) (done bool) {
	// A question of the thesis's methods costs less than a look at the clock.
	between := 256
	if r.Method.Predicts {
		between = 1
	}
	for n := 1; ; n++ {
		if r.total >= 0 && r.stopAt != ToTheEnd && r.stopAt < r.total && r.Answered >= r.stopAt {
			return true
		}
		if !r.step() {
			r.arrive()
			if r.total = r.Answered; r.stopAt == ToTheEnd || r.stopAt >= r.total {
				return true
			}
			r.Seek(r.stopAt)
		}
		if n%between == 0 && pause() {
			return false
		}
	}
}

// step takes the next move, or one answer of it if it is the target grammar's, and reports whether
// the script had any left. A learner that takes batches gets up to stride answers by hand at once.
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
	case m.Answer != "":
		r.answerByHand()
	case m.Check:
		if learner, ok := r.Learner.(method.Checker); ok {
			r.Learner.Next()
			learner.CheckMore()
		}
	case m.Expression != "":
		r.propose(m.Step)
	}
	r.move, r.within = r.move+1, 0
	r.revision++
	r.checkpoint()
	return true
}

// answerByHand tells a stretch of answers, and stays at the last of them.
func (r *Run) answerByHand() {
	_, batches := r.Learner.(method.Batcher)
	var batch []method.Answered
	for taken := 1; ; taken, r.move = taken+1, r.move+1 {
		m, source := &r.script.moves[r.move], ByHand
		if m.previous >= 0 {
			source = repeated
		} else {
			r.Answered++
		}
		if m.Sentence != "" && r.given[m.Sentence] == oracle.Unknown {
			batch = r.log(batch, m.Sentence, r.script.verdict(m.Sentence), source)
		}
		more := r.move+1 < len(r.script.moves) && r.script.moves[r.move+1].Answer != ""
		if !batches || !more || taken == r.stride || r.total >= 0 && r.Answered == r.stopAt {
			r.tell(batch, taken > 1)
			return
		}
	}
}

// log adds an answer to the log and to a batch, unless its sentence is Dormant.
func (r *Run) log(batch []method.Answered, spelled string, answer oracle.Answer, source Source) []method.Answered {
	sentence, known := r.Phrase(spelled)
	if !known {
		return batch
	}
	r.Log.add(sentence, answer, source)
	return append(batch, method.Answered{Sentence: sentence, Answer: answer})
}

func (r *Run) tell(batch []method.Answered, atOnce bool) {
	if learner, batches := r.Learner.(method.Batcher); batches && atOnce && len(batch) > 0 {
		learner.TellAll(batch)
		return
	}
	for _, a := range batch {
		r.Learner.Next()
		r.Learner.Tell(a.Sentence, a.Answer)
	}
}

// propose does nothing if the learner takes no proposals, or a word is in no example.
func (r *Run) propose(s Step) {
	learner, proposes := r.Learner.(method.Proposer)
	expression, known := r.Phrase(text.Spell(r.Mode.Split(s.Expression)))
	like, alsoKnown := r.Phrase(text.Spell(r.Mode.Split(s.Like)))
	if proposes && known && alsoKnown {
		r.Learner.Next()
		learner.Propose(expression, like)
	}
}

func (r *Run) askTarget() bool {
	question, waiting := r.Learner.Next()
	if !waiting || r.Target == nil {
		return false
	}
	answer, source := oracle.Unknown, ByTarget
	if question.Purpose == method.Doubt || r.script.overruling > 0 {
		answer = r.StandingAnswer(r.Spell(question.Sentence))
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
	return cmp.Or(r.Given(sentence), r.ByHand(sentence))
}
