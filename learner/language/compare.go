// Package language looks at the sentences of a grammar: it compares two languages, draws
// sentences, and says what a sample leaves out. Counts are exact, never sampled, and a
// budget of steps bounds the work, so that a call is short and always gives the same result.
package language

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

const (
	horizon        = 20   // words up to which infinite languages are compared,
	enoughToJudge  = 5    // or further, until the target has this many sentences
	mostSentences  = 1e15 // counts up to here are exact in a float64, and so in JavaScript
	shortestListed = 10
	compareBudget  = 4_000_000
)

// A Comparison counts the sentences of at most Length words (Dörnenburg 1997, section 3.4.1).
type Comparison struct {
	Complete        bool // both languages are finite, and no sentence is longer than Length
	Length          int
	Target, Learned int        // distinct sentences
	Missing, Extra  int        // only in the target, only in the learned language
	ShortestMissing [][]string // up to 10
	ShortestExtra   [][]string // up to 10
	Trees           float64    // that the learned grammar gives its counted sentences; +Inf through a cycle
}

// Undergeneration is the share of the target's sentences that are missing.
func (c Comparison) Undergeneration() float64 { return float64(c.Missing) / float64(max(c.Target, 1)) }

// Overgeneration is the number of extra sentences for each of the target's. It can exceed 1.
func (c Comparison) Overgeneration() float64 { return float64(c.Extra) / float64(max(c.Target, 1)) }

// Ambiguity is the average number of trees of a learned sentence, or 0 if there is none.
func (c Comparison) Ambiguity() float64 { return c.Trees / float64(max(c.Learned, 1)) }

// F1 is the harmonic mean of precision and recall.
func (c Comparison) F1() float64 {
	if c.Complete && c.Target+c.Learned == 0 {
		return 1
	}
	return float64(2*(c.Target-c.Missing)) / float64(max(c.Target+c.Learned, 1))
}

// Compare sets a learned language against the target's. Words are equal if they are spelled alike.
func Compare(learned, target *grammar.Grammar) Comparison {
	return NewReference(target).Compare(learned)
}

// A Reference keeps a target's listing for many comparisons. It is not safe for concurrent use.
type Reference struct {
	grammar *grammar.Grammar
	words   *words.Vocabulary
	target  *listing
}

// NewReference prepares comparisons with a target.
func NewReference(target *grammar.Grammar) *Reference {
	vocabulary := &words.Vocabulary{}
	return &Reference{target, vocabulary, newListing(target, vocabulary)}
}

// Compare gives the same result as the function Compare, whatever was compared before.
func (r *Reference) Compare(g *grammar.Grammar) Comparison {
	return r.compareUntil(g, func(Comparison) bool { return false })
}

// compareUntil goes length by length, and ends early once it has seen enough.
func (r *Reference) compareUntil(g *grammar.Grammar, enough func(Comparison) bool) Comparison {
	vocabulary := &words.Vocabulary{}
	for w := range words.Word(r.words.Len()) {
		vocabulary.Add(r.words.Name(w))
	}
	target, learned := r.target, newListing(g, vocabulary)
	missing, extra := newDifference(target, learned, vocabulary), newDifference(learned, target, vocabulary)
	var c Comparison
	for length := 0; !c.Complete && !c.farEnough(target, learned) && !enough(c); length++ {
		t, listed := target.sentences(length)
		if !listed {
			break
		}
		l, listed := learned.sentences(length)
		inTarget, inLearned := target.size[t.phrases], learned.size[l.phrases]
		if !listed || float64(c.Target+c.Learned)+inTarget+inLearned > mostSentences {
			break
		}
		lacking := missing.size(t.phrases, l.phrases)
		if missing.spent() {
			break
		}
		c.Length, c.Complete = length, length >= max(target.longest, learned.longest)
		c.Target, c.Learned, c.Missing = c.Target+int(inTarget), c.Learned+int(inLearned), c.Missing+int(lacking)
		c.Extra, c.Trees = c.Learned-(c.Target-c.Missing), c.Trees+l.trees
		missing.collect(t.phrases, l.phrases, nil)
		if c.Extra > len(extra.shortest) {
			extra.budget = compareBudget // it visits the same pairs of sets as missing did
			extra.collect(l.phrases, t.phrases, nil)
		}
	}
	c.ShortestMissing, c.ShortestExtra = missing.shortest, extra.shortest
	return c
}

// farEnough says where to stop when a language is infinite. A finite one is counted to its end.
func (c Comparison) farEnough(target, learned *listing) bool {
	unfinished := func(l *listing) bool { return c.Length < l.longest && l.longest < unbounded }
	tooFew := target.longest == unbounded && c.Target < enoughToJudge
	return c.Length >= horizon && !tooFew && !unfinished(target) && !unfinished(learned)
}

// A difference is the phrases in sets of one store that sets of another lack.
type difference struct {
	budget
	has, lacks *store
	sizes      map[[2]set]float64
	words      *words.Vocabulary
	shortest   [][]string
}

func newDifference(has, lacks *listing, vocabulary *words.Vocabulary) *difference {
	return &difference{budget: compareBudget, has: has.store, lacks: lacks.store, sizes: map[[2]set]float64{}, words: vocabulary}
}

// size counts the phrases of x that are not in y. It means nothing once the budget is spent.
func (d *difference) size(x, y set) float64 {
	switch {
	case y == nothing:
		return d.has.size[x]
	case x == nothing || x == emptyPhrase || d.spent():
		return 0
	}
	size, known := d.sizes[[2]set{x, y}]
	if !known {
		d.spend(lookUp * (1 + len(d.has.branches[x])))
		for _, b := range d.has.branches[x] {
			size += d.size(b.rest, d.lacks.after(y, b.word))
		}
		d.sizes[[2]set{x, y}] = size
	}
	return size
}

// collect adds phrases of x that are not in y to the shortest, while there is room.
func (d *difference) collect(x, y set, prefix words.Phrase) {
	if len(d.shortest) == shortestListed || d.size(x, y) == 0 {
		return
	}
	if x == emptyPhrase {
		d.shortest = append(d.shortest, d.words.Names(prefix))
	}
	for _, b := range d.has.branches[x] {
		d.collect(b.rest, d.lacks.after(y, b.word), append(slices.Clip(prefix), b.word))
	}
}
