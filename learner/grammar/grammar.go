// Package grammar holds context-free grammars, and reads and writes their notations.
package grammar

import "emile.example/emile-playground/learner/words"

// A Symbol is a nonterminal's index in Grammar.Names or, when negative, a word.
type Symbol int32

// Start is the start symbol of every grammar.
const Start Symbol = 0

// Terminal returns the symbol for a word.
func Terminal(w words.Word) Symbol { return ^Symbol(w) }

// IsWord reports whether s is a terminal.
func (s Symbol) IsWord() bool { return s < 0 }

// Word returns the word of a terminal.
func (s Symbol) Word() words.Word { return words.Word(^s) }

// A Rule rewrites a nonterminal to a sequence of symbols, which may be empty.
type Rule struct {
	Left  Symbol
	Right []Symbol
}

// A Grammar is context-free. It is not changed once made, so it may be shared.
type Grammar struct {
	Words   *words.Vocabulary
	Names   []string  // of the nonterminals, all different
	Rules   []Rule    // all different
	Weights []float64 // by rule; nil unless the grammar is probabilistic
	Notes   []string  // how Read took a text that could have meant something else, in sentences
}

// Name spells a symbol, without quotes.
func (g *Grammar) Name(s Symbol) string {
	if s.IsWord() {
		return g.Words.Name(s.Word())
	}
	return g.Names[s]
}
