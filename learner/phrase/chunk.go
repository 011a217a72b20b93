package phrase

import "slices"

// A tree is the index of a node. Equal trees have the same index.
type tree int32

// A node is an item, or a phrase of two or more trees.
type node struct {
	item     item
	children []tree
}

// A pattern says that pieces of these categories, side by side, are a phrase of another.
type pattern struct {
	parts  []category
	result category // border until the pattern is adopted, unless the phrase is like one of its parts
}

// A chunker joins the pieces of all lines by patterns, which it finds one at a time.
type chunker struct {
	*network
	categories
	lines        []*line
	nodes        []node
	nodeIDs      map[string]tree
	patterns     []pattern     // the earlier, the more tightly it binds
	listed       map[item]bool // the stars whose repeats are a phrase together, and not stacked on a host
	joinedMarker [2]bool       // some function word has joined its noun from that side
	verbFinal    bool          // nouns are known, and none ends a sentence
	surplus      int           // negative if the brackets leave many phrases unmarked that they mark elsewhere
	complete     bool          // the brackets mark every phrase, so what they leave out is none
}

// The search for patterns is bounded in their number, and in the pieces that it looks at in all.
// What it leaves branches to the right.
const (
	maxPatterns = 48
	maxWork     = 60_000
)

// chunk gives each form a tree.
func (n *network) chunk(marks []Marked) *chunker {
	c := &chunker{network: n, nodeIDs: map[string]tree{}, listed: map[item]bool{}}
	c.begin(marks)
	c.unify()
	c.survey().findNouns()
	for work := 0; len(c.patterns) < maxPatterns && work < maxWork; {
		p, found := c.bracketed(false)
		c.complete = c.complete && (found || c.surplus >= 0)
		if !found && !n.formal {
			p, found = c.survey().likeliest()
		}
		if !found {
			p, found = c.bracketed(true)
		}
		if !found {
			break
		}
		if p.result == border {
			p.result = c.newCategory(role{phrasal: true})
		}
		c.patterns = append(c.patterns, p)
		for _, l := range c.lines {
			for c.reduce(l) {
			}
			work += len(l.pieces)
		}
		c.unify()
	}
	c.finishLines()
	return c
}

func (c *chunker) begin(marks []Marked) {
	c.categorise(c.network)
	byHead := make([][]*line, len(c.heads))
	for _, h := range c.reachable() {
		for _, f := range c.heads[h].forms {
			l := &line{head: h}
			for at, x := range f {
				l.pieces = append(l.pieces, piece{c.node(node{item: x}), c.of(x), at, at + 1, c.isStar(x), c.isWord(x)})
			}
			c.lines, byHead[h] = append(c.lines, l), append(byHead[h], l)
		}
	}
	for _, in := range c.instances(marks) {
		l, m := byHead[in.head][in.form], c.mark(in)
		l.markings = append(l.markings, m)
		for at, x := range c.heads[in.head].forms[in.form] {
			if c.isStar(x) && in.repeats[at] > 1 && m.vote(l.pieces[at:at+1]) == bracketed {
				c.listed[x] = true
			}
		}
	}
	c.complete = isComplete(marks)
}

// isWord reports whether an item is a slot, or a head that only adds modifiers to one.
func (n *network) isWord(x item) bool {
	if x.isSlot() || n.isStar(x) {
		return x.isSlot()
	}
	forms := n.heads[x].forms
	return slices.ContainsFunc(forms, func(f form) bool {
		core := n.skeleton(f)
		return len(core) == 1 && core[0].isSlot() && !slices.ContainsFunc(forms, func(other form) bool { return !slices.Contains(other, core[0]) })
	})
}

func (c *chunker) node(x node) tree {
	k := key(append([]tree{tree(x.item)}, x.children...))
	t, known := c.nodeIDs[k]
	if !known {
		t = tree(len(c.nodes))
		c.nodes, c.nodeIDs[k] = append(c.nodes, x), t
	}
	return t
}

// reduce applies the first pattern that fits a line, and reports whether one did.
func (c *chunker) reduce(l *line) bool {
	for _, p := range c.patterns {
		for from := 0; from+len(p.parts) <= len(l.pieces); from++ {
			if to := from + len(p.parts); c.fits(p.parts, l.pieces[from:to]) && l.allows(from, to) {
				c.join(l, from, to, p.result)
				return true
			}
		}
	}
	return false
}

func (c *chunker) fits(parts []category, run []piece) bool {
	for i, p := range run {
		if c.find(p.category) != c.find(parts[i]) {
			return false
		}
	}
	return slices.ContainsFunc(run, isSolid)
}

// join makes one piece of a run. A host keeps its category when a star joins it.
func (c *chunker) join(l *line, from, to int, result category) {
	run := l.pieces[from:to]
	if len(run) < 2 {
		return
	}
	joined := piece{category: result, from: run[0].from, to: run[len(run)-1].to}
	var children []tree
	for i, p := range run {
		if children = append(children, p.tree); len(run) == 2 && (p.star || !run[1-i].star && c.find(run[1-i].category) == c.find(result)) {
			joined.category, joined.lexical = run[1-i].category, run[1-i].lexical
		}
	}
	joined.tree = c.node(node{children: children})
	l.pieces = slices.Replace(l.pieces, from, to, joined)
}
