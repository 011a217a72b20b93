package phrase

import (
	"math"
	"slices"
)

// finishLines makes one tree of each line, with the phrases that its own brackets still ask for.
func (c *chunker) finishLines() {
	flat := c.formal || c.complete && c.markedFlat() || c.isVerbFirst()
	for _, l := range c.lines {
		for from, to, found := l.leastBracket(); found; from, to, found = l.leastBracket() {
			c.finish(l, from, to, flat)
		}
		c.finish(l, 0, len(l.pieces), flat || c.heads[l.head].chain || c.isCompound(l) || c.isUnanalysed(l))
	}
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
	trailing := c.trailing(l.pieces[from:to], !flat && c.isSentence(l.head))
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

// trailing counts the stars and endings that close a run. They join the predicate once it is whole.
func (c *chunker) trailing(run []piece, endings bool) (count int) {
	for at := len(run) - 1; at > 0 && (run[at].star || endings && at > 1 && isSolid(run[at-1]) && c.isEnding(run[at].category, run[at-1].category)); at-- {
		count++
	}
	return count
}

// isUnanalysed reports whether a line is a sentence of which nothing is known but its words.
func (c *chunker) isUnanalysed(l *line) bool {
	return l.head == start && !slices.ContainsFunc(l.pieces, func(p piece) bool { return !c.isKeyword(p, math.Inf(1)) })
}

// isKeyword reports whether a piece is one particular word, of at most so many letters.
func (c *chunker) isKeyword(p piece, letters float64) bool {
	x := c.nodes[p.tree]
	return x.children == nil && c.isFixed(x.item) && c.roleOf(x.item).letters <= letters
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
