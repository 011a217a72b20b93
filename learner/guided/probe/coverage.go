package probe

import (
	"iter"
	"maps"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A relation is a way in which two links occur together.
type relation int

const (
	nested  relation = iota // a link directly below another
	side                    // two links of one rule: this is what catches agreement
	distant                 // a link, and one beside its parent
	relations
)

// Coverage holds the claims of a grammar that accepted sentences have borne out.
type Coverage struct {
	*Layout
	class  []int           // by link: for a word, a number that it shares with its type's other words in that slot; else itself
	shown  []int           // by link or class: in how many sentences
	paired [][]uint64      // by link or class: a bit for each link or class and relation shown with it, or nil
	met    map[uint64]bool // the pairs of adjacent words that have been shown
}

// NewCoverage starts with nothing shown.
func NewCoverage(l *Layout) *Coverage {
	c, n := &Coverage{Layout: l, class: make([]int, len(l.links)), met: map[uint64]bool{}}, len(l.links)
	for _, s := range l.slots {
		last := none
		for i, rule := range l.choices[s.filler] {
			k := s.firstLink + i
			if c.class[k] = k; len(l.rules[rule].Right) > 1 {
				continue
			}
			if last == none || l.rules[last].Left != l.rules[rule].Left {
				n++
			}
			c.class[k], last = n-1, rule
		}
	}
	c.shown, c.paired = make([]int, n), make([][]uint64, n)
	return c
}

// Clone returns an independent copy.
func (c *Coverage) Clone() *Coverage {
	paired := make([][]uint64, len(c.paired))
	for k, set := range c.paired {
		paired[k] = slices.Clone(set)
	}
	return &Coverage{c.Layout, c.class, slices.Clone(c.shown), paired, maps.Clone(c.met)}
}

// Show records what an accepted sentence bears out, if the grammar derives it.
func (c *Coverage) Show(chart *draft.Chart, sentence draft.Form) {
	if !chart.Parses(c.g, sentence) {
		return
	}
	var room [32]node
	tree := c.parse(chart, room[:0], len(sentence))
	for at, n := range tree {
		if n.unsure {
			continue
		}
		if c.shown[n.link]++; c.shown[n.link] == 1 && c.class[n.link] != n.link {
			c.shown[c.class[n.link]]++
		}
		for kind, other := range relatives(tree[:at+1]) {
			c.note(kind, other, n.link)
			c.note(kind, c.class[other], n.link)
			c.note(kind, other, c.class[n.link])
			c.note(kind, c.class[other], c.class[n.link])
		}
	}
	for at := range len(sentence) + 1 {
		c.met[neighbours(sentence, at)] = true
	}
}

func (c *Coverage) note(kind relation, a, b int) {
	if c.paired[b] == nil {
		c.paired[b] = make([]uint64, len(c.paired)*int(relations)/64+1)
	}
	bit := a*int(relations) + int(kind)
	c.paired[b][bit/64] |= 1 << (bit % 64)
}

func (c *Coverage) has(kind relation, a, b int) bool {
	bit := a*int(relations) + int(kind)
	return c.paired[b] != nil && c.paired[b][bit/64]>>(bit%64)&1 != 0
}

// relatives yields the links with which a tree's last node makes a pair.
func relatives(tree []node) iter.Seq2[relation, int] {
	return func(yield func(relation, int) bool) {
		last := len(tree) - 1
		n := tree[last]
		for _, elder := range tree[n.eldest:last] {
			if !elder.unsure && !yield(side, elder.link) {
				return
			}
		}
		if n.parent < 0 {
			return
		}
		parent := tree[n.parent]
		for at := parent.eldest; at < n.eldest && tree[at].parent == parent.parent; at++ {
			kind := distant
			if at == n.parent {
				kind = nested
			}
			if !tree[at].unsure && !yield(kind, tree[at].link) {
				return
			}
		}
	}
}

// neighbours packs the words on both sides of a position. Beyond the ends stands 0.
func neighbours(sentence draft.Form, at int) (both uint64) {
	if at > 0 {
		both = uint64(-sentence[at-1]) << 32
	}
	if at < len(sentence) {
		both |= uint64(-sentence[at])
	}
	return both
}

// Strangeness counts the adjacent words of a sentence that no shown sentence has side by side.
func (c *Coverage) Strangeness(sentence draft.Form) (count int) {
	for at := range len(sentence) + 1 {
		if !c.met[neighbours(sentence, at)] {
			count++
		}
	}
	return count
}

// Unproven lists the rules that no shown sentence is known to need, other than unit rules.
func (c *Coverage) Unproven() (rules []int) {
	for i, r := range c.g.Rules {
		if !draft.IsUnit(r) && !slices.ContainsFunc(c.fills[i], func(k int) bool { return c.shown[k] > 0 }) {
			rules = append(rules, i)
		}
	}
	return rules
}
