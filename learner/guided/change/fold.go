package change

// Folding puts a type where one of its expressions stands. This is EMILE's own move, that an
// expression may stand wherever its like does, made on rules instead of sentences.

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// folds lists, for each type, the change that puts it wherever a rule has something it derives.
func folds(in Situation) (changes []Change) {
	g, veto := in.Grammar, in.Veto
	sites := make([][]draft.Site, g.Types)
	for i, r := range g.Rules {
		veto.Chart.Parse(g, r.Right, nil)
		for _, s := range veto.Chart.Spans() {
			if s.Len() < len(r.Right) || !g.Renames(s.Type, r.Left) {
				sites[s.Type] = append(sites[s.Type], draft.Site{Rule: i, From: s.From, To: s.To})
			}
		}
	}
	for t := range g.NewType() {
		if len(sites[t]) > 0 {
			changes = append(changes, fold(g, t, sites[t]))
		}
	}
	return changes
}

func fold(g *draft.Grammar, t grammar.Symbol, sites []draft.Site) Change {
	return func(veto *Veto) *draft.Grammar {
		return boldest(veto, sites, draft.Site.Overlaps, func(sites []draft.Site) *draft.Grammar { return g.Fold(t, sites...) })
	}
}

// widenings lists the changes that split a type: where one of its rules stands and the whole
// type cannot, some of the others may.
func widenings(s Situation) (changes []Change) {
	g, users := s.Grammar, s.Users()
	byType := g.ByType()
	for t, own := range byType {
		for _, i := range own {
			rules := rivals(g, byType, i)
			if len(rules) < 2 {
				continue
			}
			for _, site := range g.Find(g.Rules[i].Right) {
				r := g.Rules[site.Rule]
				if site.To-site.From < len(r.Right) || !g.Renames(grammar.Symbol(t), r.Left) {
					changes = append(changes, widen(g, rules, i, site, len(users[site.Rule])))
				}
			}
		}
	}
	return changes
}

// rivals lists the other rules of a rule's type, and then those of the subtypes among them.
func rivals(g *draft.Grammar, byType [][]int, own int) []int {
	rules := slices.DeleteFunc(slices.Clone(byType[g.Rules[own].Left]), func(i int) bool { return i == own })
	for _, i := range rules {
		if r := g.Rules[i]; draft.IsUnit(r) {
			rules = append(rules, byType[r.Right[0]]...)
		}
	}
	return rules
}

func widen(g *draft.Grammar, rules []int, own int, site draft.Site, support int) Change {
	build := func(others []int) *draft.Grammar {
		part, rights := g.NewType(), []draft.Form{g.Rules[own].Right}
		for _, i := range others {
			rights = append(rights, g.Rules[i].Right)
		}
		return g.With(part, rights...).With(g.Rules[own].Left, draft.Form{part}).Fold(part, site)
	}
	return func(veto *Veto) *draft.Grammar {
		// The chance that no example would show another rule that fits.
		hits, misses, chance := 1, 0, 1000
		if draft.IsUnit(g.Rules[own]) {
			hits = len(g.ByType()[g.Rules[own].Right[0]])
		}
		for range support {
			chance = chance * hits / (hits + 1)
		}
		var open []int
		for _, i := range rules {
			switch {
			case chance*hits < tuning.WideningChance*(hits+misses):
				return nil
			case !veto.allows(build([]int{i})):
				misses++
			default:
				open = append(open, i)
			}
		}
		return boldest(veto, open, func(a, b int) bool { return a == b }, build)
	}
}
