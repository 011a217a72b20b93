// Package guided learns a grammar with few enough questions for a person to answer.
//
// It is this project's extension, and not an algorithm of Dörnenburg (1997). EMILE asks about
// every context with every expression. This method keeps a small grammar, and asks only about
// what a proposed change to it would newly claim. See docs/guided.md.
package guided

import (
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// A Learner is the guided method. It implements method.Learner.
type Learner struct {
	*lesson
	search
	answers  answers
	chart    *draft.Chart // the search's own, as the work done in it counts towards the limits
	settled  bool         // the search has run until it needs an answer, or to its end
	question *method.Question

	outcome *outcome
	matrix  *describe.Matrix
	told    []method.Answered
}

// A lesson is what the sample fixes for the whole run. Clones share it.
type lesson struct {
	vocabulary   *words.Vocabulary
	examples     []draft.Form // shortest first
	isExample    map[string]bool
	partners     draft.Partners
	maxWords     int // in a question
	maxQuestions int // in a round
}

// New starts a run. The search waits until a question or a result is wanted.
func New(sample method.Sample) *Learner {
	s := &lesson{vocabulary: sample.Words, isExample: map[string]bool{}, maxWords: shortQuestion}
	distinct := map[words.Word]bool{}
	for _, example := range sample.Examples {
		if form := draft.FormOf(example); len(form) > 0 {
			s.examples, s.isExample[draft.Key(form)] = append(s.examples, form), true
			s.maxWords = min(max(s.maxWords, len(form)+2), draft.MaxLength)
		}
		for _, w := range example {
			distinct[w] = true
		}
	}
	slices.SortStableFunc(s.examples, byLength)
	s.partners, s.maxQuestions = draft.FindPartners(s.examples), roundQuestions+wordQuestions*len(distinct)

	l, empty := &Learner{lesson: s, chart: new(draft.Chart), matrix: describe.NewMatrix(sample)}, draft.New(nil)
	l.step = &step{grammar: empty, layout: probe.NewLayout(empty), uncovered: s.examples}
	return l
}

func byLength(a, b draft.Form) int { return len(a) - len(b) }

// Clone returns an independent copy, in time proportional to the number of answers.
func (l *Learner) Clone() method.Learner {
	c := *l
	c.answers, c.search = l.answers.clone(), l.fork()
	c.chart, c.matrix = &draft.Chart{Work: l.chart.Work}, l.matrix.Fork()
	c.told = slices.Clip(l.told)
	return &c
}

// Next returns the question that waits, or false when nothing is left to ask.
func (l *Learner) Next() (method.Question, bool) {
	if l.settle(); l.question == nil {
		return method.Question{}, false
	}
	return *l.question, true
}

// Tell gives an answer: to the waiting question, or volunteered about any other sentence.
// The first yes or no to a sentence stands, and telling it again confirms it.
func (l *Learner) Tell(sentence words.Phrase, answer oracle.Answer) {
	l.settle()
	form := draft.FormOf(sentence)
	if answer == oracle.Unknown || len(form) == 0 || l.isExample[draft.Key(form)] {
		return
	}
	awaited := l.question != nil && slices.Equal(l.question.Sentence, sentence)
	stands := l.question != nil && !awaited
	if awaited {
		l.asked++
	}
	if l.answers.add(form, answer) {
		l.told = append(l.told, method.Answered{Sentence: slices.Clone(sentence), Answer: answer})
		stands = l.take(form, answer, awaited) && stands
	}
	l.settled = stands
}

// CheckMore asks for another round of checking, with new questions. It also lets a run go on
// that has stopped at a limit.
func (l *Learner) CheckMore() {
	l.settle()
	if l.rounds++; l.question == nil {
		l.moveTo(l.step)
		l.settled, l.stopped = false, false
	}
}

// Progress names the stage. How many questions are left depends on the answers.
func (l *Learner) Progress() method.Progress {
	if l.settle(); l.question == nil {
		return method.Progress{Exact: true, Stopped: l.stopped, Stage: l.stageText()}
	}
	return method.Progress{Remaining: -1, Stage: l.stageText()}
}

func (l *Learner) settle() {
	if !l.settled {
		l.question, l.settled = l.advance(), true
	}
}
