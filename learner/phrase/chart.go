package phrase

import "slices"

// A rule is a production in one order.
type rule struct {
	parent, left, right tag
	weight              float64
}

// A shape is what a span consists of, which limits the rules that can have it as a child.
type shape int

const (
	severalItems shape = iota
	oneItem
	oneStar // may be absent, and so can only modify
	shapes
)

func (s shape) suits(t tag, modifies bool) bool {
	return s == oneItem || s == severalItems && t.isPhrasal() || s == oneStar && modifies
}

// A ruleSet is the universal grammar in one order.
type ruleSet struct {
	binary [shapes][shapes][]rule
	unary  []rule
}

var ruleSets = sortRules()

func sortRules() (sets [orders]ruleSet) {
	for _, p := range universal {
		for o, weight := range p.weights {
			r, set := rule{p.parent, p.left, p.right, weight / 100}, &sets[o]
			if weight > 0 && r.right == alone {
				set.unary = append(set.unary, r)
			}
			for both := range shapes * shapes {
				left, right := both/shapes, both%shapes
				if weight > 0 && r.right != alone && left.suits(r.left, r.right == r.parent) && right.suits(r.right, r.left == r.parent) {
					set.binary[left][right] = append(set.binary[left][right], r)
				}
			}
		}
	}
	return sets
}

// A chart has the inside and outside weights of a line's spans.
type chart struct {
	*ruleSet
	items           []piece
	inside, outside []vector // by cell
}

// newChart has room for the longest of some lines.
func newChart(lines []*line) *chart {
	size := 0
	for _, l := range lines {
		size = max(size, cell(0, len(l.items)+1))
	}
	return &chart{inside: make([]vector, size), outside: make([]vector, size)}
}

func cell(from, to int) int { return to*(to-1)/2 + from }

func (c *chart) shape(from, to int) shape {
	if to-from > 1 {
		return severalItems
	}
	return oneItem + shape(one(c.items[from].star))
}

// rules lists those that can join two spans.
func (c *chart) rules(from, mid, to int) []rule {
	return c.binary[c.shape(from, mid)][c.shape(mid, to)]
}

func zeroed(cells []vector, size int) []vector {
	cells = slices.Grow(cells[:0], size)[:size]
	clear(cells)
	return cells
}

// fill computes the inside weights from those of the items, and returns those of the whole line.
func (c *chart) fill(o order, l *line, leaf func(at int) vector) *vector {
	c.ruleSet, c.items, c.inside = &ruleSets[o], l.items, zeroed(c.inside, cell(0, len(l.items)+1))
	for to := 1; to <= len(c.items); to++ {
		for from := to - 1; from >= 0; from-- {
			in := &c.inside[cell(from, to)]
			if from == to-1 {
				*in = leaf(from)
			} else if !l.possible(from, to) {
				continue
			}
			for mid := from + 1; mid < to; mid++ {
				left, right := &c.inside[cell(from, mid)], &c.inside[cell(mid, to)]
				for _, r := range c.rules(from, mid, to) {
					in[r.parent] += r.weight * left[r.left] * right[r.right]
				}
			}
			for _, r := range c.unary {
				in[r.parent] += r.weight * in[r.left]
			}
		}
	}
	return &c.inside[cell(0, len(c.items))]
}

// spread computes the outside weights from those of the whole line.
func (c *chart) spread(root vector) {
	c.outside = zeroed(c.outside, len(c.inside))
	c.outside[cell(0, len(c.items))] = root
	for to := len(c.items); to > 0; to-- {
		for from := range to {
			if c.inside[cell(from, to)] == (vector{}) {
				continue
			}
			out := &c.outside[cell(from, to)]
			for _, r := range slices.Backward(c.unary) {
				out[r.left] += r.weight * out[r.parent]
			}
			for mid := from + 1; mid < to; mid++ {
				i, k := cell(from, mid), cell(mid, to)
				left, right, outLeft, outRight := &c.inside[i], &c.inside[k], &c.outside[i], &c.outside[k]
				for _, r := range c.rules(from, mid, to) {
					w := r.weight * out[r.parent]
					outLeft[r.left] += w * right[r.right]
					outRight[r.right] += w * left[r.left]
				}
			}
		}
	}
}

// tree appends the phrases of a span that has a tag, taking the weightiest rule at each step down.
func (c *chart) tree(phrases []guess, from, to int, t tag) []guess {
	var best rule
	split, most := 0, 0.0
	for mid := from + 1; mid < to; mid++ {
		for _, r := range c.rules(from, mid, to) {
			if r.parent != t {
				continue
			}
			// Of equal trees the first is taken, however rounding falls.
			if w := r.weight * c.inside[cell(from, mid)][r.left] * c.inside[cell(mid, to)][r.right]; w > most*1.001 {
				best, split, most = r, mid, w
			}
		}
	}
	for _, r := range c.unary {
		if w := r.weight * c.inside[cell(from, to)][r.left]; r.parent == t && to-from > 1 && w > most {
			best, most = r, w
		}
	}
	switch {
	case most == 0:
		return phrases
	case best.right == alone:
		return c.tree(phrases, from, to, best.left)
	}
	return append(c.tree(c.tree(phrases, from, split, best.left), split, to, best.right), guess{from, to, best})
}
