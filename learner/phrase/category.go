package phrase

// A category is roughly a part of speech or a kind of phrase. It is coarser than a type: it gathers
// whatever is seen to alternate anywhere, which is sound only because it serves as evidence alone.
type category int32

// categories is a union-find structure.
type categories struct {
	parent []category
	ofItem map[item]category
}

// border is the category of a line's edges.
const border category = 0

func (c *categories) newCategory() category {
	c.parent = append(c.parent, category(len(c.parent)))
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
	c.parent[max(a, b)] = min(a, b)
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
	c.newCategory()
	var classes, fixed []item
	for _, h := range n.reachable() {
		c.ofItem[h] = c.newCategory()
		for _, f := range n.heads[h].forms {
			for _, x := range f {
				if _, known := c.ofItem[x]; known || !x.isSlot() {
					continue
				}
				if c.ofItem[x] = c.newCategory(); n.isFixed(x) {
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
		var rows []row
		known, adjacent := map[uint64]bool{}, map[[2]category]bool{}
		for _, l := range c.lines {
			if c.heads[l.head].star {
				continue
			}
			if len(l.pieces) == 1 && l.head != start {
				changed = c.union(c.of(l.head), l.pieces[0].category) || changed
			}
			if r := c.rowOf(l); !known[r.hash(0, 0)] {
				known[r.hash(0, 0)], rows = true, append(rows, r)
				for at := range r.cells[1:] {
					adjacent[[2]category(r.cells[at:])] = true
				}
			}
		}
		frames := map[uint64]category{}
		for _, r := range rows {
			for at := 1; at+1 < len(r.cells) && len(r.cells) > 3; at++ {
				x := r.cells[at]
				other, found := frames[r.frame(at, at+1)]
				if !found {
					frames[r.frame(at, at+1)] = x
					continue
				}
				// Two optional parts that also occur together, as in "ella no come", fill different places.
				if !known[r.hash(at, at+1)] || !adjacent[[2]category{x, other}] && !adjacent[[2]category{other, x}] {
					changed = c.union(other, x) || changed
				}
			}
		}
	}
}

// A row is the categories of a line between two borders, without its stars.
type row struct {
	head  item
	cells []category
}

func (c *chunker) rowOf(l *line) row {
	r := row{l.head, make([]category, 1, len(l.pieces)+2)}
	for _, p := range l.pieces {
		if !p.star {
			r.cells = append(r.cells, c.find(p.category))
		}
	}
	r.cells = append(r.cells, border)
	return r
}

// hash is FNV-1a over the row without the cells from up to to. A collision only blurs evidence.
func (r row) hash(from, to int) uint64 {
	const prime = 1099511628211
	h := (14695981039346656037 ^ uint64(r.head)) * prime
	for at, x := range r.cells {
		if at < from || at >= to {
			h = (h ^ uint64(x+1)) * prime
		}
	}
	return h
}

// frame identifies what is left of a row around a gap.
func (r row) frame(from, to int) uint64 { return r.hash(from, to)*31 + uint64(from) }

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
