package guided

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A proposal is a grammar that may take the place of the present one. It never changes.
type proposal struct {
	change  change.Change
	when    change.When
	grammar *draft.Grammar
	gain    int // by how much it is smaller
	parted  int // how many more of its rules have one of two partners without the other
	rank    int
}

// pays reports whether a proposal saves enough for the stage that made it.
func (p *proposal) pays() bool {
	switch p.when {
	case change.Simplifying:
		return tuning.GainRank*p.gain >= tuning.PartedRank*max(0, p.parted)
	case change.Reworking:
		return p.gain >= 0
	}
	return true
}

func byRank(a, b *proposal) int { return b.rank - a.rank }

// propose makes the changes of some moves that no answer rules out, best first.
func (l *Learner) propose(when change.When, veto *change.Veto) (all []*proposal) {
	g := l.step.grammar
	s := change.Situation{
		Grammar: g, Veto: veto,
		Classes: func() []int32 { return l.classes() },
		Users:   func() [][]draft.Form { return l.step.layout.Users(l.chart, l.examples) },
		Needing: func() [][]draft.Form { return l.needing(l.accepted()) },
	}
	for _, move := range change.Moves {
		if move.When != when || !l.uses(move.Name) {
			continue
		}
		for _, c := range move.List(s) {
			if veto.Late() {
				break
			}
			if p := l.weigh(c, when, veto); p != nil {
				all = append(all, p)
			}
		}
	}
	slices.SortStableFunc(all, byRank)
	return all
}

// needing lists, by rule, the sentences that the present grammar accepts only thanks to it.
func (l *Learner) needing(sentences []draft.Form) [][]draft.Form {
	users := l.step.layout.Users(l.chart, sentences)
	for i := range users {
		users[i] = l.chart.Rejected(l.step.grammar.Without(i), users[i])
	}
	return users
}

// weigh makes a change and ranks it, or returns nil.
func (l *Learner) weigh(c change.Change, when change.When, veto *change.Veto) *proposal {
	g, old := c(veto), l.step.grammar
	if g == nil {
		return nil
	}
	g = l.chart.Simplify(g)
	p := &proposal{change: c, when: when, grammar: g, gain: old.Size() - g.Size()}
	p.parted = l.parted(g) - l.parted(old)
	if !p.pays() {
		return nil
	}
	p.rank = tuning.GainRank*p.gain - tuning.PartedRank*p.parted - tuning.MixedRank*(mixed(g)-mixed(old))
	for _, example := range first(l.step.uncovered, tuning.Lookahead) {
		if l.chart.Accepts(g, example) {
			p.rank += tuning.ExampleRank
		}
	}
	return p
}

// parted counts the rules that part two partners, and the examples whose brackets a grammar crosses.
func (l *Learner) parted(g *draft.Grammar) int {
	count := l.partners.Parted(g)
	for _, b := range l.bracketed {
		if l.chart.Crosses(g, b) {
			count++
		}
	}
	return count
}

// mixed counts the rules, other than recursive ones, that share a type with single words.
func mixed(g *draft.Grammar) (count int) {
	for t, rules := range g.ByType() {
		listed, others := false, 0
		for _, i := range rules {
			if r := g.Rules[i]; draft.IsLexical(r) {
				listed = true
			} else if !slices.Contains(r.Right, grammar.Symbol(t)) {
				others++
			}
		}
		if listed {
			count += others
		}
	}
	return count
}

// revise puts a more modest version of a refuted proposal on the agenda, if there is one.
func (l *Learner) revise(refuted *proposal) {
	p := l.weigh(refuted.change, refuted.when, l.veto())
	if p == nil {
		return
	}
	at := 0
	for at < len(l.agenda) && l.agenda[at].rank > p.rank {
		at++
	}
	l.agenda = slices.Insert(slices.Clip(l.agenda), at, p)
}
