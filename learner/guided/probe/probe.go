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

// Best returns the most telling probe among a few dozen drawn, if any of them will do.
func (c *Coverage) Best(chart *draft.Chart, s Search) (best Probe, found bool) {
	d := newDrawer(c.Layout, s.Seed)
	d.appeal = c.appeal(s.Style)
	targets, rest := c.targets(s.MaxWords)
	var spare []target
	d.shuffle(targets)
	if d.shuffle(rest); s.MinWorth < Major {
		targets = append(targets, rest...)
	}
	if s.MinWorth == 0 { // fingerprints can mistake a new link for an old one
		for k := range c.links {
			if t := (target{k, none, none}); !c.atStake[k] && c.shortest(t) <= s.MaxWords {
				spare = append(spare, t)
			}
		}
	}
	patience := Tune[2]
	if s.MinWorth > 0 {
		patience = min(patience, 3*len(targets))
	}
	if best, found = c.bestOf(chart, s, d, targets, patience); !found {
		best, found = c.bestOf(chart, s, d, spare, 2*len(spare))
	}
	return best, found
}

func (c *Coverage) bestOf(chart *draft.Chart, s Search, d *drawer, targets []target, patience int) (best Probe, found bool) {
	bestScore := -endless
	for i := 0; len(targets) > 0 && (i < min(Tune[3], patience) || !found && i < patience); i++ {
		t, round := targets[i%len(targets)], i/len(targets)
		length := c.shortest(t)
		if s.Style == Random {
			length = s.MaxWords
		} else if round > 1 || (round+i%len(targets))%2 == 1 {
			length += d.random.IntN(s.MaxWords - length + 1)
		}
		d.draw(t, length)
		if worth, score := c.score(s.Style, d.sentence, d.tree); worth < s.MinWorth || score <= bestScore || !s.Usable(d.sentence) {
			continue
		}
		// A yes says nothing of the claims that another parse can do without.
		chart.Parse(c.g, d.sentence, nil)
		if worth, score := c.score(s.Style, d.sentence, c.parse(chart, nil, len(d.sentence))); worth >= s.MinWorth && score > bestScore {
			best, bestScore, found = Probe{slices.Clone(d.sentence), slices.Clone(d.tree), d.focus}, score, true
		}
	}
	return best, found
}

func (d *drawer) shuffle(targets []target) {
	d.random.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
}

func (c *Coverage) appeal(style Style) func(tree []node) int {
	if style == Random {
		return func(tree []node) int { return Tune[8] * min(1, c.extra(tree[len(tree)-1].link)) }
	}
	return func(tree []node) int {
		k := tree[len(tree)-1].link
		if style == Cautious && !c.linked[k] {
			return -Major - c.extra(k)
		}
		return c.weigh(worth{}, tree).total() - c.extra(k)
	}
}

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
		return total, min(total, Major+Minor) + Tune[1]*min(2, strange) - 3*len(sentence) - Tune[4]*max(0, unshown-1)
	case Thorough:
		return total, total + Tune[1]*strange - 2*len(sentence)
	}
	return total, w.major + w.minor/Minor + Tune[9]*strange + 2*len(sentence)
}

// Contrast finds the part of a probe that is in question, and an expression like it: one that
// makes a sentence for which fits is true when it stands there instead. Like may be nil.
func (c *Coverage) Contrast(p Probe, fits func(sentence draft.Form) bool) (from, to int, like draft.Form) {
	from, to = p.tree[p.focus].from, p.tree[p.focus].to
	for at, n := range slices.Backward(p.tree) {
		if like != nil && (n.to-n.from > to-from || n.to-n.from == to-from && at != p.focus) {
			continue
		}
		choices := c.choices[c.slots[c.links[n.link].slot].filler]
		for _, rule := range choices[:min(len(choices), maxChoices)] {
			other := c.Yield(nil, c.rules[rule].Right)
			if !slices.Equal(other, p.Sentence[n.from:n.to]) && fits(draft.Splice(p.Sentence, n.from, n.to, other...)) {
				from, to, like = n.from, n.to, other
				break
			}
		}
	}
	return from, to, like
}
