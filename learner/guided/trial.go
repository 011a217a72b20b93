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
	if l.sketched() {
		l.trial.left = tuning.SketchChecks
	}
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

// examine asks the trial's next questions, or ends the trial.
func (l *Learner) examine() {
	t := l.trial
	switch p, found := l.probe(t, t.coverage); {
	case found && l.catching:
		l.presumed, l.trial = append(slices.Clip(l.presumed), p.Sentence), nil
		l.revise(t.proposal)
	case found && (l.letters || t.proposal != nil && (t.fresh || !l.sketched())):
		l.askProbe(p)
	case found:
		// Nearly every check of words passes, as do the later tests of a sketch's few changes. So each
		// can be chosen as if those before it had. Strings of letters fail too often for that.
		for hoped := t.coverage.Clone(); found; p, found = l.probe(t, hoped) {
			l.askProbe(p)
			hoped.Show(l.chart, p.Sentence)
		}
	default:
		if l.trial = nil; t.proposal != nil {
			l.conclude(t)
		}
	}
}

// probe finds a sentence for a trial to ask, if it has room for one more.
func (l *Learner) probe(t *trial, coverage *probe.Coverage) (probe.Probe, bool) {
	if len(l.queue) >= min(t.left, tuning.ScreenFrames) {
		return probe.Probe{}, false
	}
	search := probe.Search{Style: t.style, Seed: uint64(len(l.answers.byKey) + len(l.queue)), MaxWords: l.maxWords, MinRisk: t.minRisk}
	search.Usable = func(sentence draft.Form) bool {
		// While catching up, a test is presumed to pass if all its words have met before, and else to fail.
		return l.known(sentence) == oracle.Unknown && !l.isOld(sentence) && !l.waits(sentence) && (!l.catching || coverage.Strangeness(sentence) > 0)
	}
	if t.fresh {
		search.MinRisk = 0
	}
	return coverage.Best(l.chart, search)
}

// isOld reports whether a proposal is on trial, and the present grammar has a sentence already.
func (l *Learner) isOld(sentence draft.Form) bool {
	return l.trial.proposal != nil && l.chart.Accepts(l.step.grammar, sentence)
}

func (l *Learner) askProbe(p probe.Probe) {
	purpose := method.Check
	if l.trial.proposal != nil {
		purpose = method.Substitute
	}
	fits := func(sentence draft.Form) bool { return l.known(sentence) == oracle.Yes || l.isOld(sentence) }
	q := l.ask(test, p.Sentence, l.trial.coverage.Contrast(p, fits, l.evidence()), purpose)
	q.early = len(l.queue) > 1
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
	l.release()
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
