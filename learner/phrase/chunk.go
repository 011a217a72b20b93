package phrase

import (
	"slices"
)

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
	surplus      int           // negative if the brackets leave many phrases unmarked that they mark elsewhere
	complete     bool          // the brackets mark every phrase, so what they leave out is none
}

// maxPatterns bounds the search for patterns. What it leaves branches to the right.
const maxPatterns = 48

// chunk gives each form a tree.
func (n *network) chunk(marks []Marked) *chunker {
	c := &chunker{network: n, nodeIDs: map[string]tree{}, listed: map[item]bool{}}
	c.begin(marks)
	c.unify()
	c.survey().findNouns()
	for range maxPatterns {
		p, found := c.bracketed()
		c.complete = c.complete && (found || c.surplus >= 0)
		if !found && !n.formal {
			p, found = c.survey().likeliest()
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
		}
		c.unify()
	}
	flat := n.formal || c.complete && c.markedFlat() || c.isVerbFirst()
	for _, l := range c.lines {
		for from, to, found := l.leastBracket(); found; from, to, found = l.leastBracket() {
			c.finish(l, from, to, flat)
		}
		c.finish(l, 0, len(l.pieces), flat || n.heads[l.head].chain || c.isCompound(l))
	}
	return c
}

// isVerbFirst reports whether phrases have been found and yet no sentence opens with a noun, a
// phrase or a short word, as in commands or in Welsh. There is then no subject to set apart.
func (c *chunker) isVerbFirst() bool {
	return len(c.patterns) > 0 && !slices.ContainsFunc(c.lines, func(l *line) bool {
		first := l.pieces[slices.IndexFunc(l.pieces, isSolid)]
		r := c.roles[c.find(first.category)]
		return c.isSentence(l.head) && !c.isCompound(l) && (r.noun || !first.lexical && len(l.pieces) > 1 || r.isShort())
	})
}

func (n *network) isSentence(h item) bool { return h == start || n.sentential[h] }

// isCompound reports whether a line joins sentences, which are then sisters.
func (c *chunker) isCompound(l *line) bool {
	first := c.nodes[l.pieces[0].tree]
	return first.children == nil && c.sentential[first.item] && l.head == start
}

