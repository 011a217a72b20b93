package guided

// The search is greedy model merging (Stolcke and Omohundro 1994) in which the oracle, not a
// likelihood, vetoes a change. The first of these that has work to do gets to do it:
//
//  1. test the best change that makes the grammar no larger;
//  2. take in the shortest sentence that the grammar lacks, as a rule of its own;
//  3. check the claims of the grammar that no accepted sentence has shown;
//  4. test changes that make the grammar larger, likeliest first.
//
// Each accepted change is a step, and the language only grows from step to step. A no to a
// sentence of the grammar goes back to the last step that rejects it. Answers are kept, so
// redoing the good steps asks next to nothing.

import (
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// Trace is temporary.
var Trace func(format string, args ...any)

// P is temporary.
var P = [...]int{8, 24, 4, 24, 2, 8, 3, 0, 12, 0, 2, 0, 6, 0, 1, 5, 2, 0, 8, 6, 2, 5, 0, 6, 10, 6, 6, 3, 4, 3, 1, 12, 3, 4, 1, 0, 0, 0}

// A step is a grammar that the search has reached. It never changes.
type step struct {
	grammar   *draft.Grammar
	layout    *probe.Layout
	previous  *step
	uncovered []draft.Form // the examples that it rejects, shortest first
	unmet     []draft.Form // the same of the first yeses
	yeses     int          // how many yeses unmet accounts for
}

// A stage is how far the search has got with the present step.
type stage uint8

const (
	fresh stage = iota
	shrinking
	merging
	replacing
	checking
	exploring
	sampling
	finished
)

// search is the state between two questions.
type search struct {
	step     *step
	stage    stage
	agenda   []*proposal // still to be tried, best first
	later    []*proposal
	trial    *trial // of the proposal or grammar under test
	rounds   int    // of further checking that the user has asked for
	asked    int
	missed   [6]int
	suspects []suspect
}

func (s *search) clone() search {
	c := *s
	c.suspects = slices.Clone(s.suspects)
	if s.trial != nil {
		c.trial = s.trial.clone()
	}
	return c
}

// advance searches until it needs an answer. It returns nil at the end.
func (l *Learner) advance() *method.Question {
	for l.asked < 600*(1+l.rounds) {
		switch {
		case l.trial != nil:
			if question := l.examine(); question != nil {
				return question
			}
		case len(l.agenda) > 0:
			p := l.agenda[0]
			l.agenda = l.agenda[1:]
			l.try(p)
		case l.stage == finished:
			if question := l.loneYes(); question != nil {
				return question
			}
			if question := l.challenge(true); question != nil || l.lacking() == nil {
				return question
			}
			l.stage = sampling
		default:
			if question := l.nextStage(); question != nil {
				return question
			}
		}
	}
	return nil
}

func (l *Learner) nextStage() *method.Question {
	if l.stage == fresh {
		all := l.proposals()
		l.later = slices.DeleteFunc(slices.Clone(all), (*proposal).shrinks)
		l.stage, l.agenda = shrinking, slices.DeleteFunc(all, func(p *proposal) bool { return !p.shrinks() })
		return nil
	}
	if l.stage == shrinking {
		if l.stage = merging; !l.spent(early) && len(l.step.uncovered) > 0 {
			l.agenda = l.risky(early, l.guesses(float64(P[24])))
		}
		return nil
	}
	if sentence := l.lacking(); sentence != nil {
		if question := l.challenge(false); question != nil {
			return question
		}
		if question := l.shorten(sentence); question != nil {
			return question
		}
		l.takeIn(sentence)
		return nil
	}
	switch l.stage++; l.stage {
	case replacing:
		l.agenda = l.replacements()
	case checking, sampling:
		l.trial = l.newCheck()
	case exploring:
		l.agenda, l.later = l.explorations(), nil
	}
	return nil
}

// unmet lists the yeses that the present grammar rejects.
func (l *Learner) unmet() []draft.Form {
	return slices.Concat(l.step.unmet, l.rejected(l.step.grammar, l.answers.yes[l.step.yeses:]))
}

// takeIn adds the shortest sentence that the grammar lacks, if there is one.
func (l *Learner) lacking() draft.Form {
	lacking := slices.Concat(l.step.uncovered[:min(40, len(l.step.uncovered))], l.unmet())
	var sentence draft.Form
	least := 1 << 30
	for _, s := range lacking {
		if len(s) > draft.MaxLength {
			continue
		}
		l.chart.Parse(l.step.grammar, s, nil)
		if cost := P[10]*l.chart.Novelty() + len(s); cost < least {
			sentence, least = s, cost
		}
	}
	if sentence == nil || l.step.grammar.Size() > 400 {
		return nil
	}
	return sentence
}

func (l *Learner) takeIn(sentence draft.Form) {
	if Trace != nil {
		Trace("take %s", l.sample.Words.Text(draft.PhraseOf(sentence)))
	}
	g := l.chart.Simplify(l.step.grammar.WithSentences(sentence))
	l.accept(g, probe.NewLayout(g))
}

// accept makes a grammar the present step.
func (l *Learner) accept(g *draft.Grammar, layout *probe.Layout) {
	if Trace != nil {
		Trace("  = %s", g.Text(l.sample.Words))
	}
	l.moveTo(&step{g, layout, l.step, l.rejected(g, l.step.uncovered), l.rejected(g, l.unmet()), len(l.answers.yes)})
}

func (l *Learner) moveTo(s *step) {
	l.step, l.stage, l.agenda, l.trial = s, fresh, nil, nil
}

// take reacts to a new answer, and reports whether a waiting question is still worth asking.
func (l *Learner) take(sentence draft.Form, answer oracle.Answer, awaited bool) bool {
	if awaited {
		l.asked++
	}
	l.weighSuspects(sentence, answer)
	if answer == oracle.No && l.chart.Accepts(l.step.grammar, sentence) {
		s, blamed := l.step, l.step
		for l.chart.Accepts(s.grammar, sentence) || l.refuted(s.grammar) {
			s, blamed = s.previous, s
		}
		l.suspect(sentence, blamed.grammar, s.grammar)
		if Trace != nil {
			Trace("BACK to %s", s.grammar.Text(l.sample.Words))
		}
		l.moveTo(s)
		return false
	}
	return l.trial == nil || l.inform(sentence, answer, awaited)
}

func (l *Learner) checkMore() {
	l.rounds++
	if l.stage >= checking {
		l.stage, l.agenda = shrinking, nil
	}
}

func (l *Learner) stageText() string {
	if left := len(l.step.uncovered); left > 0 {
		return fmt.Sprintf("fitting the examples: %d of %d so far", len(l.examples)-left, len(l.examples))
	}
	switch l.stage {
	case checking:
		return "checking the grammar"
	case exploring:
		return "trying expressions in new places"
	}
	return "simplifying the grammar"
}
