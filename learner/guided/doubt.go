package guided

// People slip. A wrong no stands alone against a grammar that many yeses support, and a wrong
// yes needs a rule all to itself. Since right answers often look the same, a no is first put to
// the test with fresh questions, and doubted only if they too go against it.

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
	refuted, base *draft.Grammar // what the no refuted, and what stood before it
	gain          int
	support       int // the accepted sentences that refuted derives and base does not
	retried       int // of those, the ones asked for in order to test the no
}

func (l *Learner) suspect(sentence draft.Form, refuted, base *draft.Grammar) {
	if len(l.rejected(refuted, l.answers.no)) < len(l.answers.no)-1 {
		return
	}
	s := suspect{sentence: sentence, refuted: refuted, base: base, gain: base.Size() - refuted.Size()}
	for _, accepted := range l.evidence() {
		if l.chart.Accepts(refuted, accepted) && !l.chart.Accepts(base, accepted) {
			s.support++
		}
	}
	l.suspects = append(l.suspects, s)
}

// weighSuspects lets a new answer support or clear each suspect.
func (l *Learner) weighSuspects(sentence draft.Form, answer oracle.Answer) {
	kept := l.suspects[:0]
	for _, s := range l.suspects {
		if l.chart.Accepts(s.refuted, sentence) && !l.chart.Accepts(s.base, sentence) {
			if answer != oracle.Yes {
				continue
			}
			s.support++
		}
		kept = append(kept, s)
	}
	l.suspects = kept
}

func (s suspect) weight() int { return 2*s.support + max(0, s.gain) }

// challenge tests the no that most stands in the way. Before the end it takes more to suspect one.
func (l *Learner) challenge(final bool) *method.Question {
	for {
		l.suspects = slices.DeleteFunc(l.suspects, func(s suspect) bool { return l.answers.confirmed(s.sentence) })
		var s *suspect
		for i := range l.suspects {
			if other := &l.suspects[i]; (final || other.support >= P[26]) && (s == nil || other.weight() > s.weight()) {
				s = other
			}
		}
		if s == nil || s.weight() < P[27] || final && s.retried == 0 && l.missed[challenge] >= P[28]*(1+l.rounds) {
			return nil
		}
		if enough := P[29]; s.retried == 0 || !final && s.retried < enough {
			coverage := probe.NewCoverage(probe.NewLayout(s.refuted), probe.NewLayout(s.base))
			l.showEvidence(coverage)
			search := l.newSearch(l.step.grammar)
			search.Style, search.MinWorth = probe.Cautious, 0
			if found, ok := coverage.Best(l.chart, search); ok {
				s.retried++
				if final {
					l.missed[challenge]++
				}
				return l.pose(coverage, found, method.Substitute)
			}
		}
		if s.support >= 2 || s.retried > 0 {
			return doubt(s.sentence, fmt.Sprintf("You said no, and that alone stands against a rule which explains %d accepted sentences.", s.support))
		}
		s.gain, s.support = 0, 0
	}
}

// loneYes doubts a yes for which the grammar keeps a rule that no other sentence needs.
func (l *Learner) loneYes() *method.Question {
	g := l.step.grammar
	for i, users := range l.step.layout.Users(l.chart, l.evidence())[:len(g.Rules)] {
		needing := l.rejected(g.Without(i), users)
		if len(needing) == 0 || len(needing) > P[30] || slices.ContainsFunc(needing, func(s draft.Form) bool { return l.isExample[draft.Key(s)] }) {
			continue
		}
		if !l.answers.confirmed(needing[0]) {
			return doubt(needing[0], "You said yes, and the grammar needs a rule for this sentence alone.")
		}
	}
	return nil
}

func doubt(sentence draft.Form, reason string) *method.Question {
	return &method.Question{Sentence: draft.PhraseOf(sentence), To: len(sentence), Purpose: method.Doubt, Reason: reason}
}
