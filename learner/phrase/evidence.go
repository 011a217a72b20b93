package phrase

import (
	"math"
	"slices"
	"unicode/utf8"
)

// A profile says how much each kind of evidence speaks for a tag, in bits.
type profile struct {
	word        float64 // it is one word
	long        float64 // for each doubling of its length: function words are short in any language
	left, right float64 // for each doubling of its bond with that neighbour
	needed      float64 // it cannot be left out
	starred     float64 // it can be repeated
	opening     float64 // it only ever opens a sentence
	closing     float64 // or closes one
	once        float64 // no sentence has it twice, though some have another class twice
	omitted     float64 // it opens a run that can be left out, as "with" does
}

// profiles are for the tags that a word can have.
var profiles = [nominal]profile{
	determiner:     {0.8, -2.5, -0.9, 0.8, 0.3, -4.8, 0.9, 0.6, -0.1, 0},
	postDeterminer: {0.4, -1.7, 0.8, -0.5, -0.9, -5.6, -0.1, -0.7, -0.2, 0},
	preposition:    {-0.1, -2.7, 0.1, 0.8, -0.5, -10, 1.1, 0.3, -0.5, 0},
	postposition:   {0.8, -1.8, 0.3, -0.4, 0.1, -10, -0.8, -0.6, -0.5, 0},
	nominative:     {0, -2.1, 0.5, -0.8, 0.5, -10, -0.8, -0.4, 0.8, 0},
	linker:         {-0.1, -1.3, 0.1, 0.3, 0.6, -10, -0.6, -0.1, 0.4, 0},
	degree:         {0.8, 0.3, -0.2, 0.8, -1.2, -1.2, 0.7, 0.3, 0.9, 0},
	auxiliary:      {1.4, -1.5, 0, 0.4, -0.4, -4.9, -0.5, 0.5, 1.2, 0},
	ending:         {0.9, -2.6, 0, -1, 0, -6.6, 0, -0.4, 0.1, 0},
	particle:       {1.5, -1.4, 0.1, 0.1, -1.1, -3.5, 0, 2.5, 0, 0},
	conjunction:    {0.3, 0.3, 0, -0.2, 0, -10, -0.4, -0.1, -0.2, 0},
	relativizer:    {0.5, -0.2, 0, -0.6, 0.7, -10, 0.3, -0.4, 1.2, 0},
	verb:           {-0.5, 1, -0.4, -1.2, 0.3, -10, 0.9, -0.6, 1.3, -3},
	finalVerb:      {0.5, 2.6, 0.3, -0.3, -0.4, -10, -0.8, -0.3, 0.8, -3},
	adjective:      {0.5, 0.7, -0.8, 1.2, -1.9, 0.6, -1.6, -0.6, -0.5, 0},
	postAdjective:  {1, 1.4, 1.1, -1.2, -1.8, 0.1, 0.4, -0.6, 0.3, 0},
	noun:           {0.3, 2.8, 0.1, 0, 0.8, -10, -0.2, -0.3, -2.3, 0},
	nounPhrase:     {-2.4, -0.9, -0.8, -0.1, 1.6, -10, 1.1, -0.3, -1, 0},
	adverbial:      {-2.1, 0.5, -0.9, -0.3, -1.4, 0.9, 0.1, -0.2, 0.1, 0},
	verbPhrase:     {-1.1, 0.9, 0.4, -0.4, 0.4, -10, 0.1, -0.1, 0.1, -3},
}

const (
	unlikely   = -10 // bits
	leastBond  = 0.05
	edgeBond   = 0.09 // with the edge of a line
	maxOmitted = 2    // items after the first
	usualBond  = 0.3
	usualWord  = 0.8  // times the mean length
	longWord   = 1.15 // likewise; longer words are no more telling
)

// A usage is what the distinct rows of all lines show of a category.
type usage struct {
	count, opening, closing float64
	twice                   bool // in some row
	words, letters          float64
}

// A survey has the usage of each category. That of the border counts all words.
type survey struct {
	usages  []usage
	pairs   map[[2]category]float64 // how often they are neighbours
	rows    map[uint64]bool         // by hash
	repeats bool                    // some row has a class twice
}

