package probe

import (
	"math/rand/v2"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A drawer builds sentences around a chosen link, and fills the other slots greedily
// with what has not been shown.
type drawer struct {
	*Coverage
	random   *rand.Rand
	cautious bool
	path     []int // the links from the chosen one up to the root
	spare    int   // words that may be added to the shortest completion
	tree     []node
	sentence draft.Form
	focus    int // the node of the chosen link
}

// draw builds a sentence of at most length words that has a link. The link must fit.
func (d *drawer) draw(k, length int) {
	d.climb(k, length)
	d.tree, d.sentence = d.tree[:0], d.sentence[:0]
	d.expand(d.root(), -1, len(d.path)-1)
}

// climb chooses a way from a link up to the root.
func (d *drawer) climb(k, length int) {
	d.path = append(d.path[:0], k)
	used := d.inside[d.links[k].rule]
	for {
		s := d.links[k].slot
		used += d.beside(s)
		if d.slots[s].rule == d.root() {
			d.spare = length - used
			return
		}
		below, best := k, -endless
		for _, above := range d.fills[d.slots[s].rule] {
			around := d.around(d.links[above].slot)
			if used+around > length {
				continue
			}
			if score := d.appeal(above, d.linkWorth(above)+d.pairWorth(pair(nested, above, below))) - around; score > best {
				k, best = above, score
			}
		}
		d.path = append(d.path, k)
	}
}

func (d *drawer) appeal(k, worth int) int {
	if d.cautious && d.linked[k] == 0 {
		worth = -Major
	}
	return worth + d.random.IntN(Tune[0])
}

// expand writes out a rule. If step is not negative, path[step] fills one of its slots.
func (d *drawer) expand(rule, parent, step int) {
	eldest, onPath := len(d.tree), -1
	for _, s := range d.slotsOf[rule] {
		d.tree = append(d.tree, node{parent: parent, eldest: eldest})
		if at := len(d.tree) - 1; step >= 0 && d.links[d.path[step]].slot == s {
			d.tree[at].link, onPath = d.path[step], at
		} else {
			d.choose(s, at)
		}
	}
	if step == 0 {
		d.focus = onPath
	}
	at := eldest
	for _, s := range d.rules[rule].Right {
		if s.IsWord() {
			d.sentence = append(d.sentence, s)
			continue
		}
		below := -1
		if at == onPath {
			below = step - 1
		}
		d.tree[at].from = len(d.sentence)
		d.expand(d.links[d.tree[at].link].rule, at, below)
		d.tree[at].to = len(d.sentence)
		at++
	}
}

// maxChoices bounds the rules weighed for one slot, as a type may list hundreds of words.
const maxChoices = 12

// choose fills the slot of the newest node.
func (d *drawer) choose(s, at int) {
	filler := d.slots[s].filler
	choices := d.choices[filler]
	best, chosen, weighed, offset := -endless, 0, 0, d.random.IntN(len(choices))
	for i := 0; i < len(choices) && weighed < maxChoices; i++ {
		k := d.slots[s].firstLink + (i+offset)%len(choices)
		extra := d.inside[d.links[k].rule] - d.least[filler]
		if extra > d.spare {
			continue
		}
		d.tree[at].link, weighed = k, weighed+1
		if score := d.appeal(k, d.weigh(worth{}, d.tree, at).total()) - extra; score > best {
			best, chosen = score, k
		}
	}
	d.tree[at].link = chosen
	d.spare -= d.inside[d.links[chosen].rule] - d.least[filler]
}

// What a claim not yet shown is worth. Minor claims alone never add up to a major one.
const (
	Major = 24
	Minor = 4
)

// Tune is temporary.
var Tune = [...]int{10, 4, 2, 24, 16, 1, 0, 0, 0, 0, 0}

func (c *Coverage) linkWorth(k int) int {
	if c.linked[k] == 0 && c.atStake[k] {
		return Major
	}
	return 0
}

func (c *Coverage) pairWorth(p claim) int {
	a, b := p.links()
	if !c.atStake[a] && !c.atStake[b] {
		return 0
	}
	if _, shown := c.paired[p]; shown {
		return 0
	}
	first, second := c.slots[c.links[a].slot], c.slots[c.links[b].slot]
	long := func(k int) bool { return len(c.rules[c.links[k].rule].Right) > 1 }
	var major bool
	if p&side == 0 {
		major = long(b) && (second.at == 0 || second.at == len(c.rules[second.rule].Right)-1)
	} else {
		switch Tune[5] {
		case 0:
			major = second.at == first.at+1
		case 1:
			major = true
		case 2:
			if second.at == first.at+1 {
				return Major
			}
		}
	}
	if _, shown := c.paired[c.outline(p)]; major && !shown {
		return Major
	}
	return Minor
}

// worth adds up the claims of a tree that are at stake and not yet shown.
type worth struct{ major, minor int }

func (w *worth) add(n int) {
	if n == Major {
		w.major += n
	} else {
		w.minor += n
	}
}

func (w worth) total() int { return w.major + min(w.minor, Major-1) }

// weigh adds the claims that a node adds to those before it.
func (c *Coverage) weigh(w worth, tree []node, at int) worth {
	if !slices.ContainsFunc(tree[:at], func(n node) bool { return n.link == tree[at].link }) {
		w.add(c.linkWorth(tree[at].link))
	}
	for p := range c.claims(tree, at) {
		w.add(c.pairWorth(p))
	}
	return w
}
