package probe

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// endless is the length of what cannot be derived.
const endless = 1 << 20

// A slot is a place on the right of a rule where a type stands.
type slot struct {
	rule, at  int
	filler    grammar.Symbol
	firstLink int // its links are numbered from here, in the order of the filler's choices
}

// A link is a slot filled by a rule.
type link struct{ slot, rule int }

// A Layout holds the slots of a grammar and the shortest ways to reach and to fill them.
// It looks through unit rules, which claim nothing by themselves.
type Layout struct {
	g       *draft.Grammar
	rules   []grammar.Rule // the grammar's, and last a root whose only slot is the sentence
	choices [][]int        // by type: the rules that can fill its slots
	slots   []slot
	slotsOf [][]int // by rule
	links   []link
	fills   [][]int // by rule: the links in which it is the filler
	inside  []int   // by rule: the fewest words that it derives
	outside []int   // by rule: the fewest words around it in a sentence
	grows   []bool  // by rule: it derives expressions of any length
	least   []int   // by type: the fewest words that it derives
}

// NewLayout lays out a grammar.
func NewLayout(g *draft.Grammar) *Layout {
	l := &Layout{g: g, rules: append(slices.Clip(g.Rules), grammar.Rule{Right: draft.Form{grammar.Start}})}
	l.findChoices()
	l.slotsOf, l.fills = make([][]int, len(l.rules)), make([][]int, len(l.rules))
	for i, r := range l.rules {
		if i != l.root() && draft.IsUnit(r) {
			continue
		}
		for at, s := range r.Right {
			if s.IsWord() {
				continue
			}
			l.slotsOf[i] = append(l.slotsOf[i], len(l.slots))
			l.slots = append(l.slots, slot{i, at, s, len(l.links)})
			for _, rule := range l.choices[s] {
				l.fills[rule] = append(l.fills[rule], len(l.links))
				l.links = append(l.links, link{len(l.slots) - 1, rule})
			}
		}
	}
	l.measureInside()
	l.measureOutside()
	l.findGrowing()
	return l
}

func (l *Layout) root() int { return len(l.rules) - 1 }

func (l *Layout) isWord(link int) bool { return len(l.rules[l.links[link].rule].Right) == 1 }

// ruleOf and at say where a link's slot is.
func (l *Layout) ruleOf(link int) int { return l.slots[l.links[link].slot].rule }
func (l *Layout) at(link int) int     { return l.slots[l.links[link].slot].at }

func (l *Layout) findChoices() {
	byType := l.g.ByType()
	l.choices = make([][]int, l.g.Types)
	var reached draft.Form
	for t := range l.choices {
		reached = append(reached[:0], grammar.Symbol(t))
		for at := 0; at < len(reached); at++ {
			for _, i := range byType[reached[at]] {
				if r := l.rules[i]; !draft.IsUnit(r) {
					l.choices[t] = append(l.choices[t], i)
				} else if !slices.Contains(reached, r.Right[0]) {
					reached = append(reached, r.Right[0])
				}
			}
		}
	}
}

func (l *Layout) measureInside() {
	l.inside, l.least = make([]int, len(l.rules)), slices.Repeat([]int{endless}, l.g.Types)
	for shrank := true; shrank; {
		shrank = false
		for i, r := range slices.Backward(l.rules) {
			l.inside[i] = l.Length(r.Right)
			if i != l.root() && l.inside[i] < l.least[r.Left] {
				l.least[r.Left], shrank = l.inside[i], true
			}
		}
	}
}

// Length is the fewest words that a form derives.
func (l *Layout) Length(form draft.Form) (n int) {
	for _, s := range form {
		if s.IsWord() {
			n++
		} else {
			n = min(n+l.least[s], endless)
		}
	}
	return n
}

func (l *Layout) measureOutside() {
	l.outside = slices.Repeat([]int{endless}, len(l.rules))
	l.outside[l.root()] = 0
	for shrank := true; shrank; {
		shrank = false
		for _, k := range l.links {
			if n := l.around(k.slot); n < l.outside[k.rule] {
				l.outside[k.rule], shrank = n, true
			}
		}
	}
}

func (l *Layout) findGrowing() {
	l.grows = slices.Repeat([]bool{true}, len(l.rules))
	grows := func(rule int) bool { return l.grows[rule] }
	open := func(s int) bool { return slices.ContainsFunc(l.choices[l.slots[s].filler], grows) }
	for found := true; found; {
		found = false
		for i, slots := range slices.Backward(l.slotsOf) {
			if l.grows[i] && !slices.ContainsFunc(slots, open) {
				l.grows[i], found = false, true
			}
		}
	}
}

// beside is the fewest words that a slot's rule derives apart from the slot.
func (l *Layout) beside(s int) int { return l.inside[l.slots[s].rule] - l.least[l.slots[s].filler] }

// around is the fewest words around a slot in a sentence.
func (l *Layout) around(s int) int { return l.outside[l.slots[s].rule] + l.beside(s) }

// Yield appends the first of the shortest expressions that a form derives.
func (l *Layout) Yield(expression, form draft.Form) draft.Form {
	for _, s := range form {
		if s.IsWord() {
			expression = append(expression, s)
		} else if at := slices.IndexFunc(l.choices[s], func(i int) bool { return l.inside[i] == l.least[s] }); at >= 0 {
			expression = l.Yield(expression, l.rules[l.choices[s][at]].Right)
		}
	}
	return expression
}
