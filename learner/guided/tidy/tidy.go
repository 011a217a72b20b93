// Package tidy rewrites a learned grammar as a person would write it, and keeps its language.
//
// The search prefers the shortest grammar, which is often ambiguous (E -> E + E) and cuts
// phrases in odd places (Verb -> "walks with").
package tidy

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/words"
)

// A rewrite makes one improvement, or returns nil.
type rewrite func(*draft.Grammar) *draft.Grammar

// maxRewrites bounds how often one kind of rewrite is made.
const maxRewrites = 24

func repeat(g *draft.Grammar, r rewrite) *draft.Grammar {
	for range maxRewrites {
		better := r(g)
		if better == nil {
			break
		}
		g = better.Trim()
	}
	return g
}

// Grammar tidies a grammar. Accepted are sentences that are known to be right.
func Grammar(g *draft.Grammar, vocabulary *words.Vocabulary, partners draft.Partners, accepted []draft.Form) *draft.Grammar {
	chart := new(draft.Chart)
	for _, r := range []rewrite{joinPartners(partners), exposeOperator, completeItem, completePhrase} {
		g = repeat(g, r)
	}
	for t := range g.NewType() {
		g = associate(g, t)
	}
	g = restrict(chart, chart.Simplify(g), vocabulary, accepted)
	return repeat(repeat(repeat(chart.Simplify(g), nameItem), factor(partners)), chunk)
}

// onlyUse finds the one site, outside its own rules, where a type stands.
func onlyUse(g *draft.Grammar, t grammar.Symbol) (draft.Site, bool) {
	sites := slices.DeleteFunc(g.Find(draft.Form{t}), func(s draft.Site) bool { return g.Rules[s.Rule].Left == t })
	if len(sites) != 1 || t == grammar.Start {
		return draft.Site{}, false
	}
	return sites[0], true
}

func final(form draft.Form) grammar.Symbol { return form[len(form)-1] }

// completePhrase moves an unfinished phrase to where its type is used: one that ends in a word
// and is followed by a type, as "walks with" is, or that ends in the type that follows it.
func completePhrase(g *draft.Grammar) *draft.Grammar {
	for i, r := range g.Rules {
		sites := g.Find(draft.Form{r.Left})
		if len(r.Right) < 2 || len(sites) != 1 || r.Left == grammar.Start || r.Right[0] == final(r.Right) {
			continue
		}
		s, host := sites[0], g.Rules[sites[0].Rule]
		if s.To == len(host.Right) || host.Left == r.Left || host.Right[s.To].IsWord() {
			continue
		}
		if next := host.Right[s.To]; final(r.Right) == next || final(r.Right).IsWord() && next != host.Left {
			return g.With(host.Left, draft.Splice(host.Right, s.From, s.To, r.Right...)).Without(i)
		}
	}
	return nil
}

// joinPartners writes out a type, used in one place, that has only one of two partners.
func joinPartners(partners draft.Partners) rewrite {
	return func(g *draft.Grammar) *draft.Grammar {
		for _, r := range g.Rules {
			if sites := g.Find(draft.Form{r.Left}); len(sites) == 1 && r.Left != grammar.Start && partners.Parts(r.Right) {
				if h := g.Unfold(sites[0]); partners.Parted(h) < partners.Parted(g) {
					return h
				}
			}
		}
		return nil
	}
}

// factor joins the rules of a type that begin alike, as in S -> NP VP, where that saves most.
func factor(partners draft.Partners) rewrite {
	return func(g *draft.Grammar) (best *draft.Grammar) {
		least := g.Size()
		for i, r := range g.Rules {
			for prefix := 1; prefix < len(r.Right) && r.Right[0] != r.Left; prefix++ {
				group := g.Alike(i, prefix, 0)
				if len(group) < 2 || group[0] != i || prefix == 1 && r.Right[0].IsWord() || partners.Parts(r.Right[:prefix]) {
					continue
				}
				if h := g.Factor(group, prefix, 0); h.Size() < least {
					best, least = h, h.Size()
				}
			}
		}
		return best
	}
}

// chunk names two symbols that stand together in several rules, if the second is a type that
// stands nowhere else.
func chunk(g *draft.Grammar) *draft.Grammar {
	for t := grammar.Start + 1; t < g.NewType(); t++ {
		sites := g.Find(draft.Form{t})
		if len(sites) < 2 || sites[0].From == 0 {
			continue
		}
		both := g.Rules[sites[0].Rule].Right[sites[0].From-1 : sites[0].To]
		pairs := g.Find(both)
		whole := func(s draft.Site) bool { return len(g.Rules[s.Rule].Right) == 2 || g.Rules[s.Rule].Left == t }
		if len(pairs) == len(sites) && (len(pairs) > 2 || !both[0].IsWord()) && !slices.ContainsFunc(pairs, whole) {
			name := g.NewType()
			return g.Replace(name, pairs...).With(name, both)
		}
	}
	return nil
}
