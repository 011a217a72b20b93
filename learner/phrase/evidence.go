package phrase

import "slices"

// A row is the categories of a line between two borders, with at most one of its stars.
type row struct {
	head    item
	cells   []category
	lexical []bool
}

// rowOf leaves out all stars of a line but the piece at the given index.
func (c *chunker) rowOf(l *line, star int) row {
	r := row{head: l.head, cells: make([]category, 1, len(l.pieces)+2), lexical: make([]bool, 1, len(l.pieces)+2)}
	for at, p := range l.pieces {
		if !p.star || at == star {
			r.cells, r.lexical = append(r.cells, c.find(p.category)), append(r.lexical, p.lexical)
		}
	}
	r.cells, r.lexical = append(r.cells, border), append(r.lexical, false)
	return r
}

// hash is FNV-1a over the row without the cells from up to to. A collision only blurs evidence.
func (r row) hash(from, to int) uint64 {
	const prime = 1099511628211
	h := (14695981039346656037 ^ uint64(r.head)) * prime
	for at, x := range r.cells {
		if at < from || at >= to {
			h = (h ^ uint64(x+1)) * prime
		}
	}
	return h
}

// frame identifies what is left of a row around a gap.
func (r row) frame(from, to int) uint64 { return r.hash(from, to)*31 + uint64(from) }

// A tally is what the rows show of two categories side by side.
type tally struct {
	pair     [2]category
	count    int
	joinable bool          // they are side by side in some line, with no star between
	replaced int           // how often one piece of a third category can stand for both
	omitted  int           // how often both can be left out
	whole    int           // how often they are all of a phrase's form
	optional [2]int        // how often each can be left out
	lexical  [2]int        // how often each is a word
	outside  [2][]category // the different neighbours of the pair, on each side
}

// A survey is the evidence in all rows.
type survey struct {
	*chunker
	tallies  []*tally
	count    []int  // by category
	optional []int  // by category: how often it can be left out
	twice    []bool // by category: some row has it twice, as rows do nouns
	star     []bool
}

