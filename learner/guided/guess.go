package guided

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

func (p *proposer) guesses() {
	p.kind = "guess"
	if p.missed >= P[5]*(1+p.rounds) {
		return
	}
	var symbols draft.Form
	for _, r := range p.g.Rules {
		for _, s := range r.Right {
			if len(r.Right) > 1 && !slices.Contains(symbols, s) {
				symbols = append(symbols, s)
			}
		}
	}
	type sides [2]map[grammar.Symbol]bool
	near := make([]sides, len(symbols))
	for i := range near {
		near[i] = sides{{}, {}}
	}
	for _, sentence := range slices.Concat(p.examples, p.answers.yes) {
		if !p.chart.Accepts(p.g, sentence) {
			continue
		}
		padded := slices.Concat(draft.Form{0}, sentence, draft.Form{0})
		for i, s := range symbols {
			for from := range sentence {
				for to := range draft.Positions(p.chart.Ends(s, from)) {
					near[i][0][padded[from]], near[i][1][padded[to+1]] = true, true
				}
			}
		}
	}
	type pair struct{ a, b, score int }
	var pairs []pair
	for i := range symbols {
		for j := range i {
			score := 0
			for side := range 2 {
				both := 0
				for w := range near[i][side] {
					if near[j][side][w] {
						both++
					}
				}
				score += 100 * both / max(1, len(near[i][side])+len(near[j][side])-both)
			}
			pairs = append(pairs, pair{i, j, score})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
	from := len(p.proposals)
	for _, q := range pairs {
		if len(p.proposals)-from > 20 || q.score == 0 && len(symbols) > 7 {
			break
		}
		a, b, t := draft.Form{symbols[q.a]}, draft.Form{symbols[q.b]}, p.g.NewType()
		p.offer(p.g.With(t, a, b).Fold(t, p.g.Find(a, b)...))
	}
	for _, q := range p.proposals[from:] {
		q.guess = true
	}
}
