package method

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// A Guesser is a learner that finds its types in the examples alone, and can say what they rest on.
type Guesser interface {
	// Grounds is what the examples show of a type of the Result.
	Grounds(t grammar.Symbol) Grounds
	// Guesses lists claims of the Result that a Proposer could test, likeliest first.
	Guesses() []Guess
}

// A Tuner is a learner that can take other settings of its sliders without studying the sample again.
type Tuner interface {
	Restarter
	// Tuned returns a learner with the same sample, these settings and no answers.
	Tuned(tuning map[string]float64) Learner
}

// A Guess claims that Expression can stand where Like does.
type Guess struct{ Expression, Like words.Phrase }

// Grounds are the contexts behind a type.
type Grounds struct {
	Phrases       bool           // it is a type of phrases, and no word class
	Seen          []words.Phrase // its members in the examples, most frequent first
	Before, After []Shared       // what stands just before and just after them, most shared first
}

// A Shared is a neighbour of several members of a type.
type Shared struct {
	Word    words.Word // words.Unknown for the edge of the sentence
	Members int
}
