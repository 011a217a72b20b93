package view

// Fitting weights to a large grammar takes a second or more, and cannot pause. So that no click
// waits for it, the page carries the task to a second worker and brings back the weights.

import (
	"errors"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// quickFit bounds the rules times the cubed lengths of the sentences, for a fit that is done in place.
const quickFit = 2_000_000

// A FitTask is all that fitting depends on. Only Go reads it.
type FitTask struct {
	Names     []string       `json:"names"`
	Words     []string       `json:"words"`
	Rules     []grammar.Rule `json:"rules"`
	Sentences []words.Phrase `json:"sentences"`
}

func init() {
	onRun("fitTask", (*Page).fitTask)
	on("fit", func(_ *Page, task FitTask) ([]float64, error) {
		g := &grammar.Grammar{Words: &words.Vocabulary{}, Names: task.Names, Rules: task.Rules}
		g.Words.AddAll(task.Words)
		return parser.Fit(g, task.Sentences).Weights, nil
	})
	onRun("fitDone", (*Page).fitDone)
}

// accepted lists the examples, then the sentences answered yes.
func (p *Page) accepted() []words.Phrase {
	return remember(p, "accepted", p.run.Revision(), p.run.Accepted)
}

// weightsBasis stays the same after a no that leaves the grammar alone.
func (p *Page) weightsBasis() any { return both(p.learned().Grammar, len(p.accepted())) }

func (p *Page) fitTask(nothing) (*FitTask, error) {
	g := p.learned().Grammar
	task := &FitTask{Names: g.Names, Rules: g.Rules, Sentences: p.accepted()}
	for w := range words.Word(g.Words.Len()) {
		task.Words = append(task.Words, g.Words.Name(w))
	}
	p.note("being fitted", p.weightsBasis(), g)
	return task, nil
}

func (p *Page) fitDone(weights []float64) (bool, error) {
	g, current := recall[*grammar.Grammar](p, "being fitted", p.weightsBasis())
	if !current {
		return false, nil
	}
	if len(weights) != len(g.Rules) {
		return false, errors.New("these weights belong to another grammar")
	}
	weighted := *g
	weighted.Weights = weights
	p.note("weighted", p.weightsBasis(), &weighted)
	return true, nil
}

// weighted is the grammar on show, with probabilities fitted to the accepted sentences.
func (p *Page) weighted() *grammar.Grammar {
	return remember(p, "weighted", p.weightsBasis(), func() *grammar.Grammar { return parser.Fit(p.learned().Grammar, p.accepted()) })
}

// weightedAtOnce is the weighted grammar if it is at hand, or if it may be fitted and that is quick.
// Otherwise it is nil.
func (p *Page) weightedAtOnce(mayFit bool) *grammar.Grammar {
	if weighted, current := recall[*grammar.Grammar](p, "weighted", p.weightsBasis()); current || !mayFit {
		return weighted
	}
	work, rules := 0, len(p.learned().Grammar.Rules)
	for _, sentence := range p.accepted() {
		if work += rules * len(sentence) * len(sentence) * len(sentence); work > quickFit {
			return nil
		}
	}
	return p.weighted()
}
