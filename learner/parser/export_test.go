package parser

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// ExpectedUses is one round of inside-outside on one sentence.
func ExpectedUses(g *grammar.Grammar, sentence words.Phrase) []float64 {
	uses := make([]float64, len(g.Rules))
	New(g).corpus([]words.Phrase{sentence})[0].addUses(uses, g.Weights)
	return uses
}
