package guess

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A pattern is a sentence as the classes of its words, with an edge at both ends; or a part of one.
type pattern []int32

const edge = 0

func (p pattern) key() uint64 { return draft.Hash(p) }

// whole stands for 1 in shares and likenesses, which are integers so that every platform agrees.
const whole = 100

// A sentence is an accepted one.
type sentence struct {
	words   draft.Form
	pattern pattern
}

// usage holds which classes have stood side by side in accepted sentences, and which are to blame
// for rejected ones. It numbers the classes anew, and leaves out what would make them too many.
type usage struct {
	classes  Classes    // 0 for a word that is left out
	first    draft.Form // by class: the word that stands for it
	accepted []sentence // one for each pattern, shortest first
	rejected []pattern
	answered map[uint64]bool
	seen     map[uint64]int // the runs of up to three classes in accepted sentences, with how often the examples have them
	blame    map[uint64]int // other runs, with their shares of the noes
	tokens   int            // in the examples, counting each one's end
}

func newUsage(e Evidence) *usage {
	u := &usage{
		classes: make(Classes, len(e.Classes)), first: draft.Form{0},
		answered: map[uint64]bool{}, seen: map[uint64]int{}, blame: map[uint64]int{},
	}
	numbers := make([]int32, len(e.Classes)+1)
	for i, words := range slices.Concat(e.Examples, e.Yes) {
		for _, w := range words {
			if class := e.Classes[w.Word()]; numbers[class] == 0 && len(u.first) <= tuning.MaxClasses {
				numbers[class], u.first = int32(len(u.first)), append(u.first, w)
			}
			u.classes[w.Word()] = numbers[e.Classes[w.Word()]]
		}
		if p := u.classes.pattern(nil, words); p.complete() {
			u.accept(sentence{words, p}, i < len(e.Examples))
		}
	}
	slices.SortStableFunc(u.accepted, func(a, b sentence) int { return len(a.words) - len(b.words) })
	for _, words := range e.No {
		if p := u.classes.pattern(nil, words); p.complete() {
			u.reject(p)
		}
	}
	return u
}

func (p pattern) complete() bool { return !slices.Contains(p[1:len(p)-1], edge) }

func (u *usage) accept(s sentence, example bool) {
	if key := s.pattern.key(); !u.answered[key] {
		u.answered[key], u.accepted = true, append(u.accepted, s)
	} else if !example {
		return
	}
	times := 0 // how often something was asked says nothing of how common it is
	if example {
		times, u.tokens = 1, u.tokens+len(s.words)+1
	}
	for to := 2; to <= len(s.pattern); to++ {
		for from := max(0, to-3); from < to; from++ {
			u.seen[s.pattern[from:to].key()] += times
		}
	}
}

// reject shares the blame for a no among its new pairs or, if it has none, its new triples.
func (u *usage) reject(p pattern) {
	if key := p.key(); !u.answered[key] {
		u.answered[key], u.rejected = true, append(u.rejected, p)
	}
	novel := u.novel(p, 2)
	if novel == nil {
		novel = u.novel(p, 3)
	}
	for _, key := range novel {
		u.blame[key] += whole / len(novel)
	}
}

// novel lists a pattern's runs of n classes that no accepted sentence has.
func (u *usage) novel(p pattern, n int) (keys []uint64) {
	for from := 0; from+n <= len(p); from++ {
		if run := p[from : from+n]; !u.has(run...) {
			keys = append(keys, run.key())
		}
	}
	return keys
}

func (u *usage) has(run ...int32) bool {
	_, found := u.seen[pattern(run).key()]
	return found
}

// count is how often the examples have a run.
func (u *usage) count(run ...int32) int { return u.seen[pattern(run).key()] }
