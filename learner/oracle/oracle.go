// Package oracle answers the question "is this a sentence of the language?".
package oracle

import "emile.example/emile-playground/learner/words"

// An Answer is what is known about a sentence.
type Answer uint8

// Unknown is not No: nobody has been asked. Skipped sentences stay unknown, and are not asked again.
const (
	Unknown Answer = iota
	Yes
	No
	Skipped
)

func (a Answer) String() string { return [...]string{"unknown", "yes", "no", "skip"}[a] }

// An Oracle is a person, a grammar or a program. It must not keep the sentence.
type Oracle interface {
	Ask(sentence words.Phrase) (Answer, error)
}
