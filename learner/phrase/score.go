package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
)

// Of lists a tree's phrases: its distinct spans of several words, short of the whole sentence.
func Of(tree parser.Tree) (phrases []method.Bracket) {
	for _, x := range tree {
		b := method.Bracket{From: x.From, To: x.To}
		if size := x.To - x.From; size > 1 && size < tree[0].To && !slices.Contains(phrases, b) {
			phrases = append(phrases, b)
		}
	}
	return phrases
}

// A Score counts unlabelled brackets, as PARSEVAL does (Black and others 1991).
type Score struct {
	Sentences       int // that were compared
	Target, Learned int // phrases in their trees
	Shared          int
}

// F1 is the harmonic mean of bracket precision and recall, or 1 if there are no phrases.
func (s Score) F1() float64 {
	if s.Target+s.Learned == 0 {
		return 1
	}
	return share(2*s.Shared, s.Target+s.Learned)
}

// Compare scores the likeliest learned tree of each sentence that both grammars accept.
// Where the target gives a sentence several trees, the closest counts.
func Compare(learned, target *grammar.Grammar, sentences [][]string) (s Score) {
	ours, theirs := parser.New(learned), parser.New(target)
	for _, sentence := range sentences {
		ranked := ours.Parse(learned.Words.FindAll(sentence)).Ranked(1)
		if len(ranked) == 0 {
			continue
		}
		got := Of(ranked[0].Tree)
		if tree := Closest(theirs.Parse(target.Words.FindAll(sentence)), got); tree != nil {
			s.Sentences, s.Learned, s.Target = s.Sentences+1, s.Learned+len(got), s.Target+len(Of(tree))
			s.Shared += len(got) - Faults(tree, got)
		}
	}
	return s
}

// Closest returns, of a forest's likeliest trees, the first that obeys most brackets, or nil.
func Closest(forest *parser.Forest, brackets []method.Bracket) parser.Tree {
	return best(forest, brackets, Faults)
}
