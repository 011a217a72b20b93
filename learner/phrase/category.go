package phrase

// A category is roughly a part of speech or a kind of phrase. It is coarser than a type: it gathers
// whatever is seen to alternate anywhere, which is sound only because it serves as evidence alone.
type category int32

// categories is a union-find structure.
type categories struct {
	parent  []category
	breadth []int // by category: the most words in one of its slots
	ofItem  map[item]category
}

// border is the category of a line's edges.
const border category = 0

func (c *categories) newCategory(breadth int) category {
	c.parent, c.breadth = append(c.parent, category(len(c.parent))), append(c.breadth, breadth)
	return category(len(c.parent) - 1)
}

func (c *categories) find(x category) category {
	for c.parent[x] != x {
		c.parent[x] = c.parent[c.parent[x]]
		x = c.parent[x]
	}
	return x
}

func (c *categories) union(a, b category) bool {
	a, b = c.find(a), c.find(b)
	first, second := min(a, b), max(a, b)
	c.parent[second], c.breadth[first] = first, max(c.breadth[a], c.breadth[b])
	return a != b
}

func (c *categories) of(x item) category { return c.find(c.ofItem[x]) }

func (c *categories) categoriesOf(run []piece) []category {
	parts := make([]category, len(run))
	for i, p := range run {
		parts[i] = c.find(p.category)
	}
	return parts
}

// maxCompared bounds the slots of several words that are compared with all others.
const maxCompared = 200

// categorise gives each item a category. Slots with much in common share one, and a lone word has
// that of the slots that it is in, unless they differ, as for "her".
func (c *categories) categorise(n *network) {
	c.ofItem = map[item]category{}
	c.newCategory(0)
	var classes, fixed []item
	for _, h := range n.reachable(start) {
		c.ofItem[h] = c.newCategory(0)
		for _, f := range n.heads[h].forms {
			for _, x := range f {
				if _, known := c.ofItem[x]; known || !x.isSlot() {
					continue
				}
				if c.ofItem[x] = c.newCategory(len(n.slots[^x])); n.isFixed(x) {
					fixed = append(fixed, x)
				} else if len(classes) < maxCompared {
					classes = append(classes, x)
				}
			}
		}
	}
	for i, a := range classes {
		for _, b := range classes[:i] {
			if shared := n.overlap(a, b); shared > 1 && 2*shared > min(len(n.slots[^a]), len(n.slots[^b])) {
				c.union(c.of(a), c.of(b))
			}
		}
	}
	for _, x := range fixed {
		home, homes := border, 0
		for _, class := range classes {
			if n.within(x, class) && c.of(class) != home {
				home, homes = c.of(class), homes+1
			}
		}
		if homes == 1 {
			c.union(c.of(x), home)
		}
	}
}

// unify joins the categories that stand in the same place in otherwise equal lines.
func (c *chunker) unify() {
	for changed := true; changed; {
		changed = false
		frames := map[uint64]category{}
		for _, l := range c.lines {
			if len(l.pieces) == 1 && l.head != start && !c.heads[l.head].star {
				changed = c.union(c.of(l.head), l.pieces[0].category) || changed
			}
			row := c.rowOf(l, -1)
			if c.heads[l.head].star {
				continue
			}
			for at := 1; at+1 < len(row.cells) && len(row.cells) > 3; at++ {
				frame := row.frame(at, at+1)
				if other, found := frames[frame]; found {
					changed = c.union(other, row.cells[at]) || changed
				} else {
					frames[frame] = row.cells[at]
				}
			}
		}
	}
}
