package phrase

import (
	"math"
	"slices"
)

// A tagger finds the tags under which a language's lines parse best, by belief propagation:
// each line in turn is parsed with what the others say of its categories, and then has its say.
type tagger struct {
	*chart
	order    order
	beliefs  []vector           // by category
	messages map[*line][]vector // what it says of each item, and lastly of its head
}

const (
	maxWork = 2000                  // about the splits of spans in one pass
	doubt   = 0.009 / float64(tags) // the chance that an item has some other tag than its category
)

// tag returns the tagger of the order that fits best.
func (c *chunker) tag() (best *tagger) {
	c.weighItems()
	lines := c.telling()
	scratch, most := newChart(lines), math.Inf(-1)
	for o := range orders {
		t := &tagger{scratch, o, slices.Repeat([]vector{uniform()}, len(c.parent)), map[*line][]vector{}}
		if fit := t.pass(lines); best == nil || fit > most {
			best, most = t, fit
		}
	}
	best.pass(lines)
	best.pass(lines)
	return best
}

// telling lists the lines, shortest first, that have brackets or two neighbours which no earlier
// one has. The others would only repeat the evidence.
func (c *chunker) telling() []*line {
	lines := slices.Clone(c.lines)
	slices.SortStableFunc(lines, func(a, b *line) int { return len(a.items) - len(b.items) })
	seen, work := map[[2]category]bool{}, 0
	return slices.DeleteFunc(lines, func(l *line) bool {
		known, previous := len(seen), -l.category
		for _, p := range l.items {
			if seen[[2]category{previous, p.category}] = true; !p.star {
				previous = p.category
			}
		}
		seen[[2]category{previous, -l.category}] = true
		if n := len(l.items); len(seen) > known || l.markings != nil {
			work += n * n * (n + 6) / 6
		}
		return len(seen) == known && l.markings == nil || work > maxWork
	})
}

// pass lets each line have its say, and returns the log likelihood of all.
func (t *tagger) pass(lines []*line) (fit float64) {
	for _, l := range lines {
		whole, root := t.parse(l)
		t.spread(root)
		if t.messages[l] == nil {
			t.messages[l] = slices.Repeat([]vector{uniform()}, len(l.items)+1)
		}
		said := t.messages[l]
		for at, p := range l.items {
			t.tell(p.category, &said[at], t.outside[cell(at, at+1)].times(l.fits[at]))
		}
		t.tell(l.category, &said[len(l.items)], *whole)
		root = root.times(whole)
		fit += math.Log(max(root.sum(), 1e-100))
	}
	return fit
}

// parse fills the chart for a line. It returns the inside weights of the whole, and the belief in its head.
func (t *tagger) parse(l *line) (whole *vector, root vector) {
	said := t.messages[l]
	// A line does not listen to itself.
	others := func(x category, at int) vector {
		v := t.beliefs[x]
		for k := 0; said != nil && k < len(v); k++ {
			v[k] /= said[at][k]
		}
		v.normalise(doubt)
		return v
	}
	if root[clause] = 1; l.head != start {
		root = others(l.category, len(l.items))
	}
	return t.fill(t.order, l, func(at int) vector {
		v := others(l.items[at].category, at)
		return v.times(l.fits[at])
	}), root
}

// tell replaces a message about a category. Lines share much, so each counts half.
func (t *tagger) tell(x category, old *vector, message vector) {
	message.normalise(doubt)
	belief := &t.beliefs[x]
	for k := range message {
		message[k] = math.Sqrt(message[k])
		belief[k] *= message[k] / old[k]
	}
	belief.normalise(0)
	*old = message
}

// guess lists the phrases of a line's likely tree, children first and the whole last.
func (t *tagger) guess(l *line) []guess {
	whole, root := t.parse(l)
	root = root.times(whole)
	return t.tree(nil, 0, len(l.items), tag(slices.Index(root[:], slices.Max(root[:]))))
}

// A vector has a weight for each tag.
type vector [tags]float64

func uniform() (v vector) {
	v.normalise(1)
	return v
}

func (v *vector) sum() (sum float64) {
	for _, w := range v {
		sum += w
	}
	return sum
}

// normalise makes the weights sum to one, unless all are zero, and then adds a floor to each.
func (v *vector) normalise(floor float64) {
	scale := 1 / max(v.sum(), 1e-300)
	for t := range v {
		v[t] = v[t]*scale + floor
	}
}

func (v *vector) times(other *vector) (product vector) {
	for t := range v {
		product[t] = v[t] * other[t]
	}
	return product
}
