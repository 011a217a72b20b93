package view

import (
	"cmp"
	"math"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/phrase"
)

// An Evaluation counts the sentences of at most Length words. See language.Comparison.
type Evaluation struct {
	Complete        bool          `json:"complete"` // no sentence of either language is longer
	Length          int           `json:"length"`
	Target          int           `json:"target"`
	Learned         int           `json:"learned"`
	Missing         int           `json:"missing"`
	Extra           int           `json:"extra"`
	ShortestMissing [][]string    `json:"shortestMissing"`
	ShortestExtra   [][]string    `json:"shortestExtra"`
	Undergeneration float64       `json:"undergeneration"`
	Overgeneration  float64       `json:"overgeneration"`
	Ambiguity       *float64      `json:"ambiguity"` // nil if infinite
	F1              float64       `json:"f1"`
	Brackets        *BracketScore `json:"brackets,omitempty"` // absent if no tree has a phrase to compare
}

// A BracketScore sets the phrases of the learned trees against the target's. See phrase.Compare.
type BracketScore struct {
	F1        float64 `json:"f1"`
	Sentences int     `json:"sentences"`
	Target    int     `json:"target"`
	Learned   int     `json:"learned"`
	Shared    int     `json:"shared"`
}

// bracketScore compares trees on the short ones of some sentences drawn from the target.
func (p *Page) bracketScore(g *grammar.Grammar) *BracketScore {
	const drawn, maxWords = 150, 12
	target := p.run.Target
	sentences := remember(p, "target sentences", target, func() [][]string {
		return slices.DeleteFunc(language.Generate(target, 1, drawn, nil), func(s []string) bool { return len(s) > maxWords })
	})
	// The thesis's grammars have thousands of rules, each of which slows every parse.
	const work = 30_000
	s := phrase.Compare(g, target, first(sentences, max(10, work/max(len(g.Rules), 1))))
	if s.Target+s.Learned == 0 {
		return nil
	}
	return &BracketScore{s.F1(), s.Sentences, s.Target, s.Learned, s.Shared}
}

func evaluate(reference *language.Reference, g *grammar.Grammar) *Evaluation {
	c := reference.Compare(g)
	listed := func(sentence []string) []string { return append([]string{}, sentence...) } // the empty one is not null
	e := &Evaluation{
		Complete: c.Complete, Length: c.Length, Target: c.Target, Learned: c.Learned, Missing: c.Missing, Extra: c.Extra,
		ShortestMissing: each(c.ShortestMissing, listed), ShortestExtra: each(c.ShortestExtra, listed),
		Undergeneration: c.Undergeneration(), Overgeneration: c.Overgeneration(), F1: c.F1(),
	}
	if ambiguity := c.Ambiguity(); ambiguity <= math.MaxFloat64 {
		e.Ambiguity = &ambiguity
	}
	return e
}

func init() { onRun("evaluation", (*Page).evaluation) }

func (p *Page) evaluation(nothing) (*Evaluation, error) {
	target, err := p.currentTarget()
	if err = cmp.Or(err, p.faultIn("examples")); err != nil {
		return nil, err
	}
	g := p.learned().Grammar
	reference := remember(p, "reference", target, func() *language.Reference { return language.NewReference(target) })
	return remember(p, "evaluation", g, func() *Evaluation {
		e := evaluate(reference, g)
		e.Brackets = p.bracketScore(g)
		return e
	}), nil
}
