// All three steps ask how other rules derive one rule's right side. This is bottom-up chart
// parsing (Kay 1980) with that right side as the input, and a trie in place of dotted rules.
// Empty rules are never used. Time is at most cubic in the length of the right side.

package restructure

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// An edge says that a symbol derives the input from the edge's start up to end.
type edge struct {
	symbol grammar.Symbol
	end    int32
	rule   *grammar.Rule // nil for a symbol of the input itself
	item   int32         // the match of the rule's right side, or none
}

// An item is a row of edges that spells a path from the root of an index.
type item struct {
	node     int32
	previous int32 // the item for all edges but the last, or none
	last     edge
}

const none = -1

// A chart is reused from one right side to the next.
type chart struct {
	input []grammar.Symbol
	edges [][]edge // by start; the first is the input's own symbol
	items []item
	walks int       // so far
	seen  []reached // by node
}

// reached holds the ends of a node's items in one walk.
type reached struct {
	walk int
	ends []int32
}

func (c *chart) reset(input []grammar.Symbol) {
	c.input, c.items = input, c.items[:0]
	c.edges = slices.Grow(c.edges[:0], len(input)+1)[:len(input)+1]
	for i, s := range input {
		c.edges[i] = append(c.edges[i][:0], edge{s, int32(i + 1), nil, none})
	}
	c.edges[len(input)] = c.edges[len(input)][:0]
}

func (c *chart) has(start int, s grammar.Symbol, end int32) bool {
	return slices.ContainsFunc(c.edges[start], func(e edge) bool { return e.symbol == s && e.end == end })
}

// parseOnce finds the symbols that derive a part of the input in one step.
func (c *chart) parseOnce(input []grammar.Symbol, x *index) {
	c.reset(input)
	for start := range input {
		var node int32
		for end := start; end < len(input); end++ {
			if node = x.child(node, input[end]); node == 0 {
				break
			}
			for _, r := range x.rules[node] {
				c.edges[start] = append(c.edges[start], edge{r.Left, int32(end + 1), r, none})
			}
		}
	}
}

// parse finds the symbols that derive a part of the input in any number of steps, without one rule.
func (c *chart) parse(input []grammar.Symbol, x *index, without *grammar.Rule) {
	c.reset(input)
	for start := len(input) - 1; start >= 0; start-- {
		c.walk(x, start, func(i int32) bool {
			end := c.items[i].last.end
			for _, r := range x.rules[c.items[i].node] {
				if r != without && !c.has(start, r.Left, end) {
					c.edges[start] = append(c.edges[start], edge{r.Left, end, r, i})
				}
			}
			return true
		})
	}
}

// walk visits the items that begin at start, until visit returns false. Visit may add edges there.
func (c *chart) walk(x *index, start int, visit func(item int32) bool) {
	c.walks++
	c.seen = append(c.seen, make([]reached, max(0, len(x.rules)-len(c.seen)))...)
	for k := 0; k < len(c.edges[start]); k++ {
		i := int32(len(c.items))
		for c.extend(x, none, 0, c.edges[start][k:k+1]); int(i) < len(c.items); i++ {
			if !visit(i) {
				return
			}
			if node := c.items[i].node; x.may[node] != 0 {
				c.extend(x, i, node, c.edges[c.items[i].last.end])
			}
		}
	}
}

// extend adds an item for each of the edges that goes on from the node.
func (c *chart) extend(x *index, previous, node int32, edges []edge) {
	for _, e := range edges {
		if child := x.child(node, e.symbol); child != 0 && c.isNew(child, e.end) {
			c.items = append(c.items, item{child, previous, e})
		}
	}
}

func (c *chart) isNew(node, end int32) bool {
	v := &c.seen[node]
	if v.walk != c.walks {
		v.walk, v.ends = c.walks, v.ends[:0]
	}
	if slices.Contains(v.ends, end) {
		return false
	}
	v.ends = append(v.ends, end)
	return true
}

// alternative looks for another rule with r's left side whose right side is a row of edges
// over the whole input. It returns that rule and then those behind the edges, or nil.
func (c *chart) alternative(r *grammar.Rule, x *index) (because []grammar.Rule) {
	c.walk(x, 0, func(i int32) bool {
		if int(c.items[i].last.end) == len(c.input) {
			if other := x.ending(c.items[i].node, r.Left); other != nil && other != r {
				because = c.appendRules([]grammar.Rule{*other}, c.row(i))
			}
		}
		return because == nil
	})
	return because
}

// row lists an item's edges from left to right.
func (c *chart) row(i int32) []edge {
	var row []edge
	for ; i != none; i = c.items[i].previous {
		row = append(row, c.items[i].last)
	}
	slices.Reverse(row)
	return row
}

// appendRules appends the rules behind a row of edges, from the top down and each once.
func (c *chart) appendRules(rules []grammar.Rule, row []edge) []grammar.Rule {
	var listed []*grammar.Rule
	for i := 0; i < len(row); i++ {
		if r := row[i].rule; r != nil && !slices.Contains(listed, r) {
			listed, rules = append(listed, r), append(rules, *r)
		}
		row = append(row, c.row(row[i].item)...)
	}
	return rules
}