func (c *chunker) survey() *survey {
	size := len(c.parent)
	s := &survey{chunker: c, count: make([]int, size), optional: make([]int, size), twice: make([]bool, size), star: make([]bool, size)}
	var rows []row
	known, fillers, joinable := map[uint64]bool{}, map[uint64][]category{}, map[[2]category]bool{}
	for _, l := range c.lines {
		for at := -1; at < len(l.pieces); at++ {
			if at > 0 && l.allows(at-1, at+1) && slices.ContainsFunc(l.pieces[at-1:at+1], isSolid) {
				joinable[[2]category{c.find(l.pieces[at-1].category), c.find(l.pieces[at].category)}] = true
			}
			if at >= 0 && !l.pieces[at].star {
				continue
			}
			if at >= 0 {
				s.star[c.find(l.pieces[at].category)] = true
			}
			if r := c.rowOf(l, at); !known[r.hash(0, 0)] {
				known[r.hash(0, 0)], rows = true, append(rows, r)
			}
		}
	}
	for _, r := range rows {
		for at := 1; at+1 < len(r.cells); at++ {
			x := r.cells[at]
			fillers[r.frame(at, at+1)] = append(fillers[r.frame(at, at+1)], x)
			s.count[x]++
			s.optional[x] += one(known[r.hash(at, at+1)])
			s.twice[x] = s.twice[x] || slices.Contains(r.cells[:at], x)
		}
	}
	byPair := map[[2]category]*tally{}
	for _, r := range rows {
		for at := 0; at+1 < len(r.cells); at++ {
			pair := [2]category(r.cells[at:])
			t := byPair[pair]
			if t == nil {
				t = &tally{pair: pair, joinable: joinable[pair]}
				byPair[pair], s.tallies = t, append(s.tallies, t)
			}
			if t.count++; slices.Contains(pair[:], border) {
				continue
			}
			t.replaced += one(slices.ContainsFunc(fillers[r.frame(at, at+2)], func(x category) bool { return x != pair[0] && x != pair[1] && !s.star[x] }))
			t.omitted += one(known[r.hash(at, at+2)])
			t.whole += one(len(r.cells) == 4 && r.head != start)
			for side, neighbour := range [2]category{r.cells[at-1], r.cells[at+2]} {
				t.optional[side] += one(known[r.hash(at+side, at+side+1)])
				t.lexical[side] += one(r.lexical[at+side])
				if !slices.Contains(t.outside[side], neighbour) {
					t.outside[side] = append(t.outside[side], neighbour)
				}
			}
		}
	}
	return s
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// likeliest returns the pair of categories with the best evidence of being a phrase, if any has enough.
func (s *survey) likeliest() (best []category) {
	most := 0.0
	for _, t := range s.tallies {
		if !t.joinable {
			continue
		}
		if score := s.score(t); score > most {
			if votes := s.poll(t.pair[:]); votes[unmarked]+votes[forbidden] <= votes[bracketed] {
				best, most = t.pair[:], score
			}
		}
	}
	if debug != nil {
		debug(s, best)
	}
	return best
}

var debug func(*survey, []category)

// bound is the share of one member's occurrences that are in the pair.
func (s *survey) bound(t *tally, side int) float64 { return share(t.count, s.count[t.pair[side]]) }

func (s *survey) score(t *tally) float64 {
	for side := range 2 {
		if s.isInnerModifier(t, side) {
			return 20 + s.bound(t, side)
		}
	}
	if s.star[t.pair[0]] || s.star[t.pair[1]] {
		return 0
	}
	evidence := 2*share(t.replaced, t.count) + 3*share(t.omitted, t.count) + float64(3*one(t.whole > 0))
	if len(t.outside[0]) > 1 && len(t.outside[1]) > 1 {
		evidence += 2 * max(s.bound(t, 0), s.bound(t, 1))
	}
	for side := range 2 {
		if s.isMarker(t, side) {
			evidence += 3
		}
	}
	if evidence < 1 {
		return 0
	}
	return evidence + s.bound(t, 0) + s.bound(t, 1)
}

// leans reports whether one member of a pair is a class of words that hardly occurs without the
// other, and is no larger.
func (s *survey) leans(t *tally, side int) bool {
	own, other := t.pair[side], t.pair[1-side]
	return own != border && other != border && 2*t.lexical[side] > t.count && s.breadth[own] <= s.breadth[other] &&
		t.count+s.modified(own, side) >= s.count[own]
}

// modified counts the occurrences of a category that have an optional piece on their inner side.
func (s *survey) modified(x category, side int) (count int) {
	for _, t := range s.tallies {
		if t.pair[side] == x && t.optional[1-side] == t.count {
			count += t.count
		}
	}
	return count
}

// isMarker reports whether one member of a pair is a function word of the other: an article or a
// case particle. Its host is like a noun, and more often has such a word on this side than on that.
func (s *survey) isMarker(t *tally, side int) bool {
	host := t.pair[1-side]
	if !s.twice[host] || 2*t.lexical[1-side] <= t.count || !s.leans(t, side) {
		return false
	}
	var bare [2]int
	for _, u := range s.tallies {
		for k := range 2 {
			if u.pair[1-k] == host && u.optional[k] < u.count && !s.leans(u, k) {
				bare[k] += u.count
			}
		}
	}
	return bare[side] < bare[1-side]
}

// isInnerModifier reports whether one member of a pair is an optional part that joins the other
// before a function word does, as adjectives do in "the [big dog]" and "el [gato negro]".
func (s *survey) isInnerModifier(t *tally, side int) bool {
	own, host := t.pair[side], t.pair[1-side]
	if 2*t.optional[side] <= t.count || 2*t.lexical[1-side] <= t.count || s.star[host] {
		return false
	}
	// It must be optional beside this host alone, or go with it everywhere.
	if t.optional[side] < s.optional[own] && 4*t.count < s.count[host] {
		return false
	}
	for _, u := range s.tallies {
		// The function word is on the far side of the host, or of the modifier.
		if u.pair[side] == host && u.pair[1-side] != own && s.leans(u, 1-side) && s.isMarker(u, 1-side) ||
			u.pair[1-side] == host && u.pair[side] != own && slices.Contains(t.outside[side], u.pair[side]) && s.leans(u, side) {
			return true
		}
	}
	return false
}
