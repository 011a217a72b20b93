package guided

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// A trial tests a proposal with sentences that only it accepts, or else checks the present grammar.
type trial struct {
	proposal *proposal // nil for a check
	coverage *probe.Coverage
	most     int // questions
	asked    int
	yeses    int // accepted sentences that only the proposal derives, examples included
	skips    int
}

// How many questions a trial may ask.
const (
	maxTests   = 8  // of a proposal; the checks cover what these leave open
	maxChecks  = 60 // of the claims of a grammar
	minSamples = 4  // and one more for every few questions so far, as a long run is a hard one
	perSample  = 16
	moreChecks = 6 // once the user has asked for more
	maxSkips   = 2
)

// manySetbacks is how many refuted proposals in a row call for a check of the grammar itself.
const manySetbacks = 10

func (t *trial) clone() *trial {
	c := *t
	c.coverage = t.coverage.Clone()
	return &c
}

// try begins the trial of a proposal, unless the answers already rule it out.
func (l *Learner) try(p *proposal) {
	if l.spent(p.risk) || l.acceptsAny(p.grammar, l.answers.long) {
		return
	}
	if l.acceptsAny(p.grammar, l.answers.no[p.noes:]) {
		l.revise(p)
		return
	}
	old := l.step.grammar
	t := &trial{proposal: p, most: maxTests, skips: l.added(p.grammar, old, l.answers.skipped)}
	if t.skips >= maxSkips {
		return
	}
	t.yeses = l.added(p.grammar, old, append(l.unmet(l.chart), first(l.step.uncovered, lookahead)...))
	t.coverage, l.trial = l.cover(probe.NewLayout(p.grammar), l.step.layout), t
}

func (l *Learner) newCheck() *trial {
	t := &trial{coverage: l.cover(l.step.layout, nil), most: maxChecks}
	if l.stage == sampling {
		t.most = minSamples + min(l.asked/perSample, maxChecks) + moreChecks*min(1, l.rounds)
	}
	return t
}

// cover finds what the accepted sentences show of a grammar's claims.
func (l *Learner) cover(layout, earlier *probe.Layout) *probe.Coverage {
	c := probe.NewCoverage(layout, earlier)
	for _, sentence := range l.evidence() {
		c.Show(l.chart, sentence)
	}
	return c
}

// examine returns the trial's next question, or ends the trial.
func (l *Learner) examine() *method.Question {
	t := l.trial
	style, minWorth, purpose := probe.Thorough, probe.Major, method.Substitute
	switch {
	case l.stage == sampling:
		style, minWorth, purpose = probe.Random, 0, method.Check
	case t.proposal == nil:
		purpose = method.Check
	case t.asked == 0: // examples cannot show that a grammar accepts too much
		style, minWorth = probe.Cautious, 0
	case t.asked == 1:
		minWorth = 2 * probe.Minor
	}
	if t.asked < t.most {
		if question := l.ask(t.coverage, style, minWorth, purpose); question != nil {
			return question
		}
	}
	if l.trial = nil; t.proposal != nil {
		l.conclude(t)
	}
	return nil
}

// conclude accepts a proposal that no answer went against. One that has no new sentence short
// enough to ask about must make the grammar smaller.
func (l *Learner) conclude(t *trial) {
	p := t.proposal
	if t.yeses == 0 && (t.skips > 0 || p.gain < 0 || p.parted > 0) {
		return
	}
	switch g := l.dropNeedless(p.grammar, t.coverage.Unproven()); {
	case t.yeses == 0 && g.Size() >= l.step.grammar.Size():
	case g == p.grammar:
		l.accept(g, t.coverage.Layout)
	default:
		l.accept(g, probe.NewLayout(g))
	}
}

// dropNeedless drops those of some rules that no accepted sentence needs.
func (l *Learner) dropNeedless(g *draft.Grammar, rules []int) *draft.Grammar {
	kept, accepted := g, l.accepted()
	for _, i := range slices.Backward(rules) {
		less := kept.Without(i)
		if !slices.ContainsFunc(accepted, func(s draft.Form) bool { return !l.chart.Accepts(less, s) && l.chart.Accepts(g, s) }) {
			kept = less
		}
	}
	if kept == g {
		return g
	}
	return l.chart.Simplify(kept)
}

// inform gives the trial an answer, and reports whether the trial goes on.
func (l *Learner) inform(sentence draft.Form, answer oracle.Answer, awaited bool) bool {
	t, p := l.trial, l.trial.proposal
	if answer == oracle.Yes {
		t.coverage.Show(l.chart, sentence)
	}
	if !awaited && (p == nil || !l.adds(p.grammar, l.step.grammar, sentence)) {
		return true
	}
	t.asked++
	switch answer {
	case oracle.Yes:
		t.yeses++
	case oracle.Skipped:
		t.skips++
	}
	if answer != oracle.No && t.skips < maxSkips {
		return true
	}
	if l.trial = nil; p != nil {
		l.missed[p.risk]++
		if answer == oracle.No {
			l.suspect(sentence, p.grammar, l.step.grammar)
			l.revise(p)
			// So many noes may be the fault of the present grammar, which every proposal inherits.
			if l.setbacks++; l.setbacks == manySetbacks && l.stage < checking {
				l.trial = l.newCheck()
			}
		}
	}
	return false
}
