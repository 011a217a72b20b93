package guided

import (
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// exclude takes out one claim about a word, if that rids the grammar of a no and of nothing that was
// accepted. A long sentence can be wrong for many reasons, so a short one with that claim is asked next.
func (l *Learner) exclude(no draft.Form) bool {
	if !l.uses(excluding) || l.stopped {
		return false
	}
	var best *draft.Grammar
	old, coverage := l.step.grammar, l.cover(l.step.layout)
	for _, g := range coverage.Exclusions(l.chart, no) {
		if !l.chart.Accepts(g, no) && l.added(old, g, l.accepted()) == 0 && !l.acceptsAny(g, l.answers.no) {
			if g = l.chart.Simplify(g); best == nil || g.Size() < best.Size() {
				best = g
			}
		}
	}
	if best == nil {
		return false
	}
	l.accept(best, probe.NewLayout(best))
	lost := func(s draft.Form) bool { return l.known(s) == oracle.Unknown && !l.chart.Accepts(best, s) }
	if p, found := coverage.Best(l.chart, probe.Search{Style: probe.Cautious, MaxWords: min(len(no)-1, l.maxWords), MinRisk: tuning.FarRisk, Usable: lost}); found {
		fits := func(s draft.Form) bool { return l.chart.Accepts(best, s) }
		l.ask(guessed, p.Sentence, coverage.Contrast(p, fits, l.evidence()), method.Substitute).excuses = no
	}
	return true
}
