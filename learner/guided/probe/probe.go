package probe

import (
	"math/rand/v2"
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A Probe is a sentence of the grammar, with the tree that it was drawn for.
type Probe struct {
	Sentence draft.Form
	Worth    int // of the claims in it that are at stake and not yet shown
	tree     []node
	from, to int
}

// A Search says which probe is wanted.
type Search struct {
	Seed     uint64
	MaxWords int
	WordCost int // what each word takes from a probe's worth in the choice
	MinWorth int
	Cautious bool
	// Usable rules out sentences, such as those already answered.
	Usable func(sentence draft.Form) bool
}

// Best returns the most telling probe among a few dozen drawn, if any of them will do.
func (c *Coverage) Best(chart *draft.Chart, s Search) (best Probe, ok bool) {
	d := drawer{Coverage: c, cautious: s.Cautious, random: rand.New(rand.NewPCG(s.Seed, 0))}
	links := d.targets(s.MaxWords)
	if len(links) == 0 {
		return best, false
	}
	bestScore := -endless
	// A search that has found nothing goes on until it has tried every link both short and long.
	for i := 0; i < Tune[3] || !ok && i < min(Tune[2]*len(links), maxDraws); i++ {
		k := links[i%len(links)]
		length := c.shortest(k)
		if (i/len(links)+i%len(links))%2 == 1 || i >= 2*len(links) {
			length += d.random.IntN(s.MaxWords - length + 1)
		}
		d.draw(k, length)
		if worth, score := c.score(s, d.sentence, d.tree); worth < s.MinWorth || score <= bestScore || !s.Usable(d.sentence) {
			continue
		}
		// A yes says nothing of the claims that another parse can do without.
		chart.Parse(c.g, d.sentence, nil)
		tree := c.parse(chart, nil, len(d.sentence))
		if worth, score := c.score(s, d.sentence, tree); worth >= s.MinWorth && score > bestScore {
			best, bestScore, ok = Probe{slices.Clone(d.sentence), worth, tree, d.tree[d.focus].from, d.tree[d.focus].to}, score, true
		}
	}
	return best, ok
}

func (c *Coverage) score(s Search, sentence draft.Form, tree []node) (total, score int) {
	var w worth
	unshown := 0
	for at, n := range tree {
		if !n.unsure {
			w = c.weigh(w, tree, at)
		}
		if c.linked[n.link] == 0 {
			unshown++
		}
	}
	score = Tune[1]*min(2, c.strangeness(sentence)) - s.WordCost*len(sentence)
	if s.Cautious {
		return w.total(), score + min(w.total(), Major+Minor) - Tune[4]*max(0, unshown-1)
	}
	return w.total(), score + w.total()
}

const maxDraws = 400

// targets lists the links at stake that fit a sentence: first those not shown, in random order.
func (d *drawer) targets(maxWords int) []int {
	var open, shown []int
	for k := range d.links {
		switch {
		case !d.atStake[k] || d.shortest(k) > maxWords:
		case d.linked[k] == 0:
			open = append(open, k)
		default:
			shown = append(shown, k)
		}
	}
	for _, list := range [][]int{open, shown} {
		d.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	return append(open, shown...)
}

// strangeness counts the adjacent words of a sentence that no shown sentence has side by side.
func (c *Coverage) strangeness(sentence draft.Form) (count int) {
	for at := range len(sentence) + 1 {
		if _, shown := c.paired[adjacent(sentence, at)]; !shown {
			count++
		}
	}
	return count
}

// Contrast finds the part of a probe that is in question, and an expression like it: one that
// makes a sentence for which fits is true when it stands there instead. Like may be nil.
func (c *Coverage) Contrast(p Probe, fits func(sentence draft.Form) bool) (from, to int, like draft.Form) {
	from, to = p.from, p.to
	for _, n := range slices.Backward(p.tree) {
		if like != nil && (n.to-n.from > to-from || n.to-n.from == to-from && n.from != p.from) {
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
