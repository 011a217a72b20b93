package probe

import (
	"iter"
	"maps"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"emile.example/emile-playground/learner/guided/draft"
)

// A relation is a way in which two links occur together.
type relation uint

const (
	nested   relation = iota // a link directly below another
	side                     // two links of one rule: this is what catches agreement
	distant                  // a link, and one beside its parent
	outlined                 // added to one of those: without regard to which word fills a slot

	relations = 2 * outlined
)

// Coverage holds the claims of a grammar that accepted sentences have borne out.
type Coverage struct {
	*Layout
	atStake []bool           // by link: claims about it are worth a question
	like    []int            // by link: the one that stands for all the old words of its type in its slot
	linked  []bool           // by link: a sentence has shown it
	paired  []*bitset.BitSet // by link: the links and relations shown with it, or nil
	met     map[uint64]bool  // the pairs of adjacent words that have been shown
}

// NewCoverage starts with nothing shown. At stake are the links that an earlier grammar lacks,
// or all of them if there is none.
func NewCoverage(l, earlier *Layout) *Coverage {
	n := len(l.links)
	c := &Coverage{l, make([]bool, n), make([]int, n), make([]bool, n), make([]*bitset.BitSet, n), map[uint64]bool{}}
	var old []uint64
	if earlier != nil {
		old = earlier.fingerprints()
		slices.Sort(old)
	}
	word := none
	for k, print := range l.fingerprints() {
		_, found := slices.BinarySearch(old, print)
		c.atStake[k], c.like[k] = !found && !l.rotates(k), k
		if r := l.rules[l.links[k].rule]; len(r.Right) == 1 {
			if word != none && l.links[word].slot == l.links[k].slot && l.rules[l.links[word].rule].Left == r.Left && c.atStake[word] == c.atStake[k] {
				c.like[k] = word
			}
			word = c.like[k]
		}
	}
	return c
}

// fingerprints tell links apart across grammars, whose types are numbered differently.
// A type is known by its shortest expression.
func (l *Layout) fingerprints() []uint64 {
	mix := func(hash uint64, n int) uint64 { return (hash<<5 ^ hash>>29 ^ uint64(n)) * 0x9e3779b97f4a7c15 }
	ofType, ofRule := make([]uint64, l.g.Types), make([]uint64, len(l.rules))
	var expression draft.Form
	for t := range l.g.NewType() {
		expression = l.Yield(expression[:0], draft.Form{t})
		for _, w := range expression {
			ofType[t] = mix(ofType[t], int(w))
		}
	}
	for i, r := range l.g.Rules {
		for _, s := range r.Right {
			if s.IsWord() {
				ofRule[i] = mix(ofRule[i], int(s))
			} else {
				ofRule[i] = mix(ofRule[i], int(ofType[s]>>33))
			}
		}
	}
	prints := make([]uint64, len(l.links))
	for k, link := range l.links {
		s := l.slots[link.slot]
		prints[k] = mix(mix(ofRule[s.rule], s.at+1), int(ofType[l.rules[s.rule].Left]>>33)) + ofRule[link.rule]
	}
	return prints
}

// Clone returns an independent copy.
func (c *Coverage) Clone() *Coverage {
	paired := make([]*bitset.BitSet, len(c.paired))
	for k, set := range c.paired {
		if set != nil {
			paired[k] = set.Clone()
		}
	}
	return &Coverage{c.Layout, c.atStake, c.like, slices.Clone(c.linked), paired, maps.Clone(c.met)}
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
		c.linked[n.link] = true
		for kind, other := range relatives(tree[:at+1]) {
			c.note(kind, other, n.link)
			c.note(kind+outlined, c.like[other], c.like[n.link])
		}
	}
	for at := range len(sentence) + 1 {
		c.met[neighbours(sentence, at)] = true
	}
}

func (c *Coverage) note(kind relation, a, b int) {
	if c.paired[b] == nil {
		c.paired[b] = bitset.New(uint(len(c.links)) * uint(relations))
	}
	c.paired[b].Set(uint(a)*uint(relations) + uint(kind))
}

func (c *Coverage) has(kind relation, a, b int) bool {
	return c.paired[b] != nil && c.paired[b].Test(uint(a)*uint(relations)+uint(kind))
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

// strangeness counts the adjacent words of a sentence that no shown sentence has side by side.
func (c *Coverage) strangeness(sentence draft.Form) (count int) {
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
		if !draft.IsUnit(r) && !slices.ContainsFunc(c.fills[i], func(k int) bool { return c.linked[k] }) {
			rules = append(rules, i)
		}
	}
	return rules
}

// Unshown yields each slot with the rules that can fill it and have not been shown to.
func (c *Coverage) Unshown(yield func(slot draft.Site, rules []int) bool) {
	for _, s := range c.slots {
		var rules []int
		for k, rule := range c.choices[s.filler] {
			if !c.linked[s.firstLink+k] {
				rules = append(rules, rule)
			}
		}
		if rules != nil && s.rule != c.root() && !yield(draft.Site{Rule: s.rule, From: s.at, To: s.at + 1}, rules) {
			return
		}
	}
}
