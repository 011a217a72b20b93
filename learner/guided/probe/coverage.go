package probe

import (
	"maps"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A claim is a pair of links or of words that occur together.
type claim uint64

const (
	nested claim = iota << 62 // a link directly below another
	side                      // two links of one rule: this is what catches agreement
	next                      // two adjacent words
)

func pair(kind claim, a, b int) claim { return kind | claim(a)<<31 | claim(b) }

// Coverage holds the claims of a grammar that accepted sentences have borne out.
type Coverage struct {
	*Layout
	atStake []bool // by link: claims about it are worth a question
	linked  []int  // by link: how many sentences show it
	needed  []bool
	paired  map[claim]struct{}
}

// NewCoverage starts with nothing shown. At stake are the links that an earlier grammar lacks,
// or all of them if there is none.
func NewCoverage(l, earlier *Layout) *Coverage {
	c := &Coverage{Layout: l, atStake: make([]bool, len(l.links)), linked: make([]int, len(l.links)), needed: make([]bool, len(l.rules)), paired: map[claim]struct{}{}}
	var old []uint64
	if earlier != nil {
		old = earlier.fingerprints()
		slices.Sort(old)
	}
	for k, print := range l.fingerprints() {
		_, found := slices.BinarySearch(old, print)
		c.atStake[k] = !found && !l.rotates(k)
	}
	return c
}

// fingerprints tell links apart across grammars, whose types are numbered differently.
// A type is known by its shortest expression.
func (l *Layout) fingerprints() []uint64 {
	mix := func(hash uint64, n int) uint64 { return (hash<<5 ^ hash>>29 ^ uint64(n)) * 0x9e3779b97f4a7c15 }
	ofRule := make([]uint64, len(l.rules))
	var expression draft.Form
	for i, r := range l.g.Rules {
		for at, s := range r.Right {
			expression = l.Yield(expression[:0], r.Right[at:at+1])
			for _, w := range expression {
				ofRule[i] = mix(ofRule[i], int(w))
			}
			ofRule[i] = mix(ofRule[i], int(max(-1, min(s, 0))))
		}
	}
	prints := make([]uint64, len(l.links))
	for k, link := range l.links {
		s := l.slots[link.slot]
		prints[k] = mix(ofRule[s.rule], s.at+1) + ofRule[link.rule]
	}
	return prints
}

// Clone returns an independent copy.
func (c *Coverage) Clone() *Coverage {
	return &Coverage{c.Layout, c.atStake, slices.Clone(c.linked), slices.Clone(c.needed), maps.Clone(c.paired)}
}

// Show records what an accepted sentence bears out, and reports whether the grammar derives it.
// Where it parses in two ways it shows neither.
func (c *Coverage) Show(chart *draft.Chart, sentence draft.Form) bool {
	if !chart.Accepts(c.g, sentence) {
		return false
	}
	var room [32]node
	tree := c.parse(chart, room[:0], len(sentence))
	c.Cover(Probe{Sentence: sentence, tree: tree})
	return true
}

// Cover records the claims of a probe, so that it is not chosen again.
func (c *Coverage) Cover(p Probe) {
	for at, n := range p.tree {
		if n.unsure {
			continue
		}
		c.linked[n.link]++
		c.needed[c.links[n.link].rule] = true
		for k := range c.claims(p.tree, at) {
			c.paired[k] = struct{}{}
			c.paired[c.outline(k)] = struct{}{}
		}
	}
	for at := range len(p.Sentence) + 1 {
		c.paired[adjacent(p.Sentence, at)] = struct{}{}
	}
}

// claims yields the pairs that a node makes with its parent and its elder siblings.
func (l *Layout) claims(tree []node, at int) func(yield func(claim) bool) {
	return func(yield func(claim) bool) {
		n := tree[at]
		if n.parent >= 0 && !tree[n.parent].unsure && !yield(pair(nested, tree[n.parent].link, n.link)) {
			return
		}
		for _, elder := range tree[n.eldest:at] {
			if !elder.unsure && !yield(pair(side, elder.link, n.link)) {
				return
			}
		}
	}
}

// outline is a pair of links without regard to which word of a type fills them.
func (l *Layout) outline(p claim) claim {
	a, b := p.links()
	return pair(p&(3<<62)|1<<61, l.links[a].like, l.links[b].like)
}

func (p claim) links() (a, b int) { return int(p >> 31 & (1<<30 - 1)), int(p & (1<<31 - 1)) }

// adjacent is the claim that the words on both sides of a position can meet.
func adjacent(sentence draft.Form, at int) claim {
	var left, right int
	if at > 0 {
		left = -int(sentence[at-1])
	}
	if at < len(sentence) {
		right = -int(sentence[at])
	}
	return pair(next, left, right)
}

// Unproven lists the rules that no sentence is known to need, other than unit rules.
func (c *Coverage) Unproven() (rules []int) {
	for i, r := range c.g.Rules {
		if !draft.IsUnit(r) && !c.needed[i] {
			rules = append(rules, i)
		}
	}
	return rules
}
