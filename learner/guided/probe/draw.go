package probe

import (
	"math/rand/v2"

	"emile.example/emile-playground/learner/guided/draft"
)

// A target is a link for a sentence to have, perhaps with one above it, and one beside the upper of them.
type target struct{ link, above, beside int }

// none stands for a link that a target leaves free.
const none = -1

// maxChoices bounds the rules weighed for one slot, as a type may list hundreds of words.
const maxChoices = 12

// maxNoise is how much chance adds to the appeal of a link: as much as the smallest risks.
const maxNoise = 60

// A drawer builds a sentence around a target, and fills the other slots greedily.
type drawer struct {
	*Layout
	random *rand.Rand
	// appeal, if not nil, says how welcome the link of a tree's last node is.
	appeal func(tree []node) int

	target
	path     []int // the links from the target's up to the root
	spare    int   // words that may be added to the shortest completion
	tree     []node
	sentence draft.Form
	focus    int // the node of the target's link
}

func newDrawer(l *Layout, seed uint64) *drawer {
	return &drawer{Layout: l, random: rand.New(rand.NewPCG(seed, 0))}
}

// extra is how many more words a link needs than the shortest of its slot.
func (l *Layout) extra(k int) int {
	if k == none {
		return 0
	}
	return l.inside[l.links[k].rule] - l.least[l.slots[l.links[k].slot].filler]
}

// shortest is the length of the shortest sentence that meets a target.
func (l *Layout) shortest(t target) int {
	top, more := t.link, l.extra(t.beside)
	if t.above != none {
		top, more = t.above, more+l.extra(t.link)
	}
	return l.around(l.links[top].slot) + l.inside[l.links[top].rule] + more
}

// draw builds a sentence of at most length words, which must be enough for the target.
func (d *drawer) draw(t target, length int) {
	d.target = t
	d.climb(length)
	d.tree, d.sentence = d.tree[:0], d.sentence[:0]
	d.expand(d.root(), -1, len(d.path)-1)
}

// climb chooses a way from the target up to the root.
func (d *drawer) climb(length int) {
	k := d.link
	d.path = append(d.path[:0], k)
	used := d.inside[d.links[k].rule] + d.extra(d.target.beside)
	for {
		s := d.links[k].slot
		if used += d.Layout.beside(s); d.slots[s].rule == d.root() {
			d.spare = length - used
			return
		}
		below, best := k, -endless
		for _, above := range d.fills[d.slots[s].rule] {
			around := d.around(d.links[above].slot)
			if used+around > length || len(d.path) == 1 && d.above != none && above != d.above {
				continue
			}
			d.tree = append(d.tree[:0], node{link: above, parent: -1}, node{link: below, eldest: 1})
			if score := d.weigh(d.tree[:1]) + d.weigh(d.tree); score > best {
				k, best = above, score
			}
		}
		d.path = append(d.path, k)
	}
}

func (d *drawer) weigh(tree []node) int {
	noise := d.random.IntN(maxNoise)
	if d.appeal == nil {
		return noise
	}
	return d.appeal(tree) + noise
}

// expand writes out a rule. If step is not negative, path[step] fills one of its slots.
func (d *drawer) expand(rule, parent, step int) {
	eldest, onPath := len(d.tree), -1
	for _, s := range d.slotsOf[rule] {
		d.tree = append(d.tree, node{parent: parent, eldest: eldest})
		switch at := len(d.tree) - 1; {
		case step >= 0 && d.links[d.path[step]].slot == s:
			d.tree[at].link, onPath = d.path[step], at
		case step == min(1, d.above-none) && d.target.beside != none && d.links[d.target.beside].slot == s:
			d.tree[at].link = d.target.beside
		default:
			d.choose(s)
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

// choose fills the slot of the newest node.
func (d *drawer) choose(s int) {
	n, count := &d.tree[len(d.tree)-1], len(d.choices[d.slots[s].filler])
	best, chosen, weighed, offset := -endless, 0, 0, d.random.IntN(count)
	for i := 0; i < count && weighed < maxChoices; i++ {
		n.link = d.slots[s].firstLink + (i+offset)%count
		if d.extra(n.link) > d.spare {
			continue
		}
		weighed++
		if score := d.weigh(d.tree); score > best {
			best, chosen = score, n.link
		}
	}
	n.link = chosen
	d.spare -= d.extra(chosen)
}
