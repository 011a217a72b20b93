// Folding singletons (Dörnenburg 1997, section 4.2): where Y -> a is the only rule of type Y,
// Y can replace a in any other rule. Rules are taken shortest first. One that folds into an
// existing rule is removed, and any other becomes its shortest folding, until nothing changes.
// Each change rests on rules that are in the grammar at that moment, so it keeps the language.
//
// Figure 24 tries every order of folds, in exponential time. Here one chart holds them all.

package restructure

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

type folder struct {
	rules           []*grammar.Rule // nil once removed
	count           []int           // of rules, by left side
	all, singletons *index
	chart           *chart
	changes         []Change
}

func fold(rules []grammar.Rule, nonterminals int) (kept []grammar.Rule, changes []Change) {
	f := folder{count: make([]int, nonterminals), all: newIndex(rules), singletons: newIndex(nil), chart: &chart{}}
	for i, r := range rules {
		f.rules = append(f.rules, &rules[i])
		f.count[r.Left]++
	}
	for _, r := range f.rules {
		f.noteSingleton(r)
	}
	for before := -1; before < len(f.changes); {
		before = len(f.changes)
		for _, i := range f.shortestFirst() {
			f.shorten(i)
		}
	}
	for _, r := range f.rules {
		if r != nil {
			kept = append(kept, *r)
		}
	}
	return kept, f.changes
}

func (f *folder) isSingleton(r *grammar.Rule) bool {
	return r.Left != grammar.Start && f.count[r.Left] == 1 && len(r.Right) >= 2
}

func (f *folder) noteSingleton(r *grammar.Rule) {
	if f.isSingleton(r) {
		f.singletons.add(r)
	}
}

func (f *folder) shortestFirst() []int {
	var order []int
	for i, r := range f.rules {
		if r != nil && len(r.Right) >= 2 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return len(f.rules[i].Right) - len(f.rules[j].Right) })
	return order
}

func (f *folder) shorten(i int) {
	r := f.rules[i]
	f.chart.parse(r.Right, f.singletons, r)
	row := f.chart.shortestRow()
	if len(row) == len(r.Right) {
		return
	}
	if because := f.chart.alternative(r, f.all); because != nil {
		f.replace(i, Change{"fold", r, nil, "folded, it repeats another rule", because})
		return
	}
	folded := &grammar.Rule{Left: r.Left, Right: make([]grammar.Symbol, len(row))}
	for k, e := range row {
		folded.Right[k] = e.symbol
	}
	f.replace(i, Change{"fold", r, folded, "a type with only one rule stands for part of it", f.chart.appendRules(nil, row)})
}

func (f *folder) replace(i int, change Change) {
	old := change.Before
	f.changes, f.rules[i] = append(f.changes, change), change.After
	f.all.remove(old)
	if f.isSingleton(old) {
		f.singletons.remove(old)
	}
	if change.After != nil {
		f.all.add(change.After)
		f.noteSingleton(change.After)
	} else if f.count[old.Left]--; f.count[old.Left] == 1 {
		last := slices.IndexFunc(f.rules, func(r *grammar.Rule) bool { return r != nil && r.Left == old.Left })
		f.noteSingleton(f.rules[last])
	}
}

// shortestRow covers the input with the fewest edges. Of equal rows it takes the one that folds
// furthest to the right, where a phrase's adjuncts tend to be.
func (c *chart) shortestRow() []edge {
	n := len(c.input)
	first, length := make([]edge, n), make([]int, n+1)
	for start := n - 1; start >= 0; start-- {
		best := c.edges[start][0]
		for _, e := range c.edges[start][1:] {
			if length[e.end] < length[best.end] || length[e.end] == length[best.end] && e.end < best.end {
				best = e
			}
		}
		first[start], length[start] = best, length[best.end]+1
	}
	row := first[:0]
	for start := 0; start < n; start = int(row[len(row)-1].end) {
		row = append(row, first[start])
	}
	return row
}
