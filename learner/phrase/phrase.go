// Package phrase rewrites a grammar so that its trees have the constituents that a linguist would
// draw. Answers fix a language and not its structure, so a learned grammar may be cut anywhere.
//
// The rules are first written out flat, which forgets how they were cut (flatten.go). Runs of
// their items are then joined into phrases (chunk.go): by the user's brackets, and otherwise as a
// small universal grammar parses them (universal.go, tagger.go). The resulting trees are factored
// into rules (build.go). Evidence only chooses among trees: every step keeps the language.
package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A Marked is a sentence with what the user has said of its phrases.
type Marked struct {
	Sentence words.Phrase
	Brackets []method.Bracket
	// Partial is set if words left outside brackets say nothing, as when phrases are marked one by one.
	Partial bool
}

// Marks lists a sample's examples with their brackets, or is nil if none has any.
func Marks(sample method.Sample) []Marked {
	var marks []Marked
	for i, brackets := range sample.Brackets {
		marks = append(marks, Marked{Sentence: sample.Examples[i], Brackets: brackets})
	}
	return marks
}

// Add returns the marks with one more bracket, which overrules those that disagree with it.
func Add(marks []Marked, sentence words.Phrase, b method.Bracket) []Marked {
	marks = slices.Clone(marks)
	at := slices.IndexFunc(marks, func(m Marked) bool { return slices.Equal(m.Sentence, sentence) })
	if at < 0 {
		at, marks = len(marks), append(marks, Marked{Sentence: sentence})
	}
	m := &marks[at]
	m.Partial = m.Partial || !slices.ContainsFunc(m.Brackets, func(o method.Bracket) bool { return !o.Not })
	m.Brackets = append(slices.DeleteFunc(slices.Clone(m.Brackets), func(o method.Bracket) bool {
		return o.From == b.From && o.To == b.To && o.Not != b.Not || !b.Not && !o.Not && crosses(o, b.From, b.To)
	}), b)
	return marks
}

// Bounds on the work, and on the rules that better phrases may cost.
const (
	maxSymbols = 6000 // a larger grammar keeps its cut; rules of one word do not count
	maxAdded   = 4000 // items
	maxGrowth  = 2.0
	spareRules = 20
)

// Rewrite returns a grammar of the same language, in which each marked sentence of that language
// has a tree that obeys its brackets, up to the last maxMarks. The nonterminals are new, and only labels name them.
func Rewrite(g *grammar.Grammar, marks []Marked) *grammar.Grammar {
	marks = marks[max(0, len(marks)-maxMarks):]
	if size(g) > maxSymbols {
		return label(obey(g, marks), marks)
	}
	// A tangled grammar does not factor well once it is written out, and then keeps more of its cut.
	out := recut(g, marks, maxAdded)
	if float64(len(out.Rules)) > maxGrowth*float64(len(g.Rules))+spareRules {
		if closer := recut(g, marks, 0); 3*len(closer.Rules) < 2*len(out.Rules) {
			out = closer
		}
	}
	return label(obey(out, marks), marks)
}

// recut may add so many items by writing heads out.
func recut(g *grammar.Grammar, marks []Marked, room int) *grammar.Grammar {
	n := read(g)
	n.room = room
	n.flatten()
	n.rankOperators(marks)
	n.dissolve(marks)
	out := n.chunk(marks).build()
	out.polish()
	if len(marks) == 0 {
		out.dropGuesses()
	}
	if g.Nullable()[grammar.Start] {
		out.allowEmpty()
	}
	return out.grammar()
}

func size(g *grammar.Grammar) (symbols int) {
	for _, r := range g.Rules {
		if len(r.Right) != 1 || !r.Right[0].IsWord() {
			symbols += len(r.Right)
		}
	}
	return symbols
}
