package probe

import "slices"

// What a claim is worth while it is at stake and not yet shown.
// Minor claims alone never add up to a major one.
const (
	Major = 24
	Minor = 4
)

func (c *Coverage) linkWorth(k int) int {
	if !c.linked[k] && c.atStake[k] {
		return Major
	}
	return 0
}

// pairWorth takes a pair to be major if no sentence has shown its like with other words either,
// and if its two parts can touch: most mistakes show where one expression meets another.
func (c *Coverage) pairWorth(kind relation, a, b int) int {
	if !c.atStake[a] && !c.atStake[b] || c.has(kind, a, b) {
		return 0
	}
	if c.canBeMajor(kind, b) && !c.has(kind+outlined, c.like[a], c.like[b]) {
		return Major
	}
	return Minor
}

func (c *Coverage) canBeMajor(kind relation, b int) bool {
	if kind != nested {
		return kind == side
	}
	s := c.slots[c.links[b].slot]
	phrase := func(rule int) bool { return len(c.rules[rule].Right) > 1 }
	return (s.at == 0 || s.at == len(c.rules[s.rule].Right)-1) && (phrase(c.links[b].rule) || slices.ContainsFunc(c.choices[s.filler], phrase))
}

// worth adds up claims.
type worth struct{ major, minor int }

func (w *worth) add(n int) {
	if n == Major {
		w.major += n
	} else {
		w.minor += n
	}
}

func (w worth) total() int { return w.major + min(w.minor, Major-1) }

// weigh adds the claims that a tree's last node makes with those before it.
func (c *Coverage) weigh(w worth, tree []node) worth {
	k := tree[len(tree)-1].link
	if more := c.linkWorth(k); more > 0 && !slices.ContainsFunc(tree[:len(tree)-1], func(n node) bool { return n.link == k }) {
		w.add(more)
	}
	for kind, other := range relatives(tree) {
		w.add(c.pairWorth(kind, other, k))
	}
	return w
}

// targets lists what fits a sentence: the major claims that are open, the other links at stake,
// and the links that are not.
func (c *Coverage) targets(maxWords int) (open, staked, others []target) {
	add := func(list *[]target, t target) {
		if c.shortest(t) <= maxWords {
			*list = append(*list, t)
		}
	}
	for k, link := range c.links {
		switch {
		case c.linkWorth(k) > 0:
			add(&open, target{k, none, none})
		case c.atStake[k]:
			add(&staked, target{k, none, none})
		default:
			add(&others, target{k, none, none})
		}
		if c.like[k] != k || c.rotates(k) {
			continue
		}
		rule := c.slots[link.slot].rule
		for _, above := range c.fills[rule] {
			if c.pairWorth(nested, above, k) == Major && !c.rotates(above) {
				add(&open, target{k, above, none})
			}
		}
		for elder := c.slots[c.slotsOf[rule][0]].firstLink; elder < c.slots[link.slot].firstLink; elder++ {
			if c.like[elder] == elder && c.pairWorth(side, elder, k) == Major && !c.rotates(elder) {
				add(&open, target{k, none, elder})
			}
		}
	}
	return open, staked, others
}
