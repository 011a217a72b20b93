// Package change lists the ways in which a grammar could be made more general.
//
// Nothing here asks a question. A change is a family of grammars, and the noes so far decide
// which member is proposed: this is how one answer spares many questions.
package change

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A Veto rules out the grammars that accept a sentence which was answered no.
type Veto struct {
	Chart    *draft.Chart
	Noes     []draft.Form // it reorders them
	Presumed []draft.Form // more, that nobody has been asked about
	Deadline int64        // the chart's work after which it rules out everything
	// Pardons, if not nil, says which noes a grammar may accept one of.
	Pardons func(no draft.Form) bool
}

// Late reports whether the time for proposing changes is up.
func (v *Veto) Late() bool { return v.Chart.Work > v.Deadline }

func (v *Veto) allows(g *draft.Grammar) bool {
	if v.Late() || v.Chart.Any(g, v.Presumed) {
		return false
	}
	return !v.Chart.Any(g, v.Noes) || v.Pardons != nil && v.Pardons(v.Noes[0]) && !v.Chart.Any(g, v.Noes[1:])
}

// A Change makes the boldest grammar of its family that a veto allows, or nil.
// After another no it may make a more modest one.
type Change func(*Veto) *draft.Grammar

// boldest builds a grammar from as many parts as the veto allows, earlier parts first.
// Parts that clash are not used together. It returns nil if no part is allowed.
func boldest[Part any](veto *Veto, parts []Part, clash func(a, b Part) bool, build func([]Part) *draft.Grammar) *draft.Grammar {
	var kept []Part
	fits := func(part Part) bool { return !slices.ContainsFunc(kept, func(k Part) bool { return clash(k, part) }) }
	for _, part := range parts {
		if fits(part) {
			kept = append(kept, part)
		}
	}
	if len(kept) > 1 {
		if g := build(kept); veto.allows(g) {
			return g
		}
	}
	var best *draft.Grammar
	kept = kept[:0]
	for _, part := range parts {
		if veto.Late() || !fits(part) {
			continue
		}
		if g := build(append(kept, part)); veto.allows(g) {
			best, kept = g, append(kept, part)
		}
	}
	return best
}
