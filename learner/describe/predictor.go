package describe

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// Predictor returns a test of whether a grammar accepts one of some expressions in one of some
// contexts. It is quickest when asked a column at a time.
func Predictor(g *grammar.Grammar, rows []method.Row, columns []words.Phrase) func(row, column int) bool {
	return predict(g, rows, columns).fits
}
