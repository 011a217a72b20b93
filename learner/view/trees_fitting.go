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

func fittingRoutes(p *Page) routes {
	var away fitted // what the last task was made of
	return routes{
		"fitTask": ofRun(p, func(struct{}) (*FitTask, error) {
			g := p.learned().Grammar
			task := &FitTask{Names: g.Names, Rules: g.Rules, Sentences: p.run.Accepted()}
			for w := range words.Word(g.Words.Len()) {
				task.Words = append(task.Words, g.Words.Name(w))
			}
			away = fitted{of: g, sentences: len(task.Sentences)}
			return task, nil
		}),
		"fit": handle(func(task FitTask) ([]float64, error) {
			g := &grammar.Grammar{Words: &words.Vocabulary{}, Names: task.Names, Rules: task.Rules}
			g.Words.AddAll(task.Words)
			return parser.Fit(g, task.Sentences).Weights, nil
		}),
		"fitDone": handle(func(weights []float64) (bool, error) {
			if away.of == nil || len(weights) != len(away.of.Rules) {
				return false, errors.New("these weights belong to another grammar")
			}
			weighted := *away.of
			weighted.Weights = weights
			p.fitted = fitted{away.of, away.sentences, &weighted}
			return true, nil
		}),
	}
}

// weightedAtOnce is the weighted grammar if it is at hand, or if it may be fitted and that is quick.
// Otherwise it is nil.
func (p *Page) weightedAtOnce(mayFit bool) *grammar.Grammar {
	g := p.learned().Grammar
	if p.fitted.of != g && !mayFit {
		return nil
	}
	accepted, work := p.run.Accepted(), 0
	if p.fitted.of == g && p.fitted.sentences == len(accepted) {
		return p.fitted.grammar
	}
	for _, sentence := range accepted {
		work += len(g.Rules) * len(sentence) * len(sentence) * len(sentence)
	}
	if !mayFit || work > quickFit {
		return nil
	}
	return p.weighted()
}
