package guess

// The surprise of a guess is a sum, whose terms and weights are listed in package tuning.
// All sums here are in hundredths of its unit.

import (
	"slices"

	"emile.example/emile-playground/learner/guided/tuning"
)

// A judge rates the cells of a table.
type judge struct {
	*Company
	*table
	partners [][2]int32
}

func newJudge(e Evidence) *judge {
	j := &judge{Company: NewCompany(e)}
	j.table = newTable(j.usage, e)
	for _, pair := range e.Partners {
		j.partners = append(j.partners, [2]int32{j.classes[pair[0].Word()], j.classes[pair[1].Word()]})
	}
	return j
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
		s += tuning.Failed * (Log(out.noesOut) + Log(in.noesIn))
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
			s += tuning.TripleBlamed*min(2*whole, j.blame[p[at:at+3].key()]) + tuning.TripleOverdue*Log(whole*j.count(a, b)*j.count(b, c)/max(1, j.count(b)))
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
