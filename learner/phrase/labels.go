package phrase

import (
	"slices"
	"strconv"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
)

// label names each type by the label that its phrases most often have. Types that share a label,
// as singular and plural noun phrases do, are numbered.
func label(g *grammar.Grammar, marks []Marked) *grammar.Grammar {
	phrasal := map[string]bool{}
	var labelled []Marked
	for _, m := range marks {
		for _, b := range m.Brackets {
			phrasal[b.Label] = phrasal[b.Label] || b.To-b.From > 1
		}
		if slices.ContainsFunc(m.Brackets, func(b method.Bracket) bool { return b.Label != "" }) {
			labelled = append(labelled, m)
		}
	}
	if labelled == nil {
		return g
	}
	p, given := parser.New(g), make([][]string, len(g.Names))
	for _, m := range labelled {
		tree := Closest(p.Parse(m.Sentence), m.Brackets)
		for i, b := range m.Brackets {
			same := func(o method.Bracket) bool { return o.From == b.From && o.To == b.To && o.Label != "" }
			// Of several nodes over the same words, the innermost label takes the lowest.
			chain := nodesOver(tree, b)
			at := len(chain) - 1 - len(slices.DeleteFunc(slices.Clone(m.Brackets[i+1:]), func(o method.Bracket) bool { return !same(o) }))
			if b.To-b.From == 1 && phrasal[b.Label] {
				at = min(at, 0) // [VP sleeps] does not name the verbs
			}
			if b.Label != "" && at >= 0 {
				given[chain[at]] = append(given[chain[at]], b.Label)
			}
		}
	}
	return g.WithNames(elect(given))
}

// nodesOver lists the types over exactly a bracket's words, from the top, without the start.
func nodesOver(tree parser.Tree, b method.Bracket) (chain []grammar.Symbol) {
	for _, x := range tree {
		if x.From == b.From && x.To == b.To && x.Symbol > grammar.Start {
			chain = append(chain, x.Symbol)
		}
	}
	return chain
}

// elect gives out the names, first to the types with most labels.
func elect(given [][]string) []string {
	names, taken := make([]string, len(given)), map[string]bool{"S": true}
	order := make([]int, len(given))
	for t := range order {
		order[t] = t
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(given[b]) - len(given[a]) })
	for _, t := range order {
		votes, winner := map[string]int{}, ""
		for _, name := range given[t] {
			if votes[name]++; votes[name] > votes[winner] {
				winner = name
			}
		}
		name := winner
		for n := 2; winner != "" && taken[name]; n++ {
			name = winner + strconv.Itoa(n)
		}
		names[t], taken[name] = name, true
	}
	return names
}
