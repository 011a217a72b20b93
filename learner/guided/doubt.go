package guided

// People slip. A wrong no stands alone against a grammar that many yeses support, and a wrong
// yes needs a rule all to itself. As right noes often look the same, a no is first retried with
// fresh sentences of the grammar that it refuted, and doubted only if those are accepted.

import (
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// A suspect is a no that is the only one against a grammar.
type suspect struct {
	sentence      draft.Form
	refuted, base *draft.Grammar // what the no refuted, and what stood before that
	gain          int
	support       int        // the accepted sentences that refuted derives and base does not
	retrial       draft.Form // the last sentence asked in order to test the no
	retried       int        // how many of those were accepted
}

const (
	minWeight = 3 // of a suspect that is worth a question at the end
	// Before the end the grammar is incomplete, so that support and retrials say less.
	earlySupport  = 6
	earlyRetrials = 3
)

func (s *suspect) weight() int { return 2*s.support + max(0, s.gain) }

// suspect notes the latest no, if no other one refutes the same grammar.
func (l *Learner) suspect(sentence draft.Form, refuted, base *draft.Grammar) {
	if len(l.chart.Rejected(refuted, l.answers.no)) == len(l.answers.no)-1 {
		l.suspects = append(l.suspects, suspect{
			sentence: sentence, refuted: refuted, base: base,
			gain: base.Size() - refuted.Size(), support: l.added(refuted, base, l.evidence()),
		})
	}
}

// weighSuspects lets a new answer support or clear each suspect.
func (l *Learner) weighSuspects(sentence draft.Form, answer oracle.Answer) {
	kept := l.suspects[:0]
	for _, s := range l.suspects {
		own := slices.Equal(s.retrial, sentence)
		if own && l.stage == doubting {
			l.missed[retrial]++
		}
		if own || l.adds(s.refuted, s.base, sentence) {
			if answer != oracle.Yes {
				continue
			}
			if s.support++; own {
				s.retried++
			}
		}
		kept = append(kept, s)
	}
	l.suspects = kept
}

// doubt returns a question about an answer that may have been a slip, or nil.
func (l *Learner) doubt() *method.Question {
	for _, needing := range l.needing(l.evidence()) {
		if len(needing) == 1 && !l.isExample[draft.Key(needing[0])] && l.mayDoubt(needing[0]) {
			return again(needing[0], "You said yes, and the grammar needs a rule for this sentence alone.")
		}
	}
	return l.challenge(true)
}

func (l *Learner) mayDoubt(sentence draft.Form) bool {
	return len(sentence) <= l.maxWords && !l.answers.confirmed(sentence)
}

// challenge retries or doubts the no that most stands in the way, or returns nil.
func (l *Learner) challenge(atEnd bool) *method.Question {
	for s := l.chiefSuspect(atEnd); s != nil; s = l.chiefSuspect(atEnd) {
		if s.retried == 0 || !atEnd && s.retried < earlyRetrials {
			coverage := l.cover(probe.NewLayout(s.refuted), probe.NewLayout(s.base))
			if question := l.ask(coverage, probe.Cautious, 0, method.Substitute); question != nil {
				s.retrial = draft.FormOf(question.Sentence)
				return question
			}
		}
		switch {
		case s.support > 1:
			return again(s.sentence, fmt.Sprintf("You said no, and only that answer stands against a rule that explains %d accepted sentences.", s.support))
		case s.retried > 0:
			return again(s.sentence, "You said no, but you accepted another sentence that the same rule explains.")
		}
		s.gain, s.support = 0, 0
	}
	return nil
}

func (l *Learner) chiefSuspect(atEnd bool) (chief *suspect) {
	for i := range l.suspects {
		s := &l.suspects[i]
		due := s.support >= earlySupport
		if atEnd {
			due = s.retried > 0 || s.weight() >= minWeight && !l.spent(retrial)
		}
		if due && l.mayDoubt(s.sentence) && (chief == nil || s.weight() > chief.weight()) {
			chief = s
		}
	}
	return chief
}

func again(sentence draft.Form, reason string) *method.Question {
	return &method.Question{Sentence: draft.PhraseOf(sentence), To: len(sentence), Purpose: method.Doubt, Reason: reason}
}
