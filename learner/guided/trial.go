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
	proposal     *proposal // nil for a check
	coverage     *probe.Coverage
	yeses        int
	skips, asked int
}

// maxSkips is how many skipped sentences end a proposal's trial.
const maxSkips = 2

func (t *trial) clone() *trial {
	c := *t
	c.coverage = t.coverage.Clone()
	return &c
}

// try begins the trial of a proposal, unless the answers already rule it out.
func (l *Learner) try(p *proposal) {
	if l.spent(p.risk) {
		return
	}
	for _, sentence := range l.answers.no[p.noes:] {
		if l.chart.Accepts(p.grammar, sentence) {
			l.revise(p)
			return
		}
	}
	t := &trial{proposal: p}
	for _, sentence := range l.answers.skipped {
		if l.isNew(p.grammar, sentence) {
			t.skips++
		}
	}
	if t.skips >= maxSkips {
		return
	}
	t.coverage = probe.NewCoverage(probe.NewLayout(p.grammar), l.step.layout)
	l.showEvidence(t.coverage)
	for _, lacking := range [][]draft.Form{l.step.uncovered, l.unmet()} {
		t.yeses += len(lacking) - len(l.rejected(p.grammar, lacking))
	}
	l.trial = t
	if Trace != nil {
		Trace("    try %s %d (%d) %s", p.kind, p.gain, t.yeses, p.grammar.Text(l.sample.Words))
	}
}

// revise puts a more modest version of a refuted proposal on the agenda, if there is one.
func (l *Learner) revise(refuted *proposal) {
	p := l.propose(refuted.change, refuted.kind)
	switch {
	case p == nil || l.stage == replacing && p.gain < P[13]:
	case l.stage == shrinking && !p.shrinks():
		l.later = append(slices.Clip(l.later), p)
	default:
		p.risk = refuted.risk
		at := 0
		for at < len(l.agenda) && l.agenda[at].risk == sound && byRank(l.agenda[at], p) < 0 {
			at++
		}
		l.agenda = slices.Insert(slices.Clip(l.agenda), at, p)
	}
}

// needless drops the rules that no accepted sentence needs.
func (l *Learner) dropNeedless(c *probe.Coverage, g *draft.Grammar) *draft.Grammar {
	h := g
	for _, i := range slices.Backward(c.Unproven()) {
		less := h.Without(i)
		lost := func(s draft.Form) bool { return !l.chart.Accepts(less, s) && l.chart.Accepts(g, s) }
		if !slices.ContainsFunc(l.answers.yes, lost) && !slices.ContainsFunc(l.examples, lost) {
			h = less
		}
	}
	if h != g {
		return l.chart.Simplify(h)
	}
	return g
}

func (l *Learner) isNew(g *draft.Grammar, sentence draft.Form) bool {
	return l.chart.Accepts(g, sentence) && !l.chart.Accepts(l.step.grammar, sentence)
}

func (l *Learner) showEvidence(c *probe.Coverage) {
	for _, sentence := range l.evidence() {
		c.Show(l.chart, sentence)
	}
}

func (l *Learner) evidence() []draft.Form {
	return slices.Concat(l.examples[:min(len(l.examples), 100)], l.answers.yes)
}

func (l *Learner) newCheck() *trial {
	t := &trial{coverage: probe.NewCoverage(l.step.layout, nil)}
	l.showEvidence(t.coverage)
	return t
}

// newSearch looks for a sentence that has no answer, and that an old grammar, if any, rejects.
func (l *Learner) newSearch(old *draft.Grammar) probe.Search {
	usable := func(sentence draft.Form) bool {
		return l.known(sentence) == oracle.Unknown && (old == nil || !l.chart.Accepts(old, sentence))
	}
	return probe.Search{Style: probe.Thorough, Seed: uint64(len(l.answers.byKey)), MaxWords: l.maxWords, MinWorth: probe.Major, Usable: usable}
}

// examine returns the trial's next question, or ends the trial.
func (l *Learner) examine() *method.Question {
	t, p := l.trial, l.trial.proposal
	var old *draft.Grammar
	if p != nil {
		old = l.step.grammar
	}
	search := l.newSearch(old)
	purpose, most := method.Check, 60
	switch {
	case p != nil:
		purpose, most = method.Substitute, P[0]
		if t.asked == 0 {
			search.Style, search.MinWorth = probe.Cautious, 0
		} else if t.asked < P[20] {
			search.MinWorth = P[18]
			if P[11] > 0 {
				search.Style = probe.Random
			}
		}
	case l.stage == sampling:
		search.Style, search.MinWorth, most = probe.Random, 0, P[21]
	}
	if t.asked < most {
		if found, ok := t.coverage.Best(l.chart, search); ok {
			return l.pose(t.coverage, found, purpose)
		}
	}
	l.trial = nil
	if p == nil || t.yeses == 0 && (t.skips > 0 || p.gain < 0) {
		return nil
	}
	switch g := l.dropNeedless(t.coverage, p.grammar); {
	case t.yeses == 0 && (g.Size() >= l.step.grammar.Size() || P[32] > 0 && p.parted > 0):
	case g == p.grammar:
		l.accept(g, t.coverage.Layout)
	default:
		l.accept(g, probe.NewLayout(g))
	}
	return nil
}

// pose words a probe as a question.
func (l *Learner) pose(c *probe.Coverage, p probe.Probe, purpose method.Purpose) *method.Question {
	from, to, like := c.Contrast(p, func(sentence draft.Form) bool {
		return l.known(sentence) == oracle.Yes || purpose == method.Substitute && l.chart.Accepts(l.step.grammar, sentence)
	})
	question := &method.Question{Sentence: draft.PhraseOf(p.Sentence), From: from, To: to, Purpose: purpose}
	if like != nil {
		question.Like = draft.PhraseOf(like)
	}
	return question
}

// inform gives the trial an answer, and reports whether the trial goes on.
func (l *Learner) inform(sentence draft.Form, answer oracle.Answer, awaited bool) bool {
	t, p := l.trial, l.trial.proposal
	if awaited {
		t.asked++
	}
	if answer == oracle.Yes {
		t.coverage.Show(l.chart, sentence)
	}
	if !awaited && (p == nil || !l.isNew(p.grammar, sentence)) {
		return true
	}
	switch answer {
	case oracle.Yes:
		t.yeses++
	case oracle.Skipped:
		t.skips++
	}
	if p != nil && (answer == oracle.No || t.skips >= maxSkips) {
		l.trial = nil
		l.missed[p.risk]++
		if answer == oracle.No {
			l.suspect(sentence, p.grammar, l.step.grammar)
			l.revise(p)
		}
	}
	return l.trial != nil
}
