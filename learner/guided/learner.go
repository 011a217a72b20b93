// Package guided learns a grammar with few enough questions for a person to answer.
//
// It is this project's extension, and not an algorithm of Dörnenburg (1997). EMILE asks about
// every context with every expression. This method asks about the likeliest cells of that matrix,
// keeps the smallest grammar that explains the yeses, and tests what else that grammar would claim.
// See docs/guided.md.
package guided

import (
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// A Learner is the guided method. It implements method.Learner.
type Learner struct {
	*lesson
	search
	sketch
	size    int // words in the sample and in the answers
	answers answers
	history history
	chart   *draft.Chart // the search's own, as the work done in it counts towards the limits

	outcome *outcome
	matrix  *describe.Matrix
}

// New starts a run. The search waits until a question or a result is wanted.
func New(sample method.Sample) *Learner { return NewWithout(sample) }

// NewWithout starts a run that leaves out some of the Parts, to measure what they are worth.
func NewWithout(sample method.Sample, parts ...string) *Learner {
	l := newLearner(newLesson(sample, parts), describe.NewMatrix(sample))
	l.startSketch()
	return l
}

func newLearner(s *lesson, matrix *describe.Matrix) *Learner {
	l, empty := &Learner{lesson: s, size: s.words, chart: new(draft.Chart), matrix: matrix}, draft.New(nil)
	l.step = &step{grammar: empty, layout: probe.NewLayout(empty), uncovered: l.examples}
	return l
}

// Clone returns an independent copy, in time proportional to the number of answers.
func (l *Learner) Clone() method.Learner { return l.clone() }

func (l *Learner) clone() *Learner {
	c := *l
	c.answers, c.history.decided = l.answers.clone(), slices.Clip(l.history.decided)
	c.chart, c.matrix = &draft.Chart{Work: l.chart.Work}, l.matrix.Fork()
	if l.trial != nil {
		c.trial = l.trial.clone()
	}
	return &c
}

// Next returns the question that waits, or false when nothing is left to ask.
func (l *Learner) Next() (method.Question, bool) {
	if l.advance(); len(l.queue) == 0 {
		return method.Question{}, false
	}
	return l.queue[0].Question, true
}

// Group lists the waiting question, and those that will be asked next whatever its answer.
// A doubt needs its reason, so it stands alone.
func (l *Learner) Group() (group []method.Question) {
	l.advance()
	for i, q := range l.queue {
		if i > 0 && (q.Purpose == method.Doubt || group[0].Purpose == method.Doubt) {
			break
		}
		group = append(group, q.Question)
	}
	return group
}

// Tell gives an answer: to a waiting question, or volunteered about any other sentence.
// The first yes or no to a sentence stands, and telling it again confirms it.
func (l *Learner) Tell(sentence words.Phrase, answer oracle.Answer) {
	l.advance()
	form := draft.FormOf(sentence)
	if answer == oracle.Unknown || l.isExample[draft.Key(form)] {
		return
	}
	for _, w := range sentence {
		l.size = max(l.size, int(w)+1)
	}
	l.makeWay(form)
	asked := l.dequeue(sentence)
	reason := l.objection(asked, answer)
	if l.answers.add(form, answer, asked != nil && asked.kind == test) {
		l.history.note(asked, answer)
		l.take(form, answer, asked)
	} else if asked == nil {
		l.doubted -= tuning.SlipDoubts // an answer that is told again unasked has been changed
	}
	if reason != "" && l.mayDoubt(form) {
		l.doubt(form, reason)
	}
	if asked == nil {
		l.followAnswers()
	}
}

// TellAll is Tell for each answer. Answers to other questions than the learner's cost no thought.
func (l *Learner) TellAll(answers []method.Answered) {
	for _, a := range answers {
		l.Tell(a.Sentence, a.Answer)
	}
}

// CheckMore asks for another round, with bolder guesses and more long sentences. It also lets a
// run go on that has stopped at a limit.
func (l *Learner) CheckMore() {
	l.advance()
	if l.rounds++; len(l.queue) == 0 {
		l.moveTo(l.step)
		l.stopped = false
	}
}

// Progress names the stage. How many questions are left depends on the answers.
func (l *Learner) Progress() method.Progress {
	if l.advance(); len(l.queue) > 0 {
		return method.Progress{Remaining: -1, Stage: l.queue[0].stage}
	}
	p := method.Progress{Exact: true, Stopped: l.limited(), Stage: "finished", Open: l.open()}
	if p.Stopped {
		p.Stage = "stopped at a limit"
	}
	return p
}
