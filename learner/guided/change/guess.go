package change

// A guess treats two words or types as alike although no two rules differ by just them.
// Guesses are ordered by a Bayes factor: how much likelier the neighbours of both are in the
// examples if they come from one distribution than from two. Symbols that are rare can be
// guessed on little likeness; frequent ones have had their chance to show it.

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// A Sighting is a symbol in a parse of an example, with the words before and after it.
type Sighting struct {
	Symbol grammar.Symbol
	Beside [2]grammar.Symbol
}

// Sight appends the sightings in an example: of the parts of its tree, or of its words if it has none.
func Sight(sightings []Sighting, example draft.Form, parts []draft.Span) []Sighting {
	if parts == nil {
		for at, w := range example {
			parts = append(parts, draft.Span{Type: w, From: at, To: at + 1})
		}
	}
	padded := slices.Concat(draft.Form{edge}, example, draft.Form{edge})
	for _, s := range parts {
		sightings = append(sightings, Sighting{s.Type, [2]grammar.Symbol{padded[s.From], padded[s.To+1]}})
	}
	return sightings
}

// profile lists the neighbours of one symbol, on each side.
type profile struct {
	symbol grammar.Symbol
	beside [2][]grammar.Symbol
}

// maxSightings bounds the evidence about one symbol, and keeps the odds within a float64.
const maxSightings = 24

// alignedOdds is how much likelier two symbols are alike if they have the same place in two rules.
const alignedOdds = 5

// maxGuessed bounds the symbols that are compared, each with each.
const maxGuessed = 80

// Guesses lists the changes that merge two symbols, likeliest first, down to the given odds.
// If partly, a merger that is refuted may still hold at some sites.
func Guesses(g *draft.Grammar, sightings []Sighting, minOdds float64, partly bool) (changes []Change) {
	profiles, share := profilesOf(g, sightings)
	aligned := alignments(g)
	type guess struct {
		a, b grammar.Symbol
		odds float64
	}
	var guesses []guess
	for i, b := range profiles[:min(len(profiles), maxGuessed)] {
		for _, a := range profiles[:i] {
			odds := float64(alike(a.beside[0], b.beside[0], share) * alike(a.beside[1], b.beside[1], share))
			if aligned[[2]grammar.Symbol{a.symbol, b.symbol}] {
				odds *= alignedOdds
			}
			if odds >= minOdds {
				guesses = append(guesses, guess{a.symbol, b.symbol, odds})
			}
		}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(b.odds, a.odds) })
	for _, q := range guesses {
		changes = append(changes, merge(g, q.a, q.b, partly))
	}
	return changes
}

// alignments holds the pairs of symbols that have the same place in equally long rules of a type.
func alignments(g *draft.Grammar) map[[2]grammar.Symbol]bool {
	aligned := map[[2]grammar.Symbol]bool{}
	phrases := slices.DeleteFunc(slices.Clone(g.Rules), func(r grammar.Rule) bool { return len(r.Right) == 1 })
	for _, a := range phrases {
		for _, b := range phrases {
			if a.Left == b.Left && len(a.Right) == len(b.Right) {
				for at, s := range a.Right {
					aligned[[2]grammar.Symbol{s, b.Right[at]}] = true
				}
			}
		}
	}
	return aligned
}

// profilesOf gathers the sightings by symbol. A neighbour counts as the first type that lists it,
// and share is how common each neighbour is.
func profilesOf(g *draft.Grammar, sightings []Sighting) (profiles []profile, share map[grammar.Symbol]float64) {
	kinds, index, used := kindsOf(g), map[grammar.Symbol]int{}, map[grammar.Symbol]bool{}
	for _, r := range g.Rules {
		for _, s := range r.Right {
			used[s] = used[s] || len(r.Right) > 1
		}
	}
	share = map[grammar.Symbol]float64{}
	for _, s := range sightings {
		if !used[s.Symbol] {
			s.Symbol = kinds.of(s.Symbol)
		}
		at, known := index[s.Symbol]
		if !known {
			at, index[s.Symbol], profiles = len(profiles), len(profiles), append(profiles, profile{symbol: s.Symbol})
		}
		for side, neighbour := range s.Beside {
			neighbour = kinds.of(neighbour)
			share[neighbour] += 0.5 / float64(len(sightings))
			if list := &profiles[at].beside[side]; len(*list) < maxSightings {
				*list = append(*list, neighbour)
			}
		}
	}
	return slices.DeleteFunc(profiles, func(p profile) bool { return !used[p.symbol] }), share
}

// alike is the Bayes factor for two lists being drawn from one Chinese restaurant process.
func alike(a, b []grammar.Symbol, share map[grammar.Symbol]float64) float64 {
	count := func(list []grammar.Symbol, s grammar.Symbol) (n float64) {
		for _, other := range list {
			if other == s {
				n++
			}
		}
		return n
	}
	odds := 1.0
	for i, s := range b {
		alone := count(b[:i], s) + share[s]
		odds = float64(odds*(alone+count(a, s))) / alone * float64(i+1) / float64(i+1+len(a))
	}
	return odds
}

func merge(g *draft.Grammar, a, b grammar.Symbol, partly bool) Change {
	return func(veto *Veto) *draft.Grammar {
		t, both := g.NewType(), []draft.Form{{a}, {b}}
		if partly {
			return fold(g.With(t, both...), t, g.Find(both...))(veto)
		}
		return only(g.With(t, both...).Fold(t, g.Find(both...)...))(veto)
	}
}
