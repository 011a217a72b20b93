package change

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// Usage knows which kinds of words have followed each other in accepted sentences.
// A word's kind is the first type that lists it, or else the word itself.
type Usage struct {
	kinds map[grammar.Symbol]grammar.Symbol
	seen  map[[3]grammar.Symbol]bool
}

// Beside the kinds, a run can hold the edge of a sentence, and a place left open.
const (
	edge grammar.Symbol = 1<<30 + iota
	open
)

func kindsOf(g *draft.Grammar) map[grammar.Symbol]grammar.Symbol {
	kinds := map[grammar.Symbol]grammar.Symbol{}
	for _, r := range slices.Backward(g.Rules) {
		if len(r.Right) == 1 && r.Right[0].IsWord() {
			kinds[r.Right[0]] = r.Left
		}
	}
	return kinds
}

// NewUsage records the runs of two and three kinds in some sentences.
func NewUsage(g *draft.Grammar, sentences []draft.Form) *Usage {
	u := &Usage{kindsOf(g), map[[3]grammar.Symbol]bool{}}
	for _, sentence := range sentences {
		for at := range len(sentence) + 1 {
			two, three := u.runs(sentence, at)
			u.seen[two], u.seen[three] = true, true
		}
	}
	return u
}

func (u *Usage) kind(sentence draft.Form, at int) grammar.Symbol {
	if at < 0 || at >= len(sentence) {
		return edge
	}
	if kind, listed := u.kinds[sentence[at]]; listed {
		return kind
	}
	return sentence[at]
}

// runs returns the runs that end at a word, or just after the last.
func (u *Usage) runs(sentence draft.Form, at int) (two, three [3]grammar.Symbol) {
	before, own := u.kind(sentence, at-1), u.kind(sentence, at)
	return [3]grammar.Symbol{open, before, own}, [3]grammar.Symbol{u.kind(sentence, at-2), before, own}
}

// Unseen counts the runs of two and of three kinds in a sentence that no accepted sentence has.
func (u *Usage) Unseen(sentence draft.Form) (twos, threes int) {
	for at := range len(sentence) + 1 {
		two, three := u.runs(sentence, at)
		if !u.seen[two] {
			twos++
		}
		if !u.seen[three] {
			threes++
		}
	}
	return twos, threes
}
