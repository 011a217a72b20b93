package method

import (
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// A Cloner is a learner that thinks between answers, so that going back in a run is quicker from
// a copy than from the start. A run keeps a few dozen copies, which should share what never changes.
type Cloner interface {
	// Clone returns a copy. What either is told afterwards does not affect the other.
	Clone() Learner
}

// A Restarter is a learner that has done work on the sample which a new run can reuse.
type Restarter interface {
	// Restart returns a learner with the same sample and no answers.
	Restart() Learner
}

// An Answered is a sentence with its answer.
type Answered struct {
	Sentence words.Phrase
	Answer   oracle.Answer
}

// A Batcher is a learner that can take many stored answers without thinking between them.
type Batcher interface {
	// TellAll is Tell for each answer, but Next is not called before or between them. If they answer
	// the learner's own questions in order, it should end where Tell would have: a session that is
	// opened again then shows what its user last saw. The sentences never change, and may be kept.
	TellAll(answers []Answered)
}

// A Checker is a learner that can test its grammar further than it does unasked.
type Checker interface {
	// CheckMore asks for another round of questions, and lets a run go on that stopped at a limit.
	CheckMore()
}

// A Grouper is a learner whose questions come in groups that do not wait for each other's answers.
type Grouper interface {
	// Group lists the waiting question, then the others of its group, with those of one context together.
	// They may be told in any order.
	// It is empty when no question waits.
	Group() []Question
}

// A Verdict is how a trial stands.
type Verdict string

// The verdicts on a trial.
const (
	Undecided Verdict = "open"
	Kept      Verdict = "kept"
	Refuted   Verdict = "refuted"
)

// A Trial tests the claim that Expression can stand where Like does.
type Trial struct {
	Expression, Like words.Phrase
	Verdict          Verdict
	Witness          words.Phrase // the sentence that decided it, or nil
	Answers          int          // how many answers it has taken
}

// A Tester is a learner that can say what its questions are for.
type Tester interface {
	// Trials lists what was and is being tested, in order.
	Trials() []Trial
}

// A Proposer is a learner that takes suggestions.
type Proposer interface {
	// Propose has the learner test next whether an expression can stand where another does.
	// The outcome is among its Trials.
	Propose(expression, like words.Phrase)
}

// An Inference is an answer that follows from another by equations.
type Inference struct {
	Answer    oracle.Answer
	Witness   words.Phrase // the sentence that was really answered
	Equations []Equation   // they turn the sentence into the witness, used in either direction
}

// An Inferrer is a learner that gives some answers in the oracle's place.
type Inferrer interface {
	// Explain says how the answer to a sentence is inferred, if it is.
	Explain(sentence words.Phrase) (Inference, bool)
}

// A Rewriter is a learner whose equations rewrite the matrix after cells have been answered.
type Rewriter interface {
	// Sentence is the sentence whose answer a cell shows, which may differ from how the cell reads now.
	Sentence(row, column int) words.Phrase
}
