package guided

import (
	"math"
	"slices"

	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// A trial tests a proposal with sentences that only it accepts, or else checks the present grammar.
type trial struct {
	proposal *proposal // nil for a check
	coverage *probe.Coverage
	style    probe.Style
	minRisk  int
	left     int  // questions
	fresh    bool // no answer bears on the proposal yet; examples cannot show that it accepts too much
	yeses    int  // accepted sentences that only the proposal derives, examples included
	skips    int
}

func (t *trial) clone() *trial {
	c := *t
	c.coverage = t.coverage.Clone()
	return &c
}

// check asks about the claims of the grammar that no accepted sentence has shown.
func (l *Learner) check() {
	l.trial = &trial{coverage: l.cover(l.step.layout), style: probe.Thorough, minRisk: tuning.CheckRisk, left: math.MaxInt32}
}

// checkLong asks a few long sentences, which find what takes three claims to go wrong.
func (l *Learner) checkLong() {
	l.trial = &trial{coverage: l.cover(l.step.layout), style: probe.Varied, left: tuning.LongSentences}
	if l.letters {
		l.trial.style = probe.Random
	}
	if l.letters || l.rounds > 0 {
		l.trial.left = tuning.MoreSentences
	}
}

// try begins the trial of a proposal, unless the answers already rule it out.
func (l *Learner) try(p *proposal) {
	if l.acceptsAny(p.grammar, l.answers.long) {
		return
	}
	if l.chart.Any(p.grammar, l.answers.refuters) || l.acceptsAny(p.grammar, l.presumed) {
		l.revise(p)
		return
	}
	old := l.step.grammar
	t := &trial{proposal: p, style: probe.Cautious, minRisk: tuning.TestRisk, left: tuning.MaxTests, skips: l.added(p.grammar, old, l.answers.skipped)}
	if t.skips >= tuning.MaxSkips {
		return
	}
	if p.when == change.Exploring { // nothing speaks for it but its tests
		t.minRisk, t.left = tuning.ClassmateRisk, math.MaxInt32
	}
	answered := l.added(p.grammar, old, last(l.unmet, tuning.MaxAnswers))
	t.fresh, t.yeses = answered == 0, answered+l.added(p.grammar, old, first(l.step.uncovered, tuning.Lookahead))
	if l.catching {
		if t.fresh, t.minRisk = false, tuning.ClassmateRisk; t.yeses == 0 && p.gain <= 0 {
			return
		}
	}
	t.coverage, l.trial, l.history.running = l.cover(probe.NewLayout(p.grammar)), t, method.Trial{}
}

// cover finds what the accepted sentences show of a grammar's claims.
func (l *Learner) cover(layout *probe.Layout) *probe.Coverage {
	c := probe.NewCoverage(layout)
	for _, sentence := range l.evidence() {
		c.Show(l.chart, sentence)
	}
	return c
}

// examine asks the trial's next question, or ends the trial.
func (l *Learner) examine() {
	t, purpose := l.trial, method.Check
	if t.proposal != nil {
		purpose = method.Substitute
	}
	derived := func(sentence draft.Form) bool { return t.proposal != nil && l.chart.Accepts(l.step.grammar, sentence) }
	search := probe.Search{Style: t.style, Seed: uint64(len(l.answers.byKey)), MaxWords: l.maxWords, MinRisk: t.minRisk}
	search.Usable = func(sentence draft.Form) bool {
		// While catching up, a test is presumed to pass if all its words have met before, and else to fail.
		return l.known(sentence) == oracle.Unknown && !derived(sentence) && (!l.catching || t.coverage.Strangeness(sentence) > 0)
	}
	if t.fresh {
		search.MinRisk = 0
	}
	if t.left > 0 {
		switch p, found := t.coverage.Best(l.chart, search); {
		case found && l.catching:
			l.presumed, l.trial = append(slices.Clip(l.presumed), p.Sentence), nil
			l.revise(t.proposal)
			return
		case found:
			fits := func(sentence draft.Form) bool { return l.known(sentence) == oracle.Yes || derived(sentence) }
			l.ask(test, p.Sentence, t.coverage.Contrast(p, fits, l.evidence()), purpose)
			return
		}
	}
	if l.trial = nil; t.proposal != nil {
		l.conclude(t)
	}
}

// conclude accepts a proposal that no answer went against. One that has no new sentence short
// enough to ask about must make the grammar smaller.
func (l *Learner) conclude(t *trial) {
	p := t.proposal
	if t.yeses == 0 && (t.skips > 0 || p.gain < 0 || p.parted > 0) {
		l.history.end(method.Undecided)
		return
	}
	l.history.end(method.Kept)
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
		if !slices.ContainsFunc(accepted, func(s draft.Form) bool { return l.adds(g, less, s) }) {
			kept = less
		}
	}
	if kept == g {
		return g
	}
	return l.chart.Simplify(kept)
}

// inform gives the trial an answer, to its own question or to another.
func (l *Learner) inform(sentence draft.Form, answer oracle.Answer, own bool) {
	t, p := l.trial, l.trial.proposal
	if answer == oracle.Yes {
		t.coverage.Show(l.chart, sentence)
	}
	if !own && (p == nil || !l.adds(p.grammar, l.step.grammar, sentence)) {
		return
	}
	if t.left, t.fresh = t.left-1, false; t.style == probe.Cautious {
		t.style = probe.Bold
	}
	switch answer {
	case oracle.Yes:
		t.yeses++
	case oracle.Skipped:
		t.skips++
	}
	if answer != oracle.No && t.skips < tuning.MaxSkips {
		return
	}
	l.trial = nil
	l.withdraw(func(q question) bool { return q.kind == test })
	if answer != oracle.No {
		l.history.end(method.Undecided)
		return
	}
	l.history.running.Witness = draft.PhraseOf(sentence)
	l.history.end(method.Refuted)
	l.revise(p)
	// Every proposal inherits the faults of the present grammar, so many noes may be its fault.
	if l.setbacks++; l.setbacks%tuning.Setbacks == 0 {
		l.trial = &trial{coverage: l.cover(l.step.layout), style: probe.Bold, minRisk: tuning.EdgeRisk, left: tuning.SetbackTests}
	}
}
