package phrase

import "slices"

// A row is the categories of a line between two borders, with at most one of its stars.
type row struct {
	head    item
	cells   []category
	lexical []bool
	star    int // the star's index among the cells, or 0
}

// rowOf leaves out all stars of a line but the piece at the given index.
func (c *chunker) rowOf(l *line, star int) row {
	r := row{head: l.head, cells: make([]category, 1, len(l.pieces)+2), lexical: make([]bool, 1, len(l.pieces)+2)}
	for at, p := range l.pieces {
		if at == star {
			r.star = len(r.cells)
		}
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

// A side is 0 for the left member of a pair and 1 for the right.
type side = int

// A tally is what the rows show of two categories side by side.
type tally struct {
	pair     [2]category
	count    int           // in rows without a star
	joinable bool          // some line has them side by side, and its brackets allow it
	replaced int           // how often one piece of a third category can stand for both
	proForm  category      // one such category
	omitted  int           // how often both can be left out
	whole    bool          // they are all of some phrase
	optional [2]int        // how often each can be left out, stars included
	lexical  [2]bool       // each is a word somewhere
	outside  [2][]category // the different neighbours of the pair
	between  []category    // the optional pieces that can part them
}

// A survey is the evidence in the distinct rows of all lines.
type survey struct {
	*chunker
	tallies  []*tally
	byPair   map[[2]category]*tally
	count    []int  // by category, in rows without a star
	optional []int  // by category: how often it can be left out
	final    []bool // by category: it can end a sentence
	star     []bool // by category
	twice    []bool // by category: some row has it twice
}

func (c *chunker) survey() *survey {
	size := len(c.parent)
	s := &survey{c, nil, map[[2]category]*tally{}, make([]int, size), make([]int, size), make([]bool, size), make([]bool, size), make([]bool, size)}
	rows, known := s.rows()
	fillers := map[uint64]category{}
	for _, r := range rows {
		for at := 1; at+1 < len(r.cells); at++ {
			x := r.cells[at]
			if r.star == 0 {
				fillers[r.frame(at, at+1)] = x
				s.count[x]++
				s.final[x] = s.final[x] || at+2 == len(r.cells) && c.isSentence(r.head)
				s.twice[x] = s.twice[x] || slices.Contains(r.cells[:at], x)
			}
			// An operand alone is no sign that the rest of a list can be left out.
			if (r.star == 0 || r.star == at) && !c.heads[r.head].chain && known[r.hash(at, at+1)] {
				s.optional[x]++
				s.star[x] = s.star[x] || r.star == at
				s.tally(r, at-1).optional[1]++
				s.tally(r, at).optional[0]++
				around := s.of(r.cells[at-1], r.cells[at+1])
				around.between = include(around.between, x)
			}
		}
	}
	for _, r := range rows {
		for at := 0; at+1 < len(r.cells) && r.star == 0; at++ {
			t := s.tally(r, at)
			if t.count++; slices.Contains(t.pair[:], border) || c.heads[r.head].chain {
				continue
			}
			if x, found := fillers[r.frame(at, at+2)]; found && !slices.Contains(t.pair[:], x) {
				t.replaced, t.proForm = t.replaced+1, x
			}
			// Two parts that are optional one by one are not thereby a phrase.
			t.omitted += one(known[r.hash(at, at+2)] && (!known[r.hash(at, at+1)] || !known[r.hash(at+1, at+2)]))
			t.whole = t.whole || len(r.cells) == 4 && r.head != start
			t.outside = [2][]category{include(t.outside[0], r.cells[at-1]), include(t.outside[1], r.cells[at+2])}
		}
	}
	return s
}

// rows lists the distinct rows, with the set of their hashes.
func (s *survey) rows() (rows []row, known map[uint64]bool) {
	known = map[uint64]bool{}
	for _, l := range s.lines {
		for at := -1; at < len(l.pieces); at++ {
			if at > 0 && l.allows(at-1, at+1) && slices.ContainsFunc(l.pieces[at-1:at+1], isSolid) {
				s.of(s.find(l.pieces[at-1].category), s.find(l.pieces[at].category)).joinable = true
			}
			if at >= 0 && !l.pieces[at].star {
				continue
			}
			if r := s.rowOf(l, at); !known[r.hash(0, 0)] {
				known[r.hash(0, 0)], rows = true, append(rows, r)
			}
		}
	}
	return rows, known
}

func (s *survey) of(left, right category) *tally {
	pair := [2]category{left, right}
	t := s.byPair[pair]
	if t == nil {
		t = &tally{pair: pair}
		s.byPair[pair], s.tallies = t, append(s.tallies, t)
	}
	return t
}

// beside returns the tally that has x on the given side of other.
func (s *survey) beside(x category, at side, other category) *tally {
	if at == 0 {
		return s.of(x, other)
	}
	return s.of(other, x)
}

// tally returns the tally of a cell and the next.
func (s *survey) tally(r row, at int) *tally {
	t := s.of(r.cells[at], r.cells[at+1])
	t.lexical = [2]bool{t.lexical[0] || r.lexical[at], t.lexical[1] || r.lexical[at+1]}
	return t
}

func include(set []category, x category) []category {
	if slices.Contains(set, x) {
		return set
	}
	return append(set, x)
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
