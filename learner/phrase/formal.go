package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/internal/scc"
	"emile.example/emile-playground/learner/words"
)

// fewWords is the most words of a language that is formal whatever its rules.
const fewWords = 4

// isFormal reports whether the language has very few words, or nests between keywords, as in
// "( E )". It has no nouns and verbs to look for.
func (n *network) isFormal() bool {
	_, component := scc.Find(n.successors())
	closes := map[words.Word]bool{} // whether a word only ever stands after an opening keyword
	var closers []words.Word
	for h := range n.heads {
		opened := n.opens(item(h))
		for _, f := range n.heads[h].forms {
			nests := false
			for at, x := range f {
				if !x.isSlot() {
					nests = nests || component[x] == component[h] && (opened || slices.ContainsFunc(f[:at], n.isFixed))
					continue
				}
				closing := n.isFixed(x) && (opened || slices.ContainsFunc(f[:at], n.isFixed))
				for _, w := range n.slots[^x] {
					always, seen := closes[w]
					closes[w] = closing && (always || !seen)
				}
				if nests && at == len(f)-1 {
					closers = append(closers, n.slots[^x][0])
				}
			}
		}
	}
	return len(closes) <= fewWords || slices.ContainsFunc(closers, func(w words.Word) bool { return closes[w] })
}

// opens reports whether a head is only used after a keyword that begins a form, as X is in "( X".
func (n *network) opens(h item) bool {
	return h != start && len(n.heads[h].forms) > 0 &&
		!slices.ContainsFunc(n.uses(h), func(s site) bool { return s.at != 1 || !n.isFixed(n.formAt(s)[0]) })
}

// isClause reports whether only words join a head to other sentences, as in "please X" and "X and S".
// A word that merely follows it more often belongs to its predicate.
func (n *network) isClause(h item) bool {
	uses := n.uses(h)
	return slices.ContainsFunc(uses, func(s site) bool { return s.at > 0 || n.formAt(s).last() == start }) &&
		!slices.ContainsFunc(uses, func(s site) bool {
			return slices.ContainsFunc(n.formAt(s), func(x item) bool { return !x.isSlot() && x != h && x != start })
		})
}

// isPlainlyPhrase reports whether a head is a phrase whatever tests might say: a clause or, in a
// formal language, one that is used again or between keywords.
func (n *network) isPlainlyPhrase(h item) bool {
	if !n.formal {
		return n.sentential[h]
	}
	uses := n.uses(h)
	if len(uses) != 1 {
		return slices.ContainsFunc(n.heads[h].forms, func(f form) bool { return len(f) > 1 })
	}
	f, at := n.formAt(uses[0]), uses[0].at
	return at > 0 && at+1 < len(f) && n.isFixed(f[at-1]) && n.isFixed(f[at+1])
}

func (n *network) isSentence(h item) bool { return h == start || n.sentential[h] }

// isCommands reports whether a language is formal after all: its verbs come first, most forms have
// one particular verb, and there are no modifiers to repeat.
func (c *chunker) isCommands() bool {
	balance := 0
	for _, l := range c.lines {
		if x := c.nodes[l.items[0].tree].item; x.isSlot() && c.isSentence(l.head) {
			balance += 2*one(c.isFixed(x)) - 1
		}
	}
	return c.tagger.order == verbFirst && balance > 0 && !slices.ContainsFunc(c.heads, func(h head) bool { return h.star })
}
