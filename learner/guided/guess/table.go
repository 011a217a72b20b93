package guess

// Guesses are the cells of a small substitution matrix. Its rows are frames: the places in the
// grammar's rules, each in the shortest accepted sentence that has it. Its columns are runs: the
// classes of words, and what adjacent symbols of a rule cover.

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
)

// The most words that a guess takes out, puts in, and both together.
const (
	maxOut     = 4
	maxIn      = 3
	maxChanged = 5
)

// A frame is an accepted sentence with the words from up to to taken out. They are a run.
type frame struct {
	sentence
	from, to, run int
}

// fill returns the pattern of the frame with a run in its gap.
func (f *frame) fill(room pattern, r *run) pattern {
	return append(append(append(room[:0], f.pattern[:f.from+1]...), r.pattern...), f.pattern[f.to+1:]...)
}

// A run is an expression, in its shortest form. Run 0 is the empty one.
type run struct {
	words           draft.Form
	pattern         pattern
	places          int // where it stands, and for which other runs
	exchanged       bool
	noesIn, noesOut int // its shares of the noes: where it was put in, and taken out
}

// isPhrase reports whether a run is one word, or has shown that its words belong together.
func (r *run) isPhrase() bool { return len(r.words) == 1 || r.places > 1 }

// What is known of putting one run in the place of another.
const (
	exchanged uint8 = 1 << iota // it has worked
	refused                     // it has failed,
	baffling                    // and no new neighbours can be blamed for that
)

type table struct {
	frames  []frame
	runs    []run
	numbers map[uint64]int // of runs, by the key of any of their patterns
	tried   []uint8        // by the run taken out, and the run put in
}

// gaps yields each way to take up to maxOut words from a sentence, with a key for what remains.
func (p pattern) gaps(yield func(key uint64, from, to int)) {
	n := len(p) - 2
	var room [32]uint64
	after := slices.Grow(room[:0], n+2)[:n+2]
	for to := n; to >= 0; to-- {
		after[to] = draft.Mix(after[to+1], p[to+1])
	}
	before := uint64(0)
	for from := range n + 1 {
		before = draft.Mix(before, p[from])
		for to := from; to <= min(n, from+maxOut) && to-from < n; to++ {
			yield(before*31+after[to], from, to)
		}
	}
}

// A place tells frames apart.
type place struct {
	site  draft.Site
	which uint64
}

// locate finds the place of a part of a sentence, and if it is several symbols of a rule, a name for
// them. A sentence that has no tree may be cut anywhere, and a place is then the part's neighbours.
func locate(s sentence, parts []probe.Part, from, to int) (at place, name string, ok bool) {
	if parts == nil {
		return place{which: s.pattern[from : to+2].key()}, "", true
	}
	covers := func(p probe.Part) bool { return p.From == from && p.To == to }
	outer := slices.IndexFunc(parts, covers)
	switch inner := slices.IndexFunc(parts, func(p probe.Part) bool { return covers(p) && len(p.Symbols) > 1 }); {
	case outer < 0:
		return at, "", false
	case inner < 0:
		return place{parts[outer].Site, uint64(s.pattern[to])}, "", true
	default:
		return place{parts[outer].Site, ^uint64(parts[inner].Site.Rule)}, draft.Key(parts[inner].Symbols), true
	}
}

// brokenRuns finds the runs that cross one of the user's brackets wherever they stand in an example.
func brokenRuns(u *usage, examples []draft.Bracketed) map[uint64]bool {
	broken := map[uint64]bool{}
	for _, b := range examples {
		p := u.classes.pattern(nil, b.Sentence)
		p.gaps(func(_ uint64, from, to int) {
			if from < to {
				key := p[from+1 : to+1].key()
				before, seen := broken[key]
				broken[key] = (before || !seen) && !b.Allows(from, to)
			}
		})
	}
	return broken
}

func newTable(u *usage, e Evidence) *table {
	t := &table{runs: []run{{}}, numbers: map[uint64]int{0: 0}}
	broken := brokenRuns(u, e.Bracketed)
	framed, named := map[place]bool{}, map[string]int{}
	for _, s := range u.accepted {
		parts := e.Parts(s.words)
		s.pattern.gaps(func(_ uint64, from, to int) {
			if from == to || broken[s.pattern[from+1:to+1].key()] {
				return
			}
			at, name, ok := locate(s, parts, from, to)
			if !ok {
				return
			}
			p := s.pattern[from+1 : to+1]
			k := t.numbers[p.key()]
			if k == 0 {
				k = named[name]
			}
			if k == 0 {
				k, t.runs = len(t.runs), append(t.runs, run{words: s.words[from:to], pattern: p})
			}
			if t.numbers[p.key()] = k; name != "" {
				named[name] = k
			}
			if !framed[at] {
				framed[at], t.frames = true, append(t.frames, frame{s, from, to, k})
				t.runs[k].places++
			}
		})
	}
	t.compare(u)
	return t
}

// compare finds out which runs have been tried for which, from sentences that differ in one place.
func (t *table) compare(u *usage) {
	n, fitting := len(t.runs), map[uint64][]int{}
	t.tried = make([]uint8, n*n)
	rivals := func(p pattern, accepted bool, yield func(out, in int)) {
		p.gaps(func(key uint64, from, to int) {
			in, known := t.numbers[p[from+1:to+1].key()]
			if !known {
				return
			}
			for _, out := range fitting[key] {
				if a, b := t.runs[out].pattern, t.runs[in].pattern; in != out && differAtEnds(a, b) {
					yield(out, in)
				}
			}
			if accepted {
				fitting[key] = append(fitting[key], in)
			}
		})
	}
	for _, s := range u.accepted {
		rivals(s.pattern, true, func(out, in int) {
			t.tried[out*n+in], t.tried[in*n+out] = exchanged, exchanged
			for _, k := range [...]int{out, in} {
				t.runs[k].exchanged, t.runs[k].places = true, t.runs[k].places+min(1, out*in)
			}
		})
	}
	for _, p := range u.rejected {
		verdict, least := refused, maxOut
		if u.novel(p, 2) == nil {
			verdict |= baffling
		}
		var nearest [][2]int // the smallest changes that make it
		rivals(p, false, func(out, in int) {
			t.tried[out*n+in] |= verdict
			size := max(len(t.runs[out].words), len(t.runs[in].words))
			if size < least {
				least, nearest = size, nearest[:0]
			}
			if size == least {
				nearest = append(nearest, [2]int{out, in})
			}
		})
		for _, change := range nearest {
			t.runs[change[0]].noesOut += whole / len(nearest)
			t.runs[change[1]].noesIn += whole / len(nearest)
		}
	}
}

// differAtEnds reports whether no smaller change does the same as putting one run for another.
func differAtEnds(a, b pattern) bool {
	return len(a) == 0 || len(b) == 0 || a[0] != b[0] && a[len(a)-1] != b[len(b)-1]
}
