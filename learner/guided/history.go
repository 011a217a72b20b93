package guided

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// history tells the user what was tested. The search never reads it.
type history struct {
	decided []method.Trial
	running method.Trial // of the present proposal, once it has had an answer
}

// Trials lists what was and is being tested, in order.
func (l *Learner) Trials() []method.Trial {
	l.advance()
	if l.trial == nil || l.history.running.Answers == 0 {
		return slices.Clip(l.history.decided)
	}
	return append(slices.Clip(l.history.decided), l.history.running)
}

// note records the answer to a question, which is nil if nobody asked.
func (h *history) note(q *question, answer oracle.Answer) {
	if q == nil || q.Like == nil {
		return
	}
	t := method.Trial{Expression: q.Sentence[q.From:q.To], Like: q.Like, Verdict: method.Undecided, Witness: q.Sentence, Answers: 1}
	switch {
	case q.kind == test && q.Purpose == method.Substitute:
		if h.running.Answers > 0 {
			t.Expression, t.Like, t.Answers = h.running.Expression, h.running.Like, h.running.Answers+1
		}
		h.running = t
	case answer == oracle.No:
		h.add(t, method.Refuted)
	case answer == oracle.Yes && q.kind != test:
		h.add(t, method.Kept)
	}
}

func (h *history) add(t method.Trial, verdict method.Verdict) {
	t.Verdict = verdict
	h.decided = append(h.decided, t)
}

// end gives the verdict on the present proposal, if it took any answer.
func (h *history) end(verdict method.Verdict) {
	if h.running.Answers > 0 {
		h.add(h.running, verdict)
	}
	h.running = method.Trial{}
}

// Propose has the learner ask next about an expression in the shortest known context of another.
// If an answer or the grammar already decides that, it is only recorded.
func (l *Learner) Propose(expression, like words.Phrase) {
	l.advance()
	t := method.Trial{Expression: slices.Clone(expression), Like: slices.Clone(like)}
	left, right, found := l.contextOf(draft.FormOf(like))
	if !found || slices.Contains(expression, words.Unknown) {
		l.history.add(t, method.Undecided)
		return
	}
	sentence := slices.Concat(left, draft.FormOf(expression), right)
	switch t.Witness = draft.PhraseOf(sentence); l.known(sentence) {
	case oracle.Yes:
		l.history.add(t, method.Kept)
	case oracle.No:
		l.history.add(t, method.Refuted)
	case oracle.Skipped:
		l.history.add(t, method.Undecided)
	default:
		waiting := slices.DeleteFunc(slices.Clone(l.queue), func(q question) bool { return q.kind == wish })
		l.withdraw(func(q question) bool { return q.kind != wish })
		l.ask(wish, sentence, probe.Contrast{From: len(left), To: len(sentence) - len(right), Like: draft.FormOf(like)}, method.Substitute).stage = "trying your proposal"
		l.queue = append(l.queue, waiting...)
	}
}

// contextOf finds the shortest accepted sentence that has an expression or, failing that, that the
// grammar lets have it.
func (l *Learner) contextOf(expression draft.Form) (left, right draft.Form, found bool) {
	sentences := l.accepted()
	slices.SortStableFunc(sentences, byLength)
	for _, s := range sentences {
		for from := 0; from+len(expression) <= len(s); from++ {
			if slices.Equal(s[from:from+len(expression)], expression) {
				return s[:from], s[from+len(expression):], true
			}
		}
	}
	for _, s := range first(sentences, tuning.Lookahead) {
		for _, part := range l.step.layout.Parts(l.chart, s) {
			if l.chart.Accepts(l.step.grammar, draft.Splice(s, part.From, part.To, expression...)) {
				return s[:part.From], s[part.To:], true
			}
		}
	}
	return nil, nil, false
}
