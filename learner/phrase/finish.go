package phrase

import "slices"

// finishLine makes one tree of a line, with the phrases that its own brackets still ask for, and the guesses.
func (c *chunker) finishLine(l *line) {
	for from, to, found := l.leastBracket(); found; from, to, found = l.leastBracket() {
		c.finish(l, from, to)
	}
	for _, g := range l.guesses {
		if from, to, found := l.over(g); found && c.admits(c.categoriesOf(l.pieces[from:to]), g) {
			c.joinGuess(l, g)
		}
	}
	c.finish(l, 0, len(l.pieces))
	for _, m := range l.markings {
		if m.attachment != asSisters || c.complete && !m.partial {
			l.attachment = m.attachment
		}
	}
}

// finish makes a flat phrase of a run. Stars join what follows them or, at an edge, the whole.
func (c *chunker) finish(l *line, from, to int) {
	after := len(l.pieces) - to
	end := func() int { return len(l.pieces) - after }
	join := func(i, k int) {
		if l.allows(i, k) && slices.ContainsFunc(l.pieces[i:k], isSolid) {
			c.join(l, i, k, l.pieces[i].category)
		}
	}
	first, trailing := from, 0
	for l.pieces[first].star && first < to-1 {
		first++
	}
	for to-trailing-1 > from && l.pieces[to-trailing-1].star {
		trailing++
	}
	for at := end() - trailing - 2; at >= first; at-- {
		if l.pieces[at].star {
			join(at, at+2)
		}
	}
	if trailing > 0 || first > from {
		join(first, end()-trailing)
	}
	for ; trailing > 0; trailing-- {
		join(end()-trailing-1, end()-trailing+1)
	}
	for ; first > from; first-- {
		join(first-1, first+1)
	}
	c.join(l, from, end(), l.pieces[from].category)
}
