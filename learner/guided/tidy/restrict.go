package tidy

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/words"
)

// How many sentences must survive a restriction, and how much longer than need be they may get.
const (
	witnesses  = 300
	spareWords = 10
)

// The bound on the search for restrictions, and what a listing counts for, in the parser's steps.
const (
	maxWork     = 30_000_000
	listingWork = 1_500_000
)

// restrict removes second ways to parse a sentence, by dropping a rule or by narrowing a slot to
// a subtype. Equivalence of grammars is undecidable, so a restriction stands if it keeps the
// accepted sentences, over a thousand drawn from the grammar, and all that can be listed.
func restrict(chart *draft.Chart, g *draft.Grammar, vocabulary *words.Vocabulary, accepted []draft.Form) *draft.Grammar {
	whole := func(g *draft.Grammar) *grammar.Grammar {
		return &grammar.Grammar{Words: vocabulary, Names: make([]string, g.NewType()), Rules: g.Rules}
	}
	listed := language.NewReference(whole(g))
	drawn := probe.NewCoverage(probe.NewLayout(g), nil).Draw(witnesses, spareWords)
	kept := slices.Concat(drawn, slices.DeleteFunc(slices.Clone(accepted), func(s draft.Form) bool { return !chart.Accepts(g, s) }))
	return repeat(g, func(g *draft.Grammar) *draft.Grammar {
		if chart.Work > maxWork {
			return nil
		}
		coverage := probe.NewCoverage(probe.NewLayout(g), nil)
		for _, sentence := range drawn {
			coverage.Show(chart, sentence)
		}
		kept = append(kept, coverage.Draw(3*witnesses, spareWords)...)
		for _, h := range restrictions(g, coverage) {
			if chart.Work >= maxWork || chart.Any(h, kept, false) {
				continue
			}
			if chart.Work += listingWork; listed.Compare(whole(h)).Missing == 0 {
				return chart.Simplify(h)
			}
		}
		return nil
	})
}

// restrictions lists the grammars that do without something that no sentence has been shown to
// need, smallest change first.
func restrictions(g *draft.Grammar, coverage *probe.Coverage) []*draft.Grammar {
	var dropped, narrowed, split []*draft.Grammar
	byType, tried := g.ByType(), make([]bool, len(g.Rules))
	for slot, unshown := range coverage.Unshown {
		var idle []int // the rules of the slot's type that lead to something not shown
		for _, i := range byType[g.At(slot)[0]] {
			r := g.Rules[i]
			if draft.IsUnit(r) {
				narrowed = append(narrowed, g.Replace(r.Right[0], slot))
			}
			if slices.ContainsFunc(unshown, func(k int) bool { return k == i || draft.IsUnit(r) && g.Renames(r.Right[0], g.Rules[k].Left) }) {
				idle = append(idle, i)
			}
		}
		for _, i := range slices.Concat(idle, unshown) {
			if !tried[i] {
				dropped, tried[i] = append(dropped, g.Without(i)), true
			}
		}
		if len(idle) > 1 {
			split = append(split, exclude(g, slot, idle))
		}
		for at := range idle {
			split = append(split, exclude(g, slot, idle[at:at+1]))
		}
	}
	return slices.Concat(dropped, narrowed, split)
}

// exclude splits the type at a slot, so that some of its rules cannot fill the slot.
func exclude(g *draft.Grammar, slot draft.Site, excluded []int) *draft.Grammar {
	t, rest := g.At(slot)[0], g.NewType()
	rules := g.Replace(rest, slot).Rules
	for i, r := range rules {
		if r.Left == t && !slices.Contains(excluded, i) {
			rules[i].Left = rest
		}
	}
	return draft.New(append(rules, grammar.Rule{Left: t, Right: draft.Form{rest}}))
}
