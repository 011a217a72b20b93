package phrase

import "unicode/utf8"

// A category is roughly a part of speech or a kind of phrase. It is coarser than a type: it gathers
// whatever is seen to alternate anywhere, which is sound only because it serves as evidence alone.
type category int32

// categories is a union-find structure.
type categories struct {
	parent []category
	roles  []role // by category
	ofItem map[item]category
}

// A role is what is known of a category.
type role struct {
	words   int     // in its weightiest slot
	letters float64 // the mean length of those
	noun    bool
	marked  [2]bool // it is a noun whose function words stand on that side
	marker  [2]bool // it is a function word that stands on that side of nouns
	phrasal bool    // it has phrases, or alternates with them
}

// shortWord is about the most letters in a function word.
const shortWord = 3

func (r role) isShort() bool { return r.words > 0 && r.letters <= shortWord }

// weight is high for content words and low for function words, which in any language are few and short.
func (r role) weight() float64 { return float64(r.words) + r.letters }

func (r role) with(o role) role {
	if o.weight() > r.weight() {
		r.words, r.letters = o.words, o.letters
	}
	for at := range 2 {
		r.marked[at], r.marker[at] = r.marked[at] || o.marked[at], r.marker[at] || o.marker[at]
	}
	r.noun, r.phrasal = r.noun || o.noun, r.phrasal || o.phrasal
	return r
}

func (n *network) roleOf(slot item) role {
	letters := 0
	for _, w := range n.slots[^slot] {
		letters += utf8.RuneCountInString(n.words.Name(w))
	}
	return role{words: len(n.slots[^slot]), letters: share(letters, len(n.slots[^slot]))}
}

// border is the category of a line's edges.
const border category = 0

func (c *categories) newCategory(r role) category {
	c.parent, c.roles = append(c.parent, category(len(c.parent))), append(c.roles, r)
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
	c.parent[second], c.roles[first] = first, c.roles[a].with(c.roles[b])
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
	c.newCategory(role{})
	var classes, fixed []item
	for _, h := range n.reachable() {
		c.ofItem[h] = c.newCategory(role{})
		for _, f := range n.heads[h].forms {
			for _, x := range f {
				if _, known := c.ofItem[x]; known || !x.isSlot() {
					continue
				}
				if c.ofItem[x] = c.newCategory(n.roleOf(x)); n.isFixed(x) {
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
			if r := c.rowOf(l, -1); !known[r.hash(0, 0)] {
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
