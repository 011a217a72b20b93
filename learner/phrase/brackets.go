package phrase

import "slices"

const maxRounds = 96

// followBrackets adopts the patterns that the brackets show, innermost first. Guesses supply the
// phrases that the brackets leave unmarked.
func (c *chunker) followBrackets() {
	for _, l := range c.marked {
		for _, g := range l.guesses {
			for _, m := range l.markings {
				v := m.vote(l.items[g.from:g.to])
				c.support[g.rule] += one(v == bracketed) - one(v == unmarked)
			}
		}
	}
	for range maxRounds {
		c.unify()
		p, found := c.bracketed(false)
		c.complete = c.complete && (found || c.surplus >= 0)
		if !found && slices.ContainsFunc(c.marked, (*line).hasBracketLeft) && c.joinGuesses(nil) {
			c.reduceAll()
			continue
		}
		if !found {
			p, found = c.bracketed(true)
		}
		if !found {
			break
		}
		for c.joinGuesses(p.parts) {
		}
		p.result = c.newCategory()
		c.patterns = append(c.patterns, p)
		c.reduceAll()
	}
	if c.complete {
		c.guess() // around what the patterns have joined
	}
	for c.joinGuesses(nil) {
		c.reduceAll()
	}
}

// bracketed returns the pattern that brackets ask for with the least said against it, if any.
// Of equals, the one with fewest words is likelier to be inside the other. A long bracket may have
// unmarked phrases inside, so it waits to be taken lastly unless the brackets are complete.
func (c *chunker) bracketed(lastly bool) (best pattern, found bool) {
	var bestVotes [forbidden + 1]int
	seen, most := map[string]bool{}, 0.0
	for _, l := range c.marked {
		for _, m := range l.markings {
			for _, b := range m.brackets {
				from, to, ok := l.run(m, b)
				if !ok || to-from > 2 && !lastly && (m.partial || !c.complete) || !l.allows(from, to) || c.holdsBracket(l, m, from, to) {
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
	for _, l := range c.marked {
		for from := 0; from+len(parts) <= len(l.pieces); from++ {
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

// Thorough guesses whether the brackets are meant to mark every phrase. Then there is one for
// about every third word, or they are in several examples and all those of more than mean length.
func Thorough(marks []Marked) bool {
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
	return brackets > 2 && 3*brackets >= length-2*len(marks) || bracketed > 2 && (longestBare-2)*len(marks) <= length
}
