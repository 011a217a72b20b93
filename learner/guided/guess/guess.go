// Package guess finds sentences that the grammar rejects and that may well be right.
//
// A handful of typed examples has few minimal pairs, and EMILE learns from nothing else. So the
// learner makes them as a field linguist does: in an accepted sentence it puts one expression for
// another, or leaves one out. It asks the least surprising such sentence first. The cost is that of
// looking up every frame with every run, of which there are about as many as symbols in the grammar.
package guess

import (
	"math"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/words"
)

// Evidence is what guesses are made from.
type Evidence struct {
	Words             *words.Vocabulary
	Classes           Classes
	Examples, Yes, No []draft.Form
	Partners          draft.Partners
	Rarity            int  // the percentage of words in the examples that occur only once
	Early             bool // some examples are not explained yet
	Sketched          bool // a sketch has tried the likely guesses
	// Parts lists the parts of a sentence's tree, or nil if the grammar rejects it.
	Parts     func(sentence draft.Form) []probe.Part
	Bracketed []draft.Bracketed
}

// A Guess is an accepted sentence in which one part has changed.
type Guess struct {
	Sentence draft.Form
	probe.Contrast
}

// Best returns the least surprising usable guess, and after it those in the same frame that are
// nearly as good. After a sketch few guesses are right, so it fills a screen with further frames.
// None is more surprising than the limit. Work is its cost in the parser's steps.
func Best(e Evidence, limit int, usable func(draft.Form) bool) (screen []Guess, work int64) {
	j := newJudge(e)
	longest, frames, margin, room, credit := maxIn, 1, tuning.GroupMargin, math.MaxInt, 0
	if e.Early {
		longest = 1 // without rules to generalise them, longer ones would yield new sentences without end
	} else if e.Sketched {
		frames, margin, room, credit = tuning.ScreenFrames, limit, tuning.ScreenQuestions, tuning.OmissionCredit
	}
	var p pattern
	ranks, offered := j.rank(limit, longest, credit), map[uint64]bool{}
	for range frames {
		var chosen *frame
		for surprise, cells := range ranks {
			for _, c := range cells {
				f, r := &j.frames[c.frame], &j.runs[c.run]
				if surprise > limit || chosen != nil && f != chosen || len(screen) == room {
					continue
				}
				if p = f.fill(p, r); offered[p.key()] || e.Early && j.answered[p.key()] {
					continue
				}
				if sentence := draft.Splice(f.words, f.from, f.to, r.words...); usable(sentence) {
					screen = append(screen, Guess{sentence, probe.Contrast{From: f.from, To: f.from + len(r.words), Like: f.words[f.from:f.to]}})
					offered[p.key()] = true
					chosen, limit = f, min(limit, surprise+margin)
				}
			}
		}
	}
	return screen, int64(8*len(j.frames)*len(j.runs) + j.n*j.n*j.n)
}

type cell struct{ frame, run int32 }

// rank lists the cells by their surprise, up to a limit, for runs of up to so many words.
// Leaving one word out is less surprising by the credit.
func (j *judge) rank(limit, longest, credit int) [][]cell {
	cells := make([][]cell, limit+1)
	var p pattern
	for i := range j.frames {
		f := &j.frames[i]
		for k := range j.runs {
			r := &j.runs[k]
			if len(r.words) > longest || len(r.words)+f.to-f.from > maxChanged || !differAtEnds(r.pattern, f.pattern[f.from+1:f.to+1]) {
				continue
			}
			s := j.rough(f, k)
			if len(r.words) == 0 && f.to == f.from+1 {
				s -= whole * credit
			}
			if s/whole > limit {
				continue
			}
			p = f.fill(p, r)
			if s = max(0, s+j.fine(p, f.from, f.from+len(r.words))) / whole; s <= limit {
				cells[s] = append(cells[s], cell{int32(i), int32(k)})
			}
		}
	}
	return cells
}
