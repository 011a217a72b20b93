package guided

// The search is greedy model merging (Stolcke and Omohundro 1994) in which the oracle, not a
// likelihood, vetoes a change. It goes through the stages in order, and starts again from the first
// whenever the grammar changes.
//
// Each grammar that it reaches is a step. A no to a sentence of the present one takes out a claim
// about one word if that will do, and otherwise goes back to the last step that rejects it. Answers
// are kept, so redoing the good steps asks little.

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/oracle"
)

// A step is a grammar that the search has reached. It never changes.
type step struct {
	grammar   *draft.Grammar
	layout    *probe.Layout
	previous  *step
	uncovered []draft.Form // the examples that it rejects, shortest first
}

// first is the step that all others come from. Its grammar is empty.
func (s *step) first() *step {
	for s.previous != nil {
		s = s.previous
	}
	return s
}

// search is the state between two questions. Its lists are never changed in place.
type search struct {
	step     *step
	unmet    []draft.Form // the yeses that the step rejects
	stage    int          // the next one to run
	agenda   []*proposal  // still to be tried, best first
	trial    *trial
	queue    []question
	presumed []draft.Form // sentences that are taken for noes while catching up, until the next step

	// After an edit of the examples or of an early answer, most answers are to other questions than
	// the learner's. It then catches up: it makes what changes they allow, and checks them afterwards.
	strays   int  // such answers since it last thought
	diverged bool // there have been several in a row, or one that undid steps
	catching bool

	// doubted counts the doubts that came to nothing, less the credit for slips that were found.
	doubted  int
	setbacks int // refuted proposals
	asked    int
	rounds   int  // of further checking that the user has asked for
	stopped  bool // at a limit
}

// advance searches until it needs an answer, or to the end.
func (l *Learner) advance() {
	for turn := l.chart.Work; len(l.queue) == 0 && !l.stopped; {
		if l.strays >= tuning.Backlog && !l.sketching {
			l.catchUp()
		}
		l.strays = 0
		if l.stopped = l.exhausted(turn); !l.stopped && !l.proceed() {
			return
		}
	}
}

func (l *Learner) catchUp() {
	l.moveTo(l.step)
	l.catching = true
}

// proceed does one piece of work, or reports that none is left.
func (l *Learner) proceed() bool {
	switch {
	case l.trial != nil:
		l.examine()
	case len(l.agenda) > 0:
		p := l.agenda[0]
		l.agenda = l.agenda[1:]
		l.try(p)
	case l.stage < len(stages):
		s := &stages[l.stage]
		if l.stage++; l.runs(s) {
			s.run(l)
		}
	case l.catching:
		l.catching = false
		l.moveTo(l.step)
		l.check()
	default:
		return false
	}
	return true
}

// accept makes a grammar the present step. It must accept the examples that the last one did.
func (l *Learner) accept(g *draft.Grammar, layout *probe.Layout) {
	l.moveTo(&step{g, layout, l.step, l.chart.Rejected(g, l.step.uncovered)})
}

// moveTo starts the stages again.
func (l *Learner) moveTo(s *step) {
	l.step, l.unmet = s, l.chart.Rejected(s.grammar, l.answers.yes)
	l.stage, l.agenda, l.trial, l.presumed = 0, nil, nil, nil
	l.release()
}

// take reacts to a new answer. Asked is its question, or nil if the answer was volunteered.
func (l *Learner) take(sentence draft.Form, answer oracle.Answer, asked *question) {
	if asked == nil {
		l.strays++
		l.diverged = l.diverged || l.strays >= tuning.Lag
	}
	if len(sentence) == 0 {
		return // the search knows no empty rules: see draft.WithEmpty
	}
	switch accepted := l.chart.Accepts(l.step.grammar, sentence); {
	case l.hypothesis != nil && len(l.answers.told) > tuning.MaxAnswers:
		l.dropSketch()
		return
	case l.sketching:
		l.stale = l.stale || answer != oracle.Skipped && accepted != (answer == oracle.Yes)
		return
	case answer == oracle.No && accepted:
		l.diverged = l.diverged || asked == nil
		l.retreat(sentence)
		return
	case answer == oracle.Yes && asked != nil && asked.excuses != nil:
		l.moveTo(l.step.previous)
		l.retreat(asked.excuses)
		return
	case answer == oracle.Yes && !accepted:
		l.unmet, l.stage = append(slices.Clip(l.unmet), sentence), min(l.stage, afterYes)
	}
	if l.trial != nil {
		l.inform(sentence, answer, asked != nil && asked.kind == test)
	}
}

// retreat finds a grammar that rejects a no which the present one accepts.
func (l *Learner) retreat(no draft.Form) {
	// A sketch is mended by drawing it again, which loses nothing while the search has not changed it.
	if (l.hypothesis == nil || l.step.previous != l.step.first()) && l.exclude(no) {
		return
	}
	// A step may have dropped a rule, so an older one can accept a no that the present one rejects.
	s := l.step
	for l.chart.Accepts(s.grammar, no) || l.acceptsAny(s.grammar, l.answers.no) {
		s = s.previous
	}
	l.sketching = l.hypothesis != nil && s.previous == nil
	l.stale = l.sketching
	l.moveTo(s)
}