func (c *chunker) begin(marks []Marked) {
	c.categorise(c.network)
	byHead := make([][]*line, len(c.heads))
	for _, h := range c.reachable(start) {
		for _, f := range c.heads[h].forms {
			l := &line{head: h}
			for at, x := range f {
				l.pieces = append(l.pieces, piece{c.node(node{item: x}), c.of(x), at, at + 1, c.isStar(x), x.isSlot()})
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

// isComplete guesses whether the brackets are meant to mark every phrase. Then there is one for
// about every third word, or they are in several examples and all those of more than mean length.
func isComplete(marks []Marked) bool {
	marks = slices.DeleteFunc(slices.Clone(marks), func(m Marked) bool { return m.Partial })
	brackets, bracketed, length, longestBare := 0, 0, 0, 0
	for _, m := range marks {
		for _, b := range m.Brackets {
			brackets += one(b.To-b.From > 1)
		}
		if length += len(m.Sentence); len(m.Brackets) > 0 {
			bracketed++
		} else {
			longestBare = max(longestBare, len(m.Sentence))
		}
	}
	return brackets > 0 && 3*brackets >= length-2*len(marks) || bracketed > 2 && (longestBare-2)*len(marks) <= length
}

// markedFlat reports whether some bracketed sentence leaves three pieces side by side.
func (c *chunker) markedFlat() bool {
	return slices.ContainsFunc(c.lines, func(l *line) bool {
		return slices.ContainsFunc(l.markings, func(m marking) bool {
			return !m.partial && len(slices.DeleteFunc(slices.Clone(l.pieces), func(p piece) bool { return !m.present(p) })) > 2
		})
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

// isKeyword reports whether a piece is one particular word, of at most so many letters.
func (c *chunker) isKeyword(p piece, letters float64) bool {
	x := c.nodes[p.tree]
	return x.children == nil && c.isFixed(x.item) && c.roleOf(x.item).letters <= letters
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

// finish makes a tree of a run for which evidence has run out. Unless it is to stay flat it branches
// to the right, as most phrases do in most languages: a subject, then a predicate.
func (c *chunker) finish(l *line, from, to int, flat bool) {
	after := len(l.pieces) - to
	end := func() int { return len(l.pieces) - after }
	join := func(i, k int) {
		if l.allows(i, k) && slices.ContainsFunc(l.pieces[i:k], isSolid) {
			c.join(l, i, k, l.pieces[i].category)
		}
	}
	// Stars at the end modify the predicate, and so wait for it.
	trailing := 0
	for end()-trailing > from && l.pieces[end()-trailing-1].star {
		trailing++
	}
	first := from
	for flat && l.pieces[first].star {
		first++
	}
	if !flat && c.isSentence(l.head) {
		for at := from + slices.IndexFunc(l.pieces[from:end()], isSolid); at > from; at-- {
			join(at-1, at+1)
		}
		first += one(end()-trailing-from > 1)
	}
	for at := end() - trailing - 2; at >= first; at-- {
		// Words that always come together, as "do not" does, are sisters of what follows.
		inRun := at > first && c.isKeyword(l.pieces[at], shortWord) && c.isKeyword(l.pieces[at-1], shortWord+1)
		if l.pieces[at].star {
			join(at, at+2)
		} else if !flat && !inRun {
			join(at, end()-trailing)
		}
	}
	if trailing > 0 || flat && first > from {
		join(first, end()-trailing)
	}
	for ; trailing > 0; trailing-- {
		join(end()-trailing-1, end()-trailing+1)
	}
	for ; flat && first > from; first-- {
		join(first-1, first+1)
	}
	c.join(l, from, end(), l.pieces[from].category)
}

// bracketed returns the pattern that brackets ask for with the least said against it, if any.
// Of equals, the one with fewest words is likelier to be inside the other.
func (c *chunker) bracketed() (best pattern, found bool) {
	var bestVotes [forbidden + 1]int
	seen, most := map[string]bool{}, 0.0
	for _, l := range c.lines {
		for _, m := range l.markings {
			for _, b := range m.brackets {
				from, to, ok := l.run(m, b)
				if !ok || !l.allows(from, to) || c.holdsBracket(l, m, from, to) {
					continue
				}
				parts := c.categoriesOf(l.pieces[from:to])
				if seen[key(parts)] || !c.fits(parts, l.pieces[from:to]) {
					continue
				}
				seen[key(parts)] = true
				votes := c.poll(parts)
				if score := 1 + share(votes[bracketed], votes[bracketed]+votes[unmarked]+votes[forbidden]) - float64(b.To-b.From)/1000; score > most {
					best.parts, bestVotes, most = parts, votes, score
				}
			}
		}
	}
	if len(best.parts) == 2 && !c.formal {
		s := c.survey()
		if first, ok := s.firstStep(s.of(best.parts[0], best.parts[1])); ok && !slices.Equal(first.parts, best.parts) {
			return first, true
		}
	}
	c.surplus += bestVotes[bracketed] - 3*bestVotes[unmarked]
	return best, best.parts != nil
}

// holdsBracket reports whether a run has a smaller phrase or an unused star inside, which come first.
func (c *chunker) holdsBracket(l *line, m marking, from, to int) bool {
	for _, b := range m.brackets {
		if i, k, found := l.run(m, b); found && from <= i && k <= to && k-i < to-from {
			return true
		}
	}
	return slices.ContainsFunc(l.pieces[from:to], func(p piece) bool { return !m.present(p) })
}

// poll counts the votes on the runs that fit a pattern.
func (c *chunker) poll(parts []category) (votes [forbidden + 1]int) {
	for _, l := range c.lines {
		for from := 0; from+len(parts) <= len(l.pieces) && len(l.markings) > 0; from++ {
			if run := l.pieces[from : from+len(parts)]; c.fits(parts, run) {
				for _, m := range l.markings {
					votes[m.vote(run)]++
				}
			}
		}
	}
	if !c.complete {
		votes[unmarked] = 0
	}
	return votes
}
