package language

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
)

// A Counterexample is a sentence that only one of two languages has.
type Counterexample struct {
	Sentence []string
	Missing  bool // the target has it, and the other language lacks it
}

// An Agreement says how far two languages were found to be the same.
type Agreement struct {
	Length   int  // in words
	Complete bool // neither has a longer sentence
}

// Counterexample answers an equivalence query (Angluin 1987) with a shortest counterexample, or nil.
// Where the languages are too rich to list up to the usual length, longer sentences are drawn
// from each and parsed by the other. A counterexample found so is the shortest of those drawn.
func (r *Reference) Counterexample(g *grammar.Grammar) (*Counterexample, Agreement) {
	c := r.compareUntil(g, func(c Comparison) bool { return c.Missing+c.Extra > 0 })
	missing, extra := c.ShortestMissing, c.ShortestExtra
	if c.Missing+c.Extra == 0 && !c.Complete && c.Length < horizon {
		missing, extra = drawnOutside(r.grammar, g), drawnOutside(g, r.grammar)
	}
	var shortest *Counterexample
	for i, sentence := range append(missing, extra...) {
		if shortest == nil || len(sentence) < len(shortest.Sentence) {
			shortest = &Counterexample{sentence, i < len(missing)}
		}
	}
	if shortest != nil {
		return shortest, Agreement{}
	}
	return nil, Agreement{c.Length, c.Complete}
}

// drawnOutside draws sentences of one grammar, and returns those that another rejects.
func drawnOutside(from, other *grammar.Grammar) (rejected [][]string) {
	const drawn = 200
	p := parser.New(other)
	for _, sentence := range Teach(from, 1, drawn) {
		if !p.Accepts(other.Words.FindAll(sentence)) {
			rejected = append(rejected, sentence)
		}
	}
	return rejected
}
