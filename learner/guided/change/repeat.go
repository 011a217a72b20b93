package change

import (
	"iter"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// maxRepeated is the most symbols in a part that repeats.
const maxRepeated = 6

// Repetitions lists the changes that make a rule needless by using a part of it several times,
// as S -> [ S ] does for S -> [ [ S ] ].
func Repetitions(veto *Veto, g *draft.Grammar) (changes []Change) {
	without := make([]bool, len(g.Rules)+1)
	for i, r := range g.Rules {
		// derived returns the grammar with a new rule if r follows from that, and otherwise nil.
		derived := func(t grammar.Symbol, right draft.Form) *draft.Grammar {
			if veto.Late() {
				return nil
			}
			h := g.With(t, right)
			if veto.Chart.Parse(h, r.Right, without); !veto.Chart.Derives(r.Left, 0, len(r.Right)) {
				return nil
			}
			return h
		}
		without[i] = true
		for _, part := range repeatable(r.Right) {
			for at, t := range part {
				if t.IsWord() || slices.Index(part, t) < at {
					continue
				}
				if h := derived(t, part); h != nil {
					changes = append(changes, only(h), only(g.WithOnce(t, part)))
				}
			}
		}
		for from, to := range embeddings(r.Right) {
			for t := range g.NewType() {
				if h := derived(r.Left, draft.Splice(r.Right, from, to, t)); h != nil {
					changes = append(changes, only(h))
				}
			}
		}
		without[i] = false
	}
	return changes
}

// embeddings yields the inner parts of a form that contain what stands on both sides of them.
func embeddings(form draft.Form) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := range min(len(form), maxRepeated) {
			for to := max(from+2, len(form)-maxRepeated+from); to <= len(form); to++ {
				inner := form[from:to]
				lacks := func(s grammar.Symbol) bool { return s.IsWord() && !slices.Contains(inner, s) }
				outer := slices.Concat(form[:from], form[to:])
				if slices.ContainsFunc(outer, grammar.Symbol.IsWord) && !slices.ContainsFunc(outer, lacks) && !yield(from, to) {
					return
				}
			}
		}
	}
}

// repeatable lists the proper parts of a form, of two symbols or more, whose words all recur in it.
func repeatable(form draft.Form) (parts []draft.Form) {
	recurs := func(at int) bool {
		return slices.Contains(form[:at], form[at]) || slices.Contains(form[at+1:], form[at])
	}
	for from := range form {
		some := false
		for to := from + 1; to <= len(form) && to-from <= maxRepeated && (!form[to-1].IsWord() || recurs(to-1)); to++ {
			part := form[from:to]
			some = some || recurs(to-1)
			if some && len(part) > 1 && len(part) < len(form) && !slices.ContainsFunc(parts, func(p draft.Form) bool { return slices.Equal(p, part) }) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// minRun is the fewest symbols of one kind that suggest a list.
const minRun = 3

// Lists lists the changes that read a run of symbols of one kind as a list of any length.
func Lists(g *draft.Grammar) (changes []Change) {
	kinds, t := kindsOf(g), g.NewType()
	for i, r := range g.Rules {
		for from, to := 0, 1; to <= len(r.Right); to++ {
			if to < len(r.Right) && kinds.of(r.Right[to]) == kinds.of(r.Right[from]) {
				continue
			}
			if to-from >= minRun {
				rights := []draft.Form{{t, t}}
				for _, s := range r.Right[from:to] {
					rights = append(rights, draft.Form{s})
				}
				changes = append(changes, only(g.With(t, rights...).Fold(t, draft.Site{Rule: i, From: from, To: to})))
			}
			from = to
		}
	}
	return changes
}
