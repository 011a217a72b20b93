package probe

import (
	"iter"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

func (c *Coverage) linkRisk(k int) int {
	switch {
	case c.shown[k] > 0:
		return 0
	case c.shown[c.class[k]] > 1:
		return tuning.ClassmateRisk
	}
	return tuning.LinkRisk
}

// pairRisk is that of two links together. Where other words of their classes have shown the pair,
// it falls with how often the words themselves have been shown.
func (c *Coverage) pairRisk(kind relation, a, b int) int {
	if a == b || c.has(kind, a, b) { // a rule within itself is tested once, and not at every depth
		return 0
	}
	risk := tuning.FarRisk
	switch {
	case kind == side:
		risk = tuning.SideRisk
	case kind == nested && (c.at(b) == 0 || c.at(b) == len(c.rules[c.ruleOf(b)].Right)-1), kind == distant && c.isWord(a) && c.contrasted(b):
		risk = tuning.EdgeRisk
	}
	switch hasA, hasB := c.has(kind, a, c.class[b]), c.has(kind, c.class[a], b); {
	case !c.has(kind, c.class[a], c.class[b]):
		return risk
	case !hasA && kind != nested && c.contrasted(b) && c.few(a) || !hasB && kind == side && c.contrasted(a) && c.few(b):
		return min(risk, tuning.EdgeRisk)
	case !hasA && !hasB:
		return risk / (1 + min(c.shown[a], c.shown[b]))
	case !hasA:
		return risk / (1 + c.shown[a])
	case !hasB:
		return risk / (1 + c.shown[b])
	case kind == side && c.at(a)+1 == c.at(b) && !c.met[neighbours(draft.Form{c.rules[c.links[a].rule].Right[0], c.rules[c.links[b].rule].Right[0]}, 1)]:
		return tuning.WordPairRisk / min(c.shown[c.class[a]], c.shown[c.class[b]])
	}
	return 0
}

func (c *Coverage) few(k int) bool { return c.shown[c.class[k]] <= tuning.FewWords }

// contrasted reports whether a link's slot also takes something of another class, which the
// grammar tells apart from it. Agreement and selection hang on such differences.
func (c *Coverage) contrasted(k int) bool {
	s := c.slots[c.links[k].slot]
	return c.class[s.firstLink] != c.class[s.firstLink+len(c.choices[s.filler])-1]
}

// nodeRisk adds up the claims that a tree's last node makes with those before it: those about
// types, and those about single words of a class. Most is the risk of the riskiest.
func (c *Coverage) nodeRisk(tree []node) (most, types, words int) {
	add := func(risk int, ofWord bool) {
		if most = max(most, risk); ofWord {
			words += risk
		} else {
			types += risk
		}
	}
	k := tree[len(tree)-1].link
	if !slices.ContainsFunc(tree[:len(tree)-1], func(n node) bool { return n.link == k }) {
		add(c.linkRisk(k), c.shown[c.class[k]] > 1)
	}
	for kind, other := range relatives(tree) {
		add(c.pairRisk(kind, other, k), c.has(kind, c.class[other], c.class[k]))
	}
	return most, types, words
}

// targets lists the claims of at least some risk that fit a sentence.
func (c *Coverage) targets(maxWords, minRisk int) (open []target) {
	add := func(t target, risk int) {
		if risk >= minRisk && c.shortest(t) <= maxWords {
			open = append(open, t)
		}
	}
	for k := range c.links {
		if c.rotates(k) {
			continue
		}
		if add(target{k, none, none}, c.linkRisk(k)); c.shown[k] == 0 {
			continue
		}
		rule := c.ruleOf(k)
		for _, above := range c.fills[rule] {
			if c.shown[above] == 0 {
				continue
			}
			add(target{k, above, none}, c.pairRisk(nested, above, k))
			for uncle := range c.fellows(above) {
				if c.isWord(k) && c.contrasted(k) {
					add(target{k, above, uncle}, c.pairRisk(distant, uncle, k))
				}
			}
		}
		for elder := range c.fellows(k) {
			if elder < k {
				add(target{k, none, elder}, c.pairRisk(side, elder, k))
			}
		}
	}
	return open
}

// fellows yields the shown links of the other slots in a link's rule.
func (c *Coverage) fellows(k int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for other := c.slots[c.slotsOf[c.ruleOf(k)][0]].firstLink; other < len(c.links) && c.ruleOf(other) == c.ruleOf(k); other++ {
			if c.shown[other] > 0 && c.links[other].slot != c.links[k].slot && !yield(other) {
				return
			}
		}
	}
}
