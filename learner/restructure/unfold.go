// Unfolding (Dörnenburg 1997, section 4.1): X -> a is redundant when another rule X -> b gives a
// by rewriting any of b's symbols once. Figure 21's greedy match misses some of these; the chart
// finds them all. The cost is one chart for each rule.
//
// A justifying rule may itself be removed, but never in a circle: it is shorter than the rule it
// justifies, or as long and a step further along the unit rules. So that those have an order,
// unit rules that lie on a cycle justify nothing.

package restructure

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/scc"
)

func unfold(rules []grammar.Rule, nonterminals int) (kept []grammar.Rule, changes []Change) {
	usable, c := indexWithoutCycles(rules, nonterminals), &chart{}
	for i := range rules {
		r := &rules[i]
		c.parseOnce(r.Right, usable)
		if because := c.alternative(r, usable); because != nil {
			changes = append(changes, Change{"unfold", r, nil, "it follows from other rules", because})
		} else {
			kept = append(kept, *r)
		}
	}
	return kept, changes
}

func isUnit(r grammar.Rule) bool { return len(r.Right) == 1 && !r.Right[0].IsWord() }

func indexWithoutCycles(rules []grammar.Rule, nonterminals int) *index {
	units := make([][]int32, nonterminals)
	for _, r := range rules {
		if isUnit(r) {
			units[r.Left] = append(units[r.Left], int32(r.Right[0]))
		}
	}
	_, component := scc.Find(units)
	x := newIndex(rules)
	for i, r := range rules {
		if isUnit(r) && component[r.Left] == component[r.Right[0]] {
			x.remove(&rules[i])
		}
	}
	return x
}
