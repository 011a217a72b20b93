package unaided

// Word classes, by a vote among several sortings. Two words agree by the share of sortings that put
// them together. A level of evidence asks that each word agree with the rest of its class by so
// much on average, and splits the classes of the level below until they do.

import (
	"math/bits"
	"slices"

	"emile.example/emile-playground/learner/words"
)

const (
	sortings   = 10
	maxClasses = 29 // the most frequent ones; with the words in no class, 30 groups
	regroups   = 5  // passes over a group's words, by which few still move
)

// A vote is the slot that each sorting gave a word.
type vote [sortings]uint8

// A class is words, most frequent first.
type class []words.Word

// A poll holds the votes, and the groups at each level that has been asked for.
type poll struct {
	*evidence
	votes  []vote // by word
	levels [][]class
}

func newPoll(e *evidence) *poll {
	p := &poll{evidence: e, votes: make([]vote, len(e.count)), levels: [][]class{{e.order}}}
	for i := range sortings {
		for w, slot := range e.sort(uint64(i)) {
			p.votes[w][i] = slot
		}
	}
	return p
}

// groups divides all the words, at a level. Some groups are empty, and many have one word.
func (p *poll) groups(level int) []class {
	for len(p.levels) <= level {
		var finer []class
		for _, group := range p.levels[len(p.levels)-1] {
			finer = append(finer, p.split(group, len(p.levels))...)
		}
		p.levels = append(p.levels, finer)
	}
	return p.levels[level]
}

// classes keeps the most frequent groups of two words or more.
func (e *evidence) classes(groups []class) []class {
	all := slices.DeleteFunc(slices.Clone(groups), func(c class) bool { return len(c) < 2 })
	return first(ranked(all, func(c class) (tokens int64) {
		for _, w := range c {
			tokens += int64(e.count[w])
		}
		return tokens
	}), maxClasses)
}

// split moves each word in turn to the part where its agreement most exceeds level tenths, summed
// over the part's words, or to a new part if it does nowhere: correlation clustering.
func (p *poll) split(group class, level int) []class {
	type part struct {
		votes  [sortings][slots]int
		weight int
	}
	var parts []part
	of := make([]int, len(group))
	move := func(i, sign int) {
		// Frequent words are surer of their class.
		weight := sign * bits.Len32(uint32(p.count[group[i]]+1))
		parts[of[i]].weight += weight
		for s, slot := range p.votes[group[i]] {
			parts[of[i]].votes[s][slot] += weight
		}
	}
	for pass := range regroups {
		for i, w := range group {
			if pass > 0 {
				move(i, -1)
			}
			best, top := len(parts), -1
			for k := range parts {
				agreed := 0
				for s, slot := range p.votes[w] {
					agreed += parts[k].votes[s][slot]
				}
				if gain := 10*agreed - level*sortings*parts[k].weight; gain > top {
					best, top = k, gain
				}
			}
			if best == len(parts) {
				parts = append(parts, part{})
			}
			of[i] = best
			move(i, 1)
		}
	}
	split := make([]class, len(parts))
	for i, w := range group {
		split[of[i]] = append(split[of[i]], w)
	}
	return split
}

// agreement counts the sortings that put two words together.
func (p *poll) agreement(x, y words.Word) (n int) {
	for s, slot := range p.votes[x] {
		if slot == p.votes[y][s] {
			n++
		}
	}
	return n
}