func (c *chunker) survey() *survey {
	s := &survey{usages: make([]usage, len(c.parent)), pairs: map[[2]category]float64{}, rows: map[uint64]bool{}}
	for _, l := range c.lines {
		row := c.rowOf(l).hash(0, 0)
		if s.rows[row] {
			continue
		}
		s.rows[row] = true
		for at, p := range l.items {
			u := &s.usages[p.category]
			left, right := l.neighbours(at)
			u.count++
			if s.pairs[[2]category{left, p.category}]++; p.star {
				s.pairs[[2]category{p.category, right}]++
				continue
			}
			u.opening += float64(one(left == border && c.isSentence(l.head)))
			u.closing += float64(one(at == len(l.items)-1 && c.isSentence(l.head)))
			u.twice = u.twice || slices.ContainsFunc(l.items[:at], func(o piece) bool { return o.category == p.category })
		}
	}
	counted := map[[2]int32]bool{}
	for slot, set := range c.slots {
		x := c.of(^item(slot))
		for _, w := range set {
			if k := [2]int32{int32(x), int32(w)}; x != border && !counted[k] {
				counted[k] = true
				for _, u := range []*usage{&s.usages[x], &s.usages[border]} {
					u.words, u.letters = u.words+1, u.letters+float64(utf8.RuneCountInString(c.words.Name(w)))
				}
			}
		}
	}
	s.repeats = slices.ContainsFunc(s.usages, func(u usage) bool { return u.twice && u.words > 2 })
	return s
}

// neighbours returns the categories on both sides of an item, stars aside.
func (l *line) neighbours(at int) (left, right category) {
	for i, p := range l.items {
		if !p.star && i < at {
			left = p.category
		} else if !p.star && i > at {
			return left, p.category
		}
	}
	return left, border
}

// bond is how well two neighbours predict each other, in half doublings from the usual.
func (s *survey) bond(a, b category) int8 {
	strength := edgeBond
	if a != border && b != border {
		both := s.pairs[[2]category{a, b}]
		strength = leastBond + min(1, both*both/max(1, s.usages[a].count*s.usages[b].count))
	}
	return int8(math.Round(2 * math.Log2(strength/usualBond)))
}

// A look is the evidence on one item of a line.
type look struct {
	category                 category
	left, right              int8
	starred, needed, omitted bool
}

// weighItems finds how well each item of each line fits each tag, taken by itself.
func (c *chunker) weighItems() {
	s, fits := c.survey(), map[look]*vector{}
	for _, l := range c.lines {
		r, cell := c.rowOf(l), 0
		for at, p := range l.items {
			left, right := l.neighbours(at)
			cell += one(!p.star)
			// An operand alone is no sign that the rest of a list can be left out.
			needed := !p.star && len(r.cells) > 3 && (c.heads[l.head].chain || !s.rows[r.hash(cell, cell+1)])
			omitted := false
			for to := cell + 2; needed && to < min(cell+2+maxOmitted, len(r.cells)); to++ {
				omitted = omitted || s.rows[r.hash(cell, to)]
			}
			k := look{p.category, s.bond(left, p.category), s.bond(p.category, right), p.star, needed, omitted}
			if fits[k] == nil {
				fits[k] = s.fit(k)
			}
			l.fits = append(l.fits, fits[k])
		}
	}
}

func (s *survey) fit(k look) *vector {
	var v vector
	u, all := s.usages[k.category], s.usages[border]
	when := func(holds bool, bits float64) float64 { return bits * float64(one(holds)) }
	length := math.Log2(min(longWord, u.letters/u.words*all.words/all.letters) / usualWord)
	for t, p := range profiles {
		bits := (p.left*float64(k.left)+p.right*float64(k.right))/2 + when(k.needed, p.needed) + when(k.starred, p.starred) + when(u.opening == u.count, p.opening) + when(u.closing == u.count, p.closing)
		if u.words > 0 {
			bits += p.word + p.long*length + when(s.repeats && !u.twice, p.once) + when(k.omitted, p.omitted)
		}
		v[t] = math.Exp2(bits)
	}
	for t := nominal; t < tags && u.words == 0; t++ {
		v[t] = math.Exp2(when(k.starred && !t.isModifier(), unlikely))
	}
	return &v
}
