package grammar

import "slices"

// ByLeft lists, for each nonterminal, the indexes of its rules in increasing order.
func (g *Grammar) ByLeft() [][]int {
	byLeft := make([][]int, len(g.Names))
	for i, r := range g.Rules {
		byLeft[r.Left] = append(byLeft[r.Left], i)
	}
	return byLeft
}

// Nullable says, for each nonterminal, whether it derives the empty phrase.
func (g *Grammar) Nullable() []bool { return g.deriving(false) }

// Productive says, for each nonterminal, whether it derives any phrase, even the empty one.
func (g *Grammar) Productive() []bool { return g.deriving(true) }

// deriving finds the nonterminals that derive a phrase, with or without words. Each rule counts
// down its symbols not yet known to derive one, so the cost is linear in the grammar's size.
func (g *Grammar) deriving(allowWords bool) []bool {
	derives := make([]bool, len(g.Names))
	if !allowWords && !slices.ContainsFunc(g.Rules, func(r Rule) bool { return len(r.Right) == 0 }) {
		return derives
	}
	missing := make([]int, len(g.Rules))
	usedIn := make([][]int, len(g.Names))
	var ready []Symbol
	for i, r := range g.Rules {
		for _, s := range r.Right {
			if !s.IsWord() {
				usedIn[s] = append(usedIn[s], i)
			}
			if !s.IsWord() || !allowWords {
				missing[i]++
			}
		}
		if missing[i] == 0 {
			ready = append(ready, r.Left)
		}
	}
	for next := 0; next < len(ready); next++ {
		s := ready[next]
		if derives[s] {
			continue
		}
		derives[s] = true
		for _, i := range usedIn[s] {
			if missing[i]--; missing[i] == 0 {
				ready = append(ready, g.Rules[i].Left)
			}
		}
	}
	return derives
}

// Reachable says, for each nonterminal, whether rules lead to it from the start symbol.
func (g *Grammar) Reachable() []bool {
	byLeft := g.ByLeft()
	reached := make([]bool, len(g.Names))
	reached[Start] = true
	for queue := []Symbol{Start}; len(queue) > 0; queue = queue[1:] {
		for _, i := range byLeft[queue[0]] {
			for _, s := range g.Rules[i].Right {
				if !s.IsWord() && !reached[s] {
					reached[s] = true
					queue = append(queue, s)
				}
			}
		}
	}
	return reached
}
