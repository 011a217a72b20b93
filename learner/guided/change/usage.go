package change

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// Usage knows which kinds of words have followed each other in accepted sentences.
type Usage struct {
	kinds kinds
	seen  map[[3]grammar.Symbol]bool
}

// Beside the kinds, a run can hold the edge of a sentence, and a place left open.
const (
	edge grammar.Symbol = 1<<30 + iota
	open
)

// A word's kind is the first type that lists it, or else the word itself.
type kinds map[grammar.Symbol]grammar.Symbol

func kindsOf(g *draft.Grammar) kinds {
	k := kinds{}
	for _, r := range slices.Backward(g.Rules) {
		if draft.IsLexical(r) {
			k[r.Right[0]] = r.Left
		}
	}
	return k
}

func (k kinds) of(word grammar.Symbol) grammar.Symbol {
	if kind, listed := k[word]; listed {
		return kind
	}
	return word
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
	return u.kinds.of(sentence[at])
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
