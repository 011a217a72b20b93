package guided

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
)

// A proposal is a grammar that may take the place of the present one. It never changes.
type proposal struct {
	change        change.Change
	grammar       *draft.Grammar
	gain          int // by how much it is smaller
	explains      int // how many of the sentences that the grammar lacks it accepts
	noes          int // how many noes it is known to reject
	mixed, parted int
	risk          risk
	kind          string
}

func (p *proposal) rank() int {
	return p.gain*4 + P[8]*p.explains - P[12]*p.mixed - P[31]*p.parted
}

func (p *proposal) shrinks() bool {
	return p.gain-P[32]*max(0, p.parted) >= P[7] || P[9] > 0 && p.explains > 0
}

// propose makes a change, or returns nil.
func (l *Learner) propose(c change.Change, kind string) *proposal {
	g := c(l.refuted)
	if g == nil {
		return nil
	}
	g = l.chart.Simplify(g)
	p := &proposal{change: c, grammar: g, gain: l.step.grammar.Size() - g.Size(), noes: len(l.answers.no), kind: kind}
	for _, sentence := range l.step.uncovered[:min(len(l.step.uncovered), 40)] {
		if l.chart.Accepts(g, sentence) {
			p.explains++
		}
	}
	p.parted = l.partners.Parted(g) - l.partners.Parted(l.step.grammar)
	for t, rules := range g.ByType() {
		lexical, other := 0, 0
		for _, i := range rules {
			if right := g.Rules[i].Right; len(right) == 1 && right[0].IsWord() {
				lexical++
			} else if !slices.Contains(right, grammar.Symbol(t)) {
				other++
			}
		}
		if lexical > 0 {
			p.mixed += other
		}
	}
	return p
}

func byRank(a, b *proposal) int { return cmp.Compare(b.rank(), a.rank()) }

func (l *Learner) proposeAll(kind string, changes []change.Change) (all []*proposal) {
	for _, c := range changes {
		if p := l.propose(c, kind); p != nil {
			all = append(all, p)
		}
	}
	return all
}

func (l *Learner) proposals() (all []*proposal) {
	g := l.step.grammar
	all = slices.Concat(l.proposeAll("fold", change.Folds(l.chart, g)), l.proposeAll("bridge", change.Bridges(l.chart, g)), l.proposeAll("equate", change.Equations(g)), l.proposeAll("repeat", change.Repetitions(l.chart, g)))
	slices.SortStableFunc(all, byRank)
	return all
}

func (l *Learner) replacements() (all []*proposal) {
	g := l.step.grammar
	accepted := slices.Concat(l.examples, l.answers.yes)
	users := l.step.layout.Users(l.chart, accepted)
	for i, r := range g.Rules {
		if len(r.Right) == 1 {
			continue
		}
		if needing := l.rejected(g.Without(i), users[i]); len(needing) > 0 {
			all = append(all, l.proposeAll("replace", change.Replacements(l.chart, g, i, needing))...)
		}
	}
	all = slices.DeleteFunc(all, func(p *proposal) bool { return p.gain < P[13] })
	slices.SortStableFunc(all, byRank)
	return all
}

func (l *Learner) explorations() []*proposal {
	g := l.step.grammar
	support := make([]int, len(g.Rules))
	for i, users := range l.step.layout.Users(l.chart, l.examples)[:len(g.Rules)] {
		support[i] = len(users)
	}
	all := slices.Concat(l.later, l.proposeAll("widen", change.Widenings(g, support)), l.proposeAll("overlap", change.Overlaps(g)))
	for t, rules := range g.ByType() {
		if sites := g.Find(draft.Form{grammar.Symbol(t)}); P[19] > 0 && t > 0 && len(sites) == 1 && len(rules) <= P[19] {
			flat := g.Unfold(sites[0])
			all = append(all, l.proposeAll("flat", slices.Concat(change.Folds(l.chart, flat), change.Equations(flat)))...)
		}
	}
	slices.SortStableFunc(all, byRank)
	usage, layout := change.NewUsage(g, l.evidence()), l.step.layout
	omissions := change.Omissions(g, support, func(rule int, right draft.Form) int {
		twos, threes := usage.Unseen(layout.Sentence(rule, right))
		if twos > P[22] {
			return -1
		}
		return 4*twos + threes
	})
	return slices.Concat(all, l.risky(attachment, change.Attachments(g)), l.risky(omission, omissions), l.risky(guess, l.guesses(float64(P[14])/100)))
}

type risk int

const (
	sound risk = iota
	omission
	guess
	early
	attachment
	challenge
)

func (l *Learner) spent(r risk) bool {
	return r != sound && l.missed[r] >= [...]int{0, P[23], P[5], P[25], P[33]}[r]*(1+l.rounds)
}

func (l *Learner) risky(r risk, changes []change.Change) (all []*proposal) {
	for _, c := range changes[:min(len(changes), 60)] {
		if l.spent(r) || len(all) > 16 {
			break
		}
		if p := l.propose(c, "guess"); p != nil {
			p.risk, all = r, append(all, p)
		}
	}
	return all
}

func (l *Learner) guesses(minOdds float64) []change.Change {
	var sightings []change.Sighting
	g := l.step.grammar
	for _, example := range l.examples[:min(len(l.examples), 200)] {
		parts := l.step.layout.Parts(l.chart, example)
		sightings = change.Sight(sightings, example, parts)
	}
	return change.Guesses(g, sightings, minOdds)
}
