package change

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// Attachments lists the changes that move an optional start or end of a rule up to the types
// around it. The examples cannot say whether "with a fork" belongs to "the cake" or to "ate the
// cake", but "ate with a fork" can.
func Attachments(g *draft.Grammar) (changes []Change) {
	for _, s := range []side{first, last} {
		for _, part := range s.optional(g) {
			var hosts []grammar.Symbol
			for _, r := range g.Rules {
				if s.has(r.Right, part) {
					hosts = append(hosts, r.Left)
				}
			}
			if len(hosts) < 2 && len(part) < 2 {
				continue
			}
			for _, t := range s.enclosing(g, hosts) {
				changes = append(changes, s.attach(g, t, part))
			}
		}
	}
	return changes
}

// A side is one end of a form.
type side bool

const first, last side = false, true

// cut splits n symbols off this side of a form.
func (s side) cut(form draft.Form, n int) (part, rest draft.Form) {
	if s == first {
		return form[:n], form[n:]
	}
	return form[len(form)-n:], form[:len(form)-n]
}

func (s side) has(form, part draft.Form) bool {
	own, rest := s.cut(form, min(len(part), len(form)))
	return len(rest) > 0 && slices.Equal(own, part)
}

// optional lists what a rule has on this side beyond another rule of its type, or the type itself.
func (s side) optional(g *draft.Grammar) (parts []draft.Form) {
	for _, r := range g.Rules {
		for n := 1; n < len(r.Right); n++ {
			part, rest := s.cut(r.Right, n)
			stands := func(o grammar.Rule) bool { return o.Left == r.Left && slices.Equal(o.Right, rest) }
			if (len(rest) == 1 && rest[0] == r.Left || slices.ContainsFunc(g.Rules, stands)) &&
				!slices.ContainsFunc(parts, func(p draft.Form) bool { return slices.Equal(p, part) }) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// enclosing lists the types that can have each of some types on this side.
func (s side) enclosing(g *draft.Grammar, hosts []grammar.Symbol) (types []grammar.Symbol) {
	counts := make([]int, g.Types)
	for _, host := range hosts {
		reached := draft.Form{host}
		for at := 0; at < len(reached); at++ {
			counts[reached[at]]++
			for _, r := range g.Rules {
				if edge, _ := s.cut(r.Right, 1); edge[0] == reached[at] && !slices.Contains(reached, r.Left) {
					reached = append(reached, r.Left)
				}
			}
		}
	}
	for t := range g.NewType() {
		if counts[t] >= 2 || len(hosts) == 1 && counts[t] == 1 && t != hosts[0] {
			types = append(types, t)
		}
	}
	return types
}

func (s side) attach(g *draft.Grammar, t grammar.Symbol, part draft.Form) Change {
	var rights []draft.Form
	for _, r := range g.Rules {
		switch {
		case r.Left != t || s.has(r.Right, part):
		case s == first:
			rights = append(rights, slices.Concat(part, r.Right))
		default:
			rights = append(rights, slices.Concat(r.Right, part))
		}
	}
	return func(veto *Veto) *draft.Grammar {
		return boldest(veto, rights, slices.Equal, func(rights []draft.Form) *draft.Grammar { return g.With(t, rights...) })
	}
}
