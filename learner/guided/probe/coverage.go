package probe

import (
	"maps"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A node is one use of a rule in a tree. A node's children are consecutive.
type node struct {
	link     int
	parent   int // -1 at the top
	eldest   int // the first of its siblings, which may be itself
	from, to int
	unsure   bool // the same words parse here in another way too
}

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
	paired  map[claim]struct{}
}

// NewCoverage starts with nothing shown. At stake are the links that an earlier grammar lacks,
// or all of them if there is none.
func NewCoverage(l, earlier *Layout) *Coverage {
	c := &Coverage{Layout: l, atStake: make([]bool, len(l.links)), linked: make([]int, len(l.links)), paired: map[claim]struct{}{}}
	var old []uint64
	if earlier != nil {
		old = earlier.fingerprints()
		slices.Sort(old)
	}
	for k, print := range l.fingerprints() {
		_, found := slices.BinarySearch(old, print)
		c.atStake[k] = !found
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
	return &Coverage{c.Layout, c.atStake, slices.Clone(c.linked), maps.Clone(c.paired)}
}

// Show records what an accepted sentence bears out, and reports whether the grammar derives it.
// Where it parses in two ways it shows neither.
func (c *Coverage) Show(chart *draft.Chart, sentence draft.Form) bool {
	if !chart.Accepts(c.g, sentence) {
		return false
	}
	var room [32]node
	c.Cover(Probe{Sentence: sentence, tree: c.parse(chart, room[:0], len(sentence))})
	return true
}

// Cover records the claims of a probe, so that it is not chosen again.
func (c *Coverage) Cover(p Probe) {
	for at, n := range p.tree {
		if !c.sure(p.tree, at) {
			continue
		}
		c.linked[n.link]++
		for k := range c.claims(p.tree, at) {
			c.paired[k] = struct{}{}
		}
	}
	for at := range len(p.Sentence) + 1 {
		c.paired[adjacent(p.Sentence, at)] = struct{}{}
	}
}

func (c *Coverage) sure(tree []node, at int) bool {
	return !tree[at].unsure && (tree[at].parent < 0 || !tree[tree[at].parent].unsure)
}

// claims yields the pairs that a node makes with its parent and its elder siblings.
func (l *Layout) claims(tree []node, at int) func(yield func(claim) bool) {
	return func(yield func(claim) bool) {
		n := tree[at]
		if n.parent >= 0 && !yield(pair(nested, tree[n.parent].link, n.link)) {
			return
		}
		for _, elder := range tree[n.eldest:at] {
			if !elder.unsure && !yield(pair(side, elder.link, n.link)) {
				return
			}
		}
	}
}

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

// parse appends a tree of the sentence in the chart, breadth first.
func (l *Layout) parse(chart *draft.Chart, tree []node, length int) []node {
	var room, spare [16]int
	// Until a node is reached, its link holds its slot.
	tree = append(tree, node{link: l.slotsOf[l.root()][0], parent: -1, to: length})
	for at := 0; at < len(tree); at++ {
		n := &tree[at]
		s, ways, cuts := l.slots[n.link], 0, room[:0]
		for k, rule := range l.choices[s.filler] {
			right := l.rules[rule].Right
			if l.inside[rule] > n.to-n.from || chart.Ends(right[0], n.from) == 0 {
				continue
			}
			found, more := chart.Split(spare[:0], right, n.from, n.to)
			if more > 0 && ways == 0 {
				n.link, cuts = s.firstLink+k, append(append(cuts, n.from), found...)
			}
			ways += more
		}
		n.unsure = ways > 1
		eldest := len(tree)
		for _, child := range l.slotsOf[l.links[n.link].rule] {
			k := l.slots[child].at
			tree = append(tree, node{link: child, parent: at, eldest: eldest, from: cuts[k], to: cuts[k+1]})
		}
	}
	return tree
}

// Support counts, by rule, the sentences whose first tree uses it.
func (l *Layout) Support(chart *draft.Chart, sentences []draft.Form) []int {
	support := make([]int, len(l.rules))
	var tree []node
	for _, sentence := range sentences {
		if chart.Accepts(l.g, sentence) {
			tree = l.parse(chart, tree[:0], len(sentence))
			for _, n := range tree {
				support[l.links[n.link].rule]++
			}
		}
	}
	return support
}
