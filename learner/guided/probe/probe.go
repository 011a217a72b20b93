package probe

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A Probe is a sentence of the grammar, with the tree that it was drawn by.
type Probe struct {
	Sentence draft.Form
	tree     []node
	focus    int
}

// A Style says what makes a probe good.
type Style uint8

const (
	// Cautious probes are short and make one new claim, so that a no says which was wrong.
	Cautious Style = iota
	// Thorough probes make as many new claims as they can.
	Thorough
	// Random probes are long and unplanned. They find what the claims overlook.
	Random
)

// A Search says which probe is wanted.
type Search struct {
	Style    Style
	Seed     uint64
	MaxWords int
	MinWorth int
	// Usable rules out sentences, such as those already answered.
	Usable func(sentence draft.Form) bool
}

// How many sentences a search draws: when it finds a probe, and before it gives up.
const (
	usualDraws = 24
	mostDraws  = 120
)

// Best returns the most telling probe among a few dozen drawn, if any of them will do.
func (c *Coverage) Best(chart *draft.Chart, s Search) (Probe, bool) {
	d := newDrawer(c.Layout, s.Seed)
	d.appeal = c.appeal(s.Style)
	targets, staked, others := c.targets(s.MaxWords)
	d.shuffle(targets)
	if d.shuffle(staked); s.MinWorth < Major {
		targets = append(targets, staked...)
	}
	if s.MinWorth > 0 {
		return c.best(chart, s, d, targets, min(mostDraws, 3*len(targets)))
	}
	if p, found := c.best(chart, s, d, targets, mostDraws); found {
		return p, true
	}
	// Fingerprints can mistake a new link for an old one.
	return c.best(chart, s, d, others, min(2*len(others), 4*mostDraws))
}

func (c *Coverage) best(chart *draft.Chart, s Search, d *drawer, targets []target, patience int) (best Probe, found bool) {
	bestScore := -endless
	for i := 0; len(targets) > 0 && i < patience && (i < usualDraws || !found); i++ {
		t, round := targets[i%len(targets)], i/len(targets)
		length := c.shortest(t)
		if s.Style == Random {
			length = s.MaxWords
		} else if round > 1 || (round+i%len(targets))%2 == 1 {
			length += d.random.IntN(s.MaxWords - length + 1)
		}
		d.draw(t, length)
		chart.Work += int64(drawWork * len(d.tree))
		if worth, score := c.score(s.Style, d.sentence, d.tree); worth < s.MinWorth || score <= bestScore || !s.Usable(d.sentence) {
			continue
		}
		// A yes says nothing of the claims that another parse can do without.
		chart.Parse(c.g, d.sentence, nil)
		if worth, score := c.score(s.Style, d.sentence, c.parse(chart, make([]node, 0, len(d.tree)), len(d.sentence))); worth >= s.MinWorth && score > bestScore {
			best, bestScore, found = Probe{slices.Clone(d.sentence), slices.Clone(d.tree), d.focus}, score, true
		}
	}
	return best, found
}

// drawWork is what drawing or reading one node of a tree costs, in the parser's steps.
const drawWork = 60

func (d *drawer) shuffle(targets []target) {
	d.random.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
}

// appeal says how a style values the link of a tree's last node.
func (c *Coverage) appeal(style Style) func(tree []node) int {
	return func(tree []node) int {
		switch k := tree[len(tree)-1].link; {
		case style == Random:
			if c.grows[c.links[k].rule] {
				return Minor + Minor*min(1, c.extra(k))
			}
			return min(1, c.extra(k))
		case style == Cautious && !c.linked[k]:
			return -Major - c.extra(k)
		default:
			return c.weigh(worth{}, tree).total() - c.extra(k)
		}
	}
}

// score returns the worth of a sentence's claims, and how good a probe of some style it is.
func (c *Coverage) score(style Style, sentence draft.Form, tree []node) (total, score int) {
	var w worth
	unshown := 0
	for at, n := range tree {
		if !n.unsure {
			w = c.weigh(w, tree[:at+1])
		}
		if !c.linked[n.link] {
			unshown++
		}
	}
	total, strange := w.total(), c.strangeness(sentence)
	switch style {
	case Cautious:
		return total, min(total, Major+Minor) + Minor*min(2, strange) - 4*Minor*max(0, unshown-1) - 3*len(sentence)
	case Thorough:
		return total, total + Minor*strange - 2*len(sentence)
	}
	return total, w.major + w.minor/Minor + 4*Minor*strange + 2*len(sentence)
}
