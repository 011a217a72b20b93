package guided

// People get about one answer in twenty wrong, and one wrong answer can cost a hundred questions.
// So the learner asks again, once, where a slip is the likeliest explanation: when an answer goes
// against much evidence, when a yes needs a rule all to itself, and when a no stands alone against a
// simpler grammar. Only the user changes an answer.

import (
	"slices"

	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// objection says why an answer that has just been given should be doubted at once, if it should.
func (l *Learner) objection(q *question, answer oracle.Answer) string {
	if q == nil || q.Purpose == method.Doubt || len(q.Sentence) == 0 || !l.patient() {
		return ""
	}
	sentence := draft.FormOf(q.Sentence)
	if answer == oracle.Yes && q.Purpose != method.Check && guess.Oddness(l.guessEvidence(l.classes()), sentence) >= tuning.OddYes {
		return "Such words do not stand together in any other accepted sentence."
	}
	if t := l.trial; answer == oracle.No && q.kind == test && t.coverage.Strangeness(sentence) == 0 && (t.proposal == nil || t.proposal.rank >= tuning.PromisingRank) {
		return "Each two neighbours in it also stand together in an accepted sentence."
	}
	return ""
}

// doubtOrphan asks again before a yes becomes a rule, if it was given to a test of rules that then failed.
func (l *Learner) doubtOrphan() {
	if sentence, _ := l.lacking(); sentence != nil && l.answers.byKey[draft.Key(sentence)].test && l.mayDoubt(sentence) {
		l.doubt(sentence, "The rules that made this sentence have since been refuted.")
	}
	l.again()
}

func (l *Learner) doubtYes() {
	for _, needing := range l.needing(l.evidence()) {
		if len(needing) == 1 && l.mayDoubt(needing[0]) {
			l.doubt(needing[0], "The grammar needs a rule for this sentence alone.")
			break
		}
	}
	l.again()
}

// doubtEarly spares the many questions that it takes to work around a wrong no.
func (l *Learner) doubtEarly() {
	if !l.patient() {
		return
	}
	if len(l.step.uncovered)+len(l.unmet) > 1 {
		l.challenge(tuning.EarlyDoubt, change.Simplifying)
	}
	if len(l.queue) == 0 {
		l.doubtOrphan()
	}
}

// doubtNo, while the user's patience lasts, also takes up changes that only leave the grammar as small.
func (l *Learner) doubtNo() {
	minRank := tuning.LastDoubt
	if l.patient() {
		minRank = 0
	}
	l.challenge(minRank, change.Sorting, change.Simplifying, change.Reworking)
}

// challenge doubts the no that alone stands against the best proposal, if that has at least some rank.
func (l *Learner) challenge(minRank int, moves ...change.When) {
	var suspect draft.Form
	for _, when := range moves {
		veto := l.veto()
		veto.Pardons = l.mayDoubt
		for _, p := range l.propose(when, veto) {
			rank := p.rank + tuning.ExampleRank*l.added(p.grammar, l.step.grammar, first(l.unmet, tuning.Lookahead))
			if rank < minRank {
				continue
			}
			if at := slices.IndexFunc(veto.Noes, func(no draft.Form) bool { return l.chart.Accepts(p.grammar, no) }); at >= 0 {
				suspect, minRank = veto.Noes[at], rank+1
			}
		}
	}
	if suspect != nil {
		l.doubt(suspect, "Only this answer stands against a more regular grammar.")
	}
	l.again()
}

// patient reports whether few enough doubts have come to nothing for more to be raised before the end.
// A changed answer starts a new learner, so every doubt that this one counts was confirmed.
func (l *Learner) patient() bool {
	return l.doubted < tuning.IdleDoubts+l.asked/(tuning.PerIdleDoubt+2*l.rarity)
}

func (l *Learner) mayDoubt(sentence draft.Form) bool {
	return len(sentence) <= l.maxWords && !l.isExample[draft.Key(sentence)] && !l.answers.confirmed(sentence)
}

// doubt asks about a sentence again, once the group that waits has been answered.
func (l *Learner) doubt(sentence draft.Form, reason string) {
	q := l.ask(listed, sentence, probe.Contrast{To: len(sentence)}, method.Doubt)
	q.Reason, q.stage = "You said "+l.known(sentence).String()+". "+reason, doubting
}
