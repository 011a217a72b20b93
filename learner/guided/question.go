package guided

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A kind says what a question's answer decides.
type kind uint8

const (
	listed  kind = iota // nothing but itself
	guessed             // whether an expression fits a context
	wish                // the same, at the user's request
	test                // how the present trial goes on
)

type question struct {
	method.Question
	kind    kind
	stage   string     // what the learner is doing
	early   bool       // it only waits to fill a screen
	excuses draft.Form // a no that was blamed on a word, which a yes to this question would clear
}

// ask adds a question to those that wait, and returns it.
func (l *Learner) ask(k kind, sentence draft.Form, c probe.Contrast, purpose method.Purpose) *question {
	if c.From == c.To && len(sentence) > 0 { // words are left out: show them with a neighbour
		c = probe.Compare(sentence, draft.Splice(sentence, c.From, c.To, c.Like...))
	}
	q := question{Question: method.Question{Sentence: draft.PhraseOf(sentence), From: c.From, To: c.To, Purpose: purpose}, kind: k, stage: stages[max(0, l.stage-1)].doing}
	if purpose == method.Check {
		q.stage = checking
	}
	if c.Like != nil {
		q.Like = draft.PhraseOf(c.Like)
	}
	l.queue = append(slices.Clip(l.queue), q)
	return &l.queue[len(l.queue)-1]
}

// makeWay withdraws the questions that only fill a screen if an answer is to none of them. Stored
// answers may have been given one at a time, and what comes next then depends on the last.
func (l *Learner) makeWay(sentence draft.Form) {
	if len(l.queue) > 0 && l.queue[0].early && !l.waits(sentence) {
		l.withdraw(func(q question) bool { return q.early })
		l.advance()
	}
}

// dequeue removes and returns the waiting question about a sentence, or nil.
func (l *Learner) dequeue(sentence words.Phrase) *question {
	at := slices.IndexFunc(l.queue, about(sentence))
	if at < 0 {
		return nil
	}
	asked := l.queue[at]
	l.withdraw(about(sentence))
	if l.asked++; asked.Purpose == method.Doubt {
		l.doubted++
	}
	return &asked
}

// release frees the waiting questions from the trial that they were for. They may be on screen, so they stay.
func (l *Learner) release() {
	l.withdraw(func(q question) bool { return q.excuses != nil })
	for i, q := range l.queue {
		if l.queue[i].early = q.kind != wish; q.kind == test {
			l.queue[i].kind = listed
		}
	}
}

func (l *Learner) withdraw(needless func(question) bool) {
	l.queue = slices.DeleteFunc(slices.Clone(l.queue), needless)
}

func (l *Learner) waits(sentence draft.Form) bool {
	return slices.ContainsFunc(l.queue, about(draft.PhraseOf(sentence)))
}

func about(sentence words.Phrase) func(question) bool {
	return func(q question) bool { return slices.Equal(q.Sentence, sentence) }
}
