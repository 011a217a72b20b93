package phrase

import (
	"slices"
	"unicode/utf8"
)

// A guess is a run of a line's items that the universal grammar takes for a phrase.
type guess struct {
	from, to int
	rule
}

// guess gives each line the guesses that do not cross its pieces or its brackets.
func (c *chunker) guess() {
	if c.tagger == nil {
		return
	}
	bare := 0
	for _, l := range c.lines {
		bare += one(c.isBare(l))
	}
	for _, l := range c.lines {
		// Joined sentences are sisters. Where most are bare, nothing has been learned yet.
		if len(l.items) > maxItems || l.head == start && c.heads[start].chain || 2*bare > len(c.lines) && c.isBare(l) {
			continue
		}
		all := c.tagger.guess(l)
		if n := len(all); n > 0 && all[n-1].parent == possessed {
			l.attachment = nearestFirst
		} else if n > 0 && all[n-1].parent.isSpliced() {
			l.attachment = asSisters
		}
		l.guesses = slices.DeleteFunc(slices.Clone(all), func(g guess) bool { return g.parent.isSpliced() || c.followsAuxiliary(l, g, all) })
	}
}

// isBare reports whether a line is a sentence of which nothing is known but its words.
func (c *chunker) isBare(l *line) bool {
	return l.head == start && !slices.ContainsFunc(l.items, func(p piece) bool { return !c.isFixed(c.nodes[p.tree].item) })
}

// shortWord is about the most letters in a function word.
const shortWord = 3

// followsAuxiliary reports whether a guess opens with the "not" of "does not" or "is not": one short
// word that is a sister of the verb before it.
func (c *chunker) followsAuxiliary(l *line, g guess, all []guess) bool {
	x := c.nodes[l.items[g.from].tree].item
	return (g.left == auxiliary || g.left == degree) && c.isFixed(x) && utf8.RuneCountInString(c.words.Name(c.slots[^x][0])) <= shortWord &&
		slices.ContainsFunc(all, func(o guess) bool {
			return o.from == g.from-1 && o.to == g.to && (o.left == auxiliary || o.left == verb) && isSolid(l.items[o.from])
		})
}

// joinGuesses joins the guessed pairs of pieces that the brackets admit, and reports whether there
// were any. Given the parts of a pattern, it joins only those that the pattern could cross.
func (c *chunker) joinGuesses(pattern []category) bool {
	var joins []func() // all are judged before any is made
	for _, l := range c.lines {
		for _, g := range l.guesses {
			from, to, found := l.over(g)
			if !found || to-from != 2 || len(l.pieces) == 2 {
				continue
			}
			parts := c.categoriesOf(l.pieces[from:to])
			if (pattern == nil || (parts[1] == pattern[0] || parts[0] == pattern[len(pattern)-1]) && !slices.Equal(parts, pattern)) && c.admits(parts, g) {
				joins = append(joins, func() { c.joinGuess(l, g) })
			}
		}
	}
	for _, join := range joins {
		join()
	}
	return joins != nil
}

func (c *chunker) joinGuess(l *line, g guess) {
	from, to, _ := l.over(g)
	if c.ofTag[g.parent] == border {
		c.ofTag[g.parent] = c.newCategory()
	}
	result := c.ofTag[g.parent]
	if to-from == 2 && (g.parent == g.left || g.parent == g.right) {
		result = l.pieces[from+one(g.parent == g.right)].category // a modifier keeps its host's
	}
	c.join(l, from, to, result)
}

// admits reports whether the brackets are not against a guess. Where they say nothing of its parts,
// what they say of its rule counts.
func (c *chunker) admits(parts []category, g guess) bool {
	votes := c.poll(parts)
	if against := votes[unmarked] + votes[forbidden]; against+votes[bracketed] > 0 {
		return against <= votes[bracketed]
	}
	return !c.complete || c.support[g.rule] >= 0
}
