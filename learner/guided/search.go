package guided

// The search is greedy model merging (Stolcke and Omohundro 1994) in which the oracle, not a
// likelihood, vetoes a change. It goes through the stages below, and starts again from the
// first whenever the grammar changes. Once merging is over, a sentence that the grammar lacks
// is taken in as a rule of its own before any later stage.
//
// Each accepted change is a step. A no to a sentence of the grammar goes back to the last step
// that rejects it. Answers are kept, so redoing the good steps asks little. A step lists a few
// changes for each rule, and parses the noes with each of them until one refutes it.

import (
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// A stage is how far the search has got with the present step.
type stage uint8

const (
	fresh     stage = iota
	shrinking       // changes that make the grammar no larger
	merging         // words whose neighbours in the examples are much alike
	replacing       // rules that could be put better, now that all types are there
	checking        // claims of the grammar that no accepted sentence has shown
	exploring       // changes that make the grammar larger, and guesses
	sampling        // long sentences at random
	doubting        // answers that may have been slips
)

// A step is a grammar that the search has reached. It never changes.
type step struct {
	grammar   *draft.Grammar
	layout    *probe.Layout
	previous  *step
	uncovered []draft.Form // the examples that it rejects, shortest first
	unmet     []draft.Form // the same of the first yeses
	yeses     int          // how many yeses unmet accounts for
}

// search is the state between two questions. Its lists of proposals are never changed in place.
type search struct {
	step     *step
	stage    stage
	agenda   []*proposal // still to be tried in this stage, best first
	later    []*proposal // put off until exploring
	trial    *trial
	suspects []suspect
	missed   [risks]int // noes, by the kind of risk that met them
	asked    int
	setbacks int  // noes to proposals since the present step
	rounds   int  // of further checking that the user has asked for
	stopped  bool // at a limit
}

// fork copies what the search changes in place.
func (s *search) fork() search {
	c := *s
	c.suspects = slices.Clone(s.suspects)
	if s.trial != nil {
		c.trial = s.trial.clone()
	}
	return c
}

// advance searches until it needs an answer. It returns nil at the end.
func (l *Learner) advance() (question *method.Question) {
	for turn := l.chart.Work; question == nil; {
		if l.stopped = l.stopped || l.exhausted(turn); l.stopped {
			return nil
		}
		switch {
		case l.trial != nil:
			question = l.examine()
		case len(l.agenda) > 0:
			p := l.agenda[0]
			l.agenda = l.agenda[1:]
			l.try(p)
		case l.stage < merging:
			l.nextStage()
		case l.stage == doubting:
			if question = l.doubt(); question == nil && l.lacking() == nil {
				return nil
			} else if question == nil {
				l.stage = sampling
			}
		default:
			question = l.widenOrGoOn()
		}
	}
	return question
}

func (l *Learner) nextStage() {
	switch l.stage++; l.stage {
	case shrinking:
		l.agenda, l.later = l.simplifications()
	case merging:
		l.agenda = l.mergers()
	case replacing:
		l.agenda = l.replacements()
	case checking, sampling:
		l.trial = l.newCheck()
	case exploring:
		l.agenda, l.later = l.explorations(), nil
	}
}

// widenOrGoOn takes in a sentence that the grammar lacks, unless there is something to ask first.
// When it lacks none, the next stage begins.
func (l *Learner) widenOrGoOn() *method.Question {
	sentence := l.lacking()
	if sentence == nil {
		l.nextStage()
		return nil
	}
	if question := l.challenge(false); question != nil {
		return question
	}
	if question := l.shorten(sentence); question != nil {
		return question
	}
	g := l.chart.Simplify(l.step.grammar.WithSentences(sentence))
	l.accept(g, probe.NewLayout(g))
	return nil
}

// unmet lists the yeses that the present grammar rejects.
func (l *Learner) unmet(chart *draft.Chart) []draft.Form {
	return slices.Concat(l.step.unmet, chart.Rejected(l.step.grammar, l.answers.yes[l.step.yeses:]))
}

// accept makes a grammar the present step. It must accept the examples that the last one did.
func (l *Learner) accept(g *draft.Grammar, layout *probe.Layout) {
	l.moveTo(&step{g, layout, l.step, l.chart.Rejected(g, l.step.uncovered), l.chart.Rejected(g, l.answers.yes), len(l.answers.yes)})
}

func (l *Learner) moveTo(s *step) {
	l.step, l.stage, l.agenda, l.later, l.trial, l.setbacks = s, fresh, nil, nil, nil, 0
}

// take reacts to a new answer, and reports whether a waiting question is still worth asking.
func (l *Learner) take(sentence draft.Form, answer oracle.Answer, awaited bool) bool {
	l.weighSuspects(sentence, answer)
	if answer != oracle.No || !l.chart.Accepts(l.step.grammar, sentence) {
		return l.trial == nil || l.inform(sentence, answer, awaited)
	}
	// A step may have dropped a rule, so an older one can accept a no that the present one rejects.
	s, blamed := l.step, l.step
	for l.acceptsAny(s.grammar, l.answers.no) {
		s, blamed = s.previous, s
	}
	l.suspect(sentence, blamed.grammar, s.grammar)
	l.moveTo(s)
	return false
}

func (l *Learner) stageText() string {
	left := len(l.step.uncovered)
	switch {
	case l.question == nil && (l.stopped || left > 0):
		return "stopped at a limit"
	case l.question == nil:
		return "finished"
	case l.question.Purpose == method.Doubt || l.stage == doubting:
		return "making sure of an earlier answer"
	case left > 0:
		return fmt.Sprintf("fitting the examples: %d of %d so far", len(l.examples)-left, len(l.examples))
	case l.stage == checking || l.stage == sampling:
		return "checking the grammar"
	case l.stage == exploring:
		return "trying expressions in new places"
	}
	return "simplifying the grammar"
}
