package phrase

import "slices"

// A tree is the index of a node. Equal trees have the same index.
type tree int32

// A node is an item, or a phrase of two or more trees.
type node struct {
	item     item
	children []tree
}

// A pattern says that pieces of these categories, side by side, are a phrase of another, as brackets show.
type pattern struct {
	parts  []category
	result category
}

// A chunker joins the pieces of all lines into trees, by the patterns of brackets and then by guesses.
type chunker struct {
	*network
	categories
	lines    []*line
	byHead   [][]*line
	marked   []*line // those with markings
	nodes    []node
	nodeIDs  map[string]tree
	patterns []pattern      // the earlier, the more tightly it binds
	listed   map[item]bool  // the stars whose repeats are a phrase together, and not stacked on a host
	tagger   *tagger        // or nil, where no guesses are made
	ofTag    [tags]category // that of the phrases guessed to have it
	support  map[rule]int   // how much more often brackets mark its guesses than not
	surplus  int            // negative if the brackets leave many phrases unmarked that they mark elsewhere
	complete bool           // the brackets mark every phrase, so what they leave out is none
}

// chunk gives each form a tree.
func (n *network) chunk(marks []Marked) *chunker {
	c := &chunker{network: n, nodeIDs: map[string]tree{}, listed: map[item]bool{}, support: map[rule]int{}}
	c.begin(marks)
	if !n.formal {
		if c.tagger = c.tag(); c.isCommands() {
			c.tagger = nil
		}
	}
	c.guess()
	if len(marks) > 0 {
		c.followBrackets()
	}
	for _, l := range c.lines {
		c.finishLine(l)
	}
	return c
}

func (c *chunker) begin(marks []Marked) {
	c.categorise(c.network)
	c.complete = Thorough(marks)
	c.byHead = make([][]*line, len(c.heads))
	for _, h := range c.reachable() {
		for _, f := range c.heads[h].forms {
			l := &line{head: h, category: c.of(h), thorough: c.complete}
			for at, x := range f {
				l.pieces = append(l.pieces, piece{c.node(node{item: x}), c.of(x), at, at + 1, c.isStar(x)})
			}
			l.items = slices.Clone(l.pieces)
			c.lines, c.byHead[h] = append(c.lines, l), append(c.byHead[h], l)
		}
	}
	for _, in := range c.instances(marks) {
		l, m := c.byHead[in.head][in.form], c.mark(in)
		if l.markings = append(l.markings, m); len(l.markings) == 1 {
			c.marked = append(c.marked, l)
		}
		for at, x := range c.heads[in.head].forms[in.form] {
			if c.isStar(x) && in.repeats[at] > 1 && m.vote(l.pieces[at:at+1]) == bracketed {
				c.listed[x] = true
			}
		}
	}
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

func (c *chunker) reduceAll() {
	for _, l := range c.lines {
		for c.reduce(l) {
		}
	}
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
			joined.category = run[1-i].category
		}
	}
	joined.tree = c.node(node{children: children})
	l.pieces = slices.Replace(l.pieces, from, to, joined)
}
