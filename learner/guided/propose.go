package guided

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// A proposal is a grammar that accepts all that the present one does. It never changes.
type proposal struct {
	grammar *draft.Grammar
	gain    int // by how much it is smaller
	noes    int // how many noes it is known to reject
	guess   bool
	kind    string
}

type proposer struct {
	*Learner
	g         *draft.Grammar
	proposals []*proposal
	seen      map[string]bool
	kind      string
}

func (l *Learner) newProposer() *proposer {
	return &proposer{Learner: l, g: l.step.grammar, seen: map[string]bool{}}
}

func (l *Learner) shrinkings() []*proposal {
	p := l.newProposer()
	p.all()
	return slices.DeleteFunc(p.proposals, func(p *proposal) bool { return p.gain < P[7] })
}

func (l *Learner) explorations() []*proposal {
	p := l.newProposer()
	p.all()
	p.proposals = slices.DeleteFunc(p.proposals, func(p *proposal) bool { return p.gain >= P[7] })
	p.guesses()
	return p.proposals
}

func (p *proposer) all() {
	p.bridges()
	p.folds()
	p.equations()
	slices.SortStableFunc(p.proposals, func(a, b *proposal) int { return cmp.Compare(b.gain, a.gain) })
}

func (p *proposer) offer(g *draft.Grammar) bool {
	if p.refuted(g) {
		return false
	}
	g = p.chart.Simplify(g)
	var all draft.Form
	for _, r := range g.Rules {
		all = append(append(all, r.Left, grammar.Symbol(len(r.Right))), r.Right...)
	}
	if key := draft.Key(all); !p.seen[key] {
		p.seen[key] = true
		p.proposals = append(p.proposals, &proposal{grammar: g, gain: p.g.Size() - g.Size(), noes: len(p.answers.no), kind: p.kind})
	}
	return true
}

func (p *proposer) bridges() {
	p.kind = "bridge"
	var chart draft.Chart
	without := make([]bool, len(p.g.Rules))
	for i, r := range p.g.Rules {
		without[i] = true
		chart.Parse(p.g, r.Right, without)
		for _, gap := range chart.Gaps(r.Left, without) {
			part := r.Right[gap.From:gap.To]
			if whole := gap.Type == r.Left && len(part) == len(r.Right); !whole && !p.offer(p.g.With(gap.Type, part)) {
				continue
			}
			for _, right := range chart.Reductions(gap.From, gap.To, P[2]) {
				if !slices.Equal(right, part) {
					p.offer(p.g.With(gap.Type, right))
				}
			}
		}
		without[i] = false
	}
}

func (p *proposer) folds() {
	p.kind = "fold"
	sites := make([][]draft.Site, p.g.Types)
	for i, r := range p.g.Rules {
		p.chart.Parse(p.g, r.Right, nil)
		for _, s := range p.chart.Spans() {
			if s.Type != r.Left || s.To-s.From < len(r.Right) {
				sites[s.Type] = append(sites[s.Type], draft.Site{Rule: i, From: s.From, To: s.To})
			}
		}
	}
	for t := range sites {
		p.foldSites(p.g, grammar.Symbol(t), sites[t])
	}
}

// foldSites offers to put a type at each of some sites, and at all that no answer rules out.
func (p *proposer) foldSites(g *draft.Grammar, t grammar.Symbol, sites []draft.Site) {
	var open []draft.Site
	for _, s := range sites {
		r := g.Rules[s.Rule]
		if s.To-s.From == len(r.Right) && (r.Left == t || p.within(g, r.Left, t)) {
			continue
		}
		if p.offer(g.Fold(t, s).With(r.Left, r.Right)) {
			open = append(open, s)
		}
	}
	if len(open) > 1 {
		h := g.Fold(t, open...)
		for _, s := range open {
			h = h.With(g.Rules[s.Rule].Left, g.Rules[s.Rule].Right)
		}
		p.offer(h)
	}
}

func (p *proposer) within(g *draft.Grammar, inner, outer grammar.Symbol) bool {
	p.chart.Parse(g, draft.Form{inner}, nil)
	return p.chart.Derives(outer, 0, 1)
}

func (p *proposer) equations() {
	p.kind = "equate"
	for _, rules := range p.g.ByType() {
		for n, i := range rules {
			for _, j := range rules[:n] {
				a, b := p.g.Rules[j].Right, p.g.Rules[i].Right
				prefix, suffix := draft.Shared(a, b)
				if shorter := min(len(a), len(b)); prefix+suffix < shorter {
					p.equate(j, i, prefix, suffix)
					continue
				}
				if prefix > 0 {
					p.equate(j, i, prefix-1, suffix)
				}
				if suffix > 0 {
					p.equate(j, i, prefix, suffix-1)
				}
			}
		}
	}
}

func (p *proposer) equate(i, j, prefix, suffix int) {
	a, b := p.g.Rules[i].Right, p.g.Rules[j].Right
	a, b = a[prefix:len(a)-suffix], b[prefix:len(b)-suffix]
	if len(p.g.Find(a, b)) <= 2 {
		return
	}
	g := p.g.Factor([]int{i, j}, prefix, suffix)
	p.foldSites(g, p.g.NewType(), g.Find(a, b))
}
