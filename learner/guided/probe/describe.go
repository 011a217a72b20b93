package probe

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/words"
)

// Members lists up to most expressions of a type, shortest first: one for each of its rules,
// and then those that differ from them in one slot.
func (l *Layout) Members(t grammar.Symbol, most int) []words.Phrase {
	rules := slices.Clone(l.choices[t])
	slices.SortStableFunc(rules, func(a, b int) int { return l.inside[a] - l.inside[b] })
	var members []words.Phrase
	add := func(form draft.Form) {
		if len(members) == most {
			return
		}
		member := draft.PhraseOf(l.Yield(nil, form))
		if !slices.ContainsFunc(members, func(p words.Phrase) bool { return slices.Equal(p, member) }) {
			members = append(members, member)
		}
	}
	for _, rule := range rules {
		add(l.rules[rule].Right)
	}
	for _, rule := range rules {
		for _, s := range l.slotsOf[rule] {
			for _, filler := range l.choices[l.slots[s].filler] {
				add(draft.Splice(l.rules[rule].Right, l.slots[s].at, l.slots[s].at+1, l.rules[filler].Right...))
			}
		}
	}
	slices.SortStableFunc(members, func(a, b words.Phrase) int { return len(a) - len(b) })
	return members
}

// Contexts lists up to most contexts of a type, shortest first: one for each slot that it can fill.
func (l *Layout) Contexts(t grammar.Symbol, most int) (contexts []words.Context) {
	var slots []int
	for _, k := range l.fills[l.choices[t][0]] {
		s := l.links[k].slot
		if l.g.Renames(l.slots[s].filler, t) {
			slots = append(slots, s)
		}
	}
	slices.SortStableFunc(slots, func(a, b int) int { return l.around(a) - l.around(b) })
	for _, s := range slots {
		left, right := l.context(s)
		context := words.Context{Left: draft.PhraseOf(left), Right: draft.PhraseOf(right)}
		if !slices.ContainsFunc(contexts, func(c words.Context) bool {
			return slices.Equal(c.Left, context.Left) && slices.Equal(c.Right, context.Right)
		}) {
			if contexts = append(contexts, context); len(contexts) == most {
				break
			}
		}
	}
	return contexts
}

// Sentence is the shortest sentence that has a form where a rule can stand.
func (l *Layout) Sentence(rule int, form draft.Form) draft.Form {
	left, right := l.context(l.nearest(rule))
	return append(l.Yield(left, form), right...)
}

// nearest is the slot with the shortest context among those that a rule can fill.
func (l *Layout) nearest(rule int) int {
	return l.links[slices.MinFunc(l.fills[rule], func(a, b int) int { return l.around(l.links[a].slot) - l.around(l.links[b].slot) })].slot
}

// context is the shortest context of a slot.
func (l *Layout) context(s int) (left, right draft.Form) {
	for ; l.slots[s].rule != l.root(); s = l.nearest(l.slots[s].rule) {
		symbols, at := l.rules[l.slots[s].rule].Right, l.slots[s].at
		left, right = append(l.Yield(nil, symbols[:at]), left...), l.Yield(right, symbols[at+1:])
	}
	return left, right
}
