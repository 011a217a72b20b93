package guess

// The surprise of a guess is a sum, whose terms and weights are listed in package tuning.
// All sums here are in hundredths of its unit.

import (
	"math/bits"
	"slices"
	"unicode/utf8"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/words"
)

// A judge has worked out the terms that depend on two classes alone. Its tables are by both classes.
type judge struct {
	*usage
	*table
	partners [][2]int32
	n        int   // classes, with the edge
	members  []int // by class
	met      []bool
	joint    []int // the surprise of the two side by side
	swap     []int // and of one in the other's place
}

// log is about log2(1 + x), where both are in hundredths.
func log(x int) int {
	x += whole
	n := bits.Len(uint(x/whole)) - 1
	return n*whole + x>>n - whole
}

func is(b bool) int {
	if b {
		return whole
	}
	return 0
}

func distance(a, b int) int { return max(log(a)-log(b), log(b)-log(a)) }

func newJudge(u *usage, t *table, e Evidence) *judge {
	n := len(u.first)
	j := &judge{usage: u, table: t, n: n, members: make([]int, n), met: make([]bool, n*n), joint: make([]int, n*n), swap: make([]int, n*n)}
	for _, pair := range e.Partners {
		j.partners = append(j.partners, [2]int32{u.classes[pair[0].Word()], u.classes[pair[1].Word()]})
	}
	counts, letters, spellings := make([]int, n), make([]int, n), make([]alike.Spelling, n)
	for w, class := range u.classes {
		j.members[class]++
		letters[class] += whole * utf8.RuneCountInString(e.Words.Name(words.Word(w)))
	}
	for class, w := range u.first {
		if counts[class] = u.count(int32(class)); class != edge {
			spellings[class] = alike.Spell(e.Words.Name(w.Word()))
		}
	}
	like, met, blamed := u.likeness(e.Words), make([]int, n*n), make([]int, n*n)
	for i := range met {
		pair := pattern{int32(i / n), int32(i % n)}
		j.met[i] = u.has(pair...)
		met[i], blamed[i] = is(j.met[i]), min(whole, u.blame[pair.key()])
	}
	met, blamed = spread(met, like, n), spread(blamed, like, n)
	for i := range met {
		a, b := i/n, i%n
		if !j.met[i] {
			overdue := u.overdue(counts[a], counts[b], e.Rarity)
			j.joint[i] = tuning.NewNeighbours*whole + tuning.Overdue*overdue - tuning.LikeMet*met[i] + tuning.LikeBlamed*blamed[i]
		}
		if a != edge && b != edge {
			j.swap[i] = tuning.OtherFrequency*distance(whole*counts[a]/j.members[a], whole*counts[b]/j.members[b]) +
				tuning.OtherLength*distance(letters[a]/j.members[a], letters[b]/j.members[b]) - tuning.Alike*like[i]
			for k, ending := range spellings[a].Endings[:2] {
				j.swap[i] -= tuning.SameEnding * is(ending != "" && ending == spellings[b].Endings[k])
			}
		}
	}
	return j
}

// overdue grows with how often two classes, each seen so many times, would have met if they could.
// Any one class can be followed by about a quarter of the others.
func (u *usage) overdue(a, b, rarity int) int {
	return log(4*whole*a*b/u.tokens) * max(0, whole-2*rarity) / whole
}

// likeness says how alike each two classes are.
func (u *usage) likeness(vocabulary *words.Vocabulary) []int {
	standing := &words.Vocabulary{} // one word for each class, numbered one lower
	for _, w := range u.first[1:] {
		standing.Add(vocabulary.Name(w.Word()))
	}
	phrases := make([]words.Phrase, len(u.accepted))
	for i, s := range u.accepted {
		for _, class := range s.pattern[1 : len(s.pattern)-1] {
			phrases[i] = append(phrases[i], words.Word(class-1))
		}
	}
	n, studied := len(u.first), alike.New(standing, phrases)
	like := make([]int, n*n)
	for a := range n {
		for b := range a + 1 {
			like[a*n+b] = int(whole * studied.Score(words.Word(a-1), words.Word(b-1)))
			like[b*n+a] = like[a*n+b]
		}
	}
	return like
}

// spread gives each pair of classes the value of the pair most like it, lessened by how they differ.
func spread(values, like []int, n int) []int {
	for range 2 { // once for each side, turning the table over
		turned := make([]int, n*n)
		for i, value := range values {
			for b := 0; b < n && value > 0; b++ {
				at := b*n + i/n
				turned[at] = max(turned[at], value*like[i%n*n+b]/whole)
			}
		}
		values = turned
	}
	return values
}

func (j *judge) unsorted(r *run) bool {
	return len(r.words) == 1 && !r.exchanged && j.members[r.pattern[0]] == 1
}

// rough adds up the terms that can be looked up, for run k in a frame.
func (j *judge) rough(f *frame, k int) int {
	out, in := &j.runs[f.run], &j.runs[k]
	taken, put := f.to-f.from, len(in.words)
	left, right := int(f.pattern[f.from]), int(f.pattern[f.to+1])
	s := whole*(tuning.Usual+tuning.EachWord*(len(f.words)-taken+put)+tuning.LongRun*(max(0, taken-2)+max(0, put-2))) -
		tuning.SortingWorth*is(j.unsorted(out) || j.unsorted(in))
	var fresh int // joints between classes that have not met
	join := func(a, b int) { s, fresh = s+j.joint[a*j.n+b], fresh+is(!j.met[a*j.n+b]) }
	tried := j.tried[f.run*len(j.runs)+k]
	if put == 0 {
		join(left, right)
		s += tuning.NewJoint*fresh - tuning.OmissionWorth*whole
	} else {
		join(left, int(in.pattern[0]))
		join(int(in.pattern[put-1]), right)
		tried |= j.tried[k*len(j.runs)+f.run]
		s += tuning.Failed * (log(out.noesOut) + log(in.noesIn))
		if taken == 1 && put == 1 {
			s += j.swap[int(in.pattern[0])*j.n+int(f.pattern[f.to])]
		} else {
			s += tuning.NewJoint*fresh - tuning.PhraseWorth*is(out.isPhrase() && in.isPhrase())
		}
	}
	switch {
	case tried&refused == 0:
	case fresh == 0 && tried&baffling == 0:
		s += tuning.Excused * whole
	default:
		s += tuning.Refused * whole
	}
	return s - tuning.Exchanged*is(tried&exchanged != 0)
}

// fine adds up the rest, which is never negative. In the guess's pattern, the words from up to to are new.
func (j *judge) fine(p pattern, from, to int) (s int) {
	for at := max(0, from-1); at <= to && at+3 <= len(p); at++ {
		if a, b, c := p[at], p[at+1], p[at+2]; j.met[int(a)*j.n+int(b)] && j.met[int(b)*j.n+int(c)] && !j.has(a, b, c) {
			s += tuning.TripleBlamed*min(2*whole, j.blame[p[at:at+3].key()]) + tuning.TripleOverdue*log(whole*j.count(a, b)*j.count(b, c)/max(1, j.count(b)))
		}
	}
	return s + tuning.Parted*is(slices.ContainsFunc(j.partners, func(pair [2]int32) bool {
		balance := 0
		for _, class := range p {
			balance += is(class == pair[0]) - is(class == pair[1])
		}
		return balance != 0
	}))
}
