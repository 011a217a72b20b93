package guided

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
)

// A proposal is a grammar that may take the place of the present one. It never changes.
type proposal struct {
	change  change.Change
	grammar *draft.Grammar
	gain    int // by how much it is smaller
	parted  int // how many more of its rules have one of two partners without the other
	rank    int
	noes    int // how many noes it is known to reject
	risk    risk
}

// What a proposal's rank is made of, in quarters of the unit of size.
const (
	gainWeight    = 4
	exampleWeight = 12 // for each example that it is the first to accept
	partedWeight  = 12
	mixedWeight   = 6 // for each phrase in a type that lists words
)

// A risk is a kind of question that is mostly answered no, so that a round allows only so many.
type risk uint8

const (
	sound risk = iota // not limited: the rules themselves suggest it
	merger
	attachment
	omission
	guess
	scout
	retrial
	risks
)

// allowances holds the noes that each risk may meet: so many in a round, less some for each
// example, and more for every hundred questions, as a larger language has more rare words and
// more room for slips.
var allowances = [risks]struct{ inRound, perExample, perHundred int }{
	merger: {6, 0, 0}, attachment: {4, 0, 0}, omission: {6, 0, 0}, guess: {5, 0, 8}, scout: {30, 4, 0}, retrial: {2, 0, 3},
}

func (l *Learner) allowed(r risk) int {
	a := allowances[r]
	if r == scout && !l.spelled() {
		a.inRound /= 2
	}
	return a.inRound*(1+l.rounds) - a.perExample*len(l.examples) + a.perHundred*l.asked/100
}

func (l *Learner) spent(r risk) bool { return r != sound && l.missed[r] >= l.allowed(r) }

// shrinks reports whether a proposal is worth testing before all examples are in.
func (p *proposal) shrinks() bool { return gainWeight*p.gain >= partedWeight*max(0, p.parted) }

func byRank(a, b *proposal) int { return b.rank - a.rank }

// propose makes a change and weighs it, or returns nil.
func (l *Learner) propose(veto *change.Veto, c change.Change, r risk) *proposal {
	g, old := c(veto), l.step.grammar
	if g == nil {
		return nil
	}
	g = l.chart.Simplify(g)
	p := &proposal{change: c, grammar: g, gain: old.Size() - g.Size(), noes: len(l.answers.no), risk: r}
	p.parted = l.partners.Parted(g) - l.partners.Parted(old)
	p.rank = gainWeight*p.gain - partedWeight*p.parted - mixedWeight*mixed(g)
	for _, example := range first(l.step.uncovered, lookahead) {
		if l.chart.Accepts(g, example) {
			p.rank += exampleWeight
		}
	}
	return p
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

// proposeAll makes the changes that no answer rules out, best first.
func (l *Learner) proposeAll(veto *change.Veto, changes ...[]change.Change) (all []*proposal) {
	for _, c := range slices.Concat(changes...) {
		if veto.Late() {
			break
		}
		if p := l.propose(veto, c, sound); p != nil {
			all = append(all, p)
		}
	}
	slices.SortStableFunc(all, byRank)
	return all
}

// maxRisked bounds the risky changes that one stage looks at.
const maxRisked = 60

// proposeRisky keeps the order of the changes, and makes only as many as may well be tested.
func (l *Learner) proposeRisky(r risk, changes []change.Change) (all []*proposal) {
	veto := l.veto()
	for _, c := range first(changes, maxRisked*(1+l.rounds)) {
		if l.spent(r) || veto.Late() || len(all) > 2*l.allowed(r) {
			break
		}
		if p := l.propose(veto, c, r); p != nil {
			all = append(all, p)
		}
	}
	return all
}

// revise puts a more modest version of a refuted proposal on the agenda, if there is one.
func (l *Learner) revise(refuted *proposal) {
	if l.spent(refuted.risk) {
		return
	}
	switch p := l.propose(l.veto(), refuted.change, refuted.risk); {
	case p == nil || l.stage == replacing && p.gain < 0:
	case l.stage == shrinking && !p.shrinks():
		l.later = append(slices.Clip(l.later), p)
	default:
		at := 0
		for at < len(l.agenda) && l.agenda[at].risk == sound && l.agenda[at].rank > p.rank {
			at++
		}
		l.agenda = slices.Insert(slices.Clip(l.agenda), at, p)
	}
}
