package parser

// Rule probabilities by inside-outside (Baker 1979; Dörnenburg 1997, section 4.4.3).
//
// Each sentence is parsed once. A round then finds how often each rule is expected to be used
// under the present weights, and takes those frequencies as the next weights. It costs the
// forests' ways. Rounds end when the weights settle, or at a fixed amount of work.

import (
	"cmp"
	"math"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

const (
	maxFitSize  = 2_000_000  // vertices and ways, in all forests together
	maxFitWork  = 40_000_000 // visits to a way, after which no round begins
	maxRounds   = 50
	settled     = 1e-4 // the largest change of a weight in a last round
	pseudoCount = 1e-3 // added to each rule's uses, so that no rule is impossible
)

// Fit returns g with the weights that make the sentences likely, starting from uniform ones.
// Sentences that g rejects are ignored, and so are the longest if their forests are too large.
func Fit(g *grammar.Grammar, sentences []words.Phrase) *grammar.Grammar {
	corpus := New(g).corpus(sentences)
	uses := make([]float64, len(g.Rules))
	weights := normalized(g, uses)
	for round, work := 0, 0; round < maxRounds && work < maxFitWork; round++ {
		clear(uses)
		for _, e := range corpus {
			work += e.addUses(uses, weights)
		}
		next, change := normalized(g, uses), 0.0
		for i := range next {
			change = max(change, math.Abs(next[i]-weights[i]))
		}
		if weights = next; change < settled {
			break
		}
	}
	fitted := *g
	fitted.Weights = weights
	return &fitted
}

func (p *Parser) corpus(sentences []words.Phrase) []*estimator {
	sentences = slices.Clone(sentences)
	slices.SortStableFunc(sentences, func(a, b words.Phrase) int { return cmp.Compare(len(a), len(b)) })
	var corpus []*estimator
	size := 0
	for _, sentence := range sentences {
		f := p.Parse(sentence)
		if f.root == none {
			continue
		}
		f.walk(nil)
		if size += len(f.vertices) + f.reached.ways; size > maxFitSize {
			break
		}
		corpus = append(corpus, newEstimator(f, len(sentence)))
	}
	return corpus
}

// normalized turns the uses of rules into probabilities.
func normalized(g *grammar.Grammar, uses []float64) []float64 {
	sums, weights := make([]float64, len(g.Names)), make([]float64, len(uses))
	for i, r := range g.Rules {
		sums[r.Left] += uses[i] + pseudoCount
	}
	for i, r := range g.Rules {
		weights[i] = (uses[i] + pseudoCount) / sums[r.Left]
	}
	return weights
}
