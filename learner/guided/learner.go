// Package guided learns a grammar with few enough questions for a person to answer.
//
// It is this project's extension, and not an algorithm of Dörnenburg (1997). EMILE asks about
// every context with every expression. This method keeps a small grammar, and asks only about
// what a proposed change to it would newly claim. See docs/guided.md.
package guided

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// shortQuestion is the length that a question may always have.
const shortQuestion = 12

// A Learner is the guided method. It implements method.Learner.
type Learner struct {
	*lesson
	answers answers
	search
	settled  bool // the search has run until it needs an answer, or to its end
	question *method.Question

	chart  *draft.Chart
	result *method.Result
	shown  shown // what result was made from
	matrix *matrix
}

// A lesson is what the sample fixes for the whole run. Clones share it.
type lesson struct {
	sample    method.Sample
	examples  []draft.Form // shortest first
	isExample map[string]bool
	maxWords  int
	partners  draft.Partners
}

// New starts a run. It does no work until a question or a result is wanted.
func New(sample method.Sample) *Learner {
	s := &lesson{sample: sample, isExample: map[string]bool{}, maxWords: shortQuestion}
	for _, example := range sample.Examples {
		if form := draft.FormOf(example); len(form) > 0 {
			s.examples, s.isExample[draft.Key(form)] = append(s.examples, form), true
			s.maxWords = min(max(s.maxWords, len(form)+2), draft.MaxLength)
		}
	}
	slices.SortStableFunc(s.examples, byLength)
	s.partners = draft.FindPartners(s.examples)
	l := &Learner{lesson: s, chart: new(draft.Chart)}
	empty := draft.New(nil)
	l.step = &step{grammar: empty, layout: probe.NewLayout(empty), uncovered: s.examples}
	return l
}

func byLength(a, b draft.Form) int { return len(a) - len(b) }

// Clone returns an independent copy, in time proportional to the number of answers.
func (l *Learner) Clone() *Learner {
	c := *l
	c.answers, c.search = l.answers.clone(), l.search.clone()
	c.chart, c.matrix = new(draft.Chart), nil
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
	if l.answers.add(form, answer) {
		stands = l.take(form, answer, awaited) && stands
	}
	l.settled, l.matrix = stands, nil
}

// CheckMore asks for another round of checking, with new questions.
func (l *Learner) CheckMore() {
	l.settle()
	l.checkMore()
	l.settled, l.matrix = l.question != nil, nil
}

// Progress names the stage. How many questions are left depends on the answers.
func (l *Learner) Progress() method.Progress {
	if l.settle(); l.question == nil {
		return method.Progress{Exact: true, Stage: "finished"}
	}
	return method.Progress{Left: -1, Stage: l.stageText()}
}

func (l *Learner) settle() {
	if !l.settled {
		l.question, l.settled = l.advance(), true
	}
}

// known is what the sample or an answer says of a sentence.
func (l *Learner) known(sentence draft.Form) oracle.Answer {
	key := draft.Key(sentence)
	if l.isExample[key] {
		return oracle.Yes
	}
	return l.answers.byKey[key].answer
}
