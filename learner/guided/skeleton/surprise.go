package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/tuning"
)

// terms holds the values behind a cell's surprise, in hundredths. Package tuning says what each is.
type terms [tuning.Terms]int

func is(b bool) int { return whole * one(b) }

func log(count int) int { return guess.Log(whole * count) }

// surprise is in tenths of the natural logarithm of the odds against a yes.
func (t *table) surprise(c *cell) (sum int) {
	var v terms
	t.rateWords(c, &v)
	t.rateAnswers(c, &v)
	t.rateTrees(c, &v)
	sameRole := v[tuning.Elsewhere] > 0 && v[tuning.LikeRoles] >= tuning.SameRole
	if sameRole && len(t.nodes) <= tuning.FewNodes && c.kind != wordForWord {
		// Two phrases of one kind that failed for each other most likely disagreed with something there.
		v[tuning.FailedHere], v[tuning.FailedThere], v[tuning.NoesNear] = 0, 0, 0
	}
	kind := tuning.PhraseCell
	if c.claimed {
		kind = tuning.ClaimedCell
	} else if c.kind == wordForWord {
		kind = tuning.WordCell
	}
	weights := &tuning.CellWeights
	if t.roles != nil && !t.guessed {
		weights = &tuning.KnownWeights
	}
	for term, value := range v {
		sum += weights[term][kind] * value
	}
	return sum / whole
}

// longest is the length from which a sentence is no more surprising for being longer.
const longest = 10

func (t *table) rateWords(c *cell, v *terms) {
	v[tuning.Constant], v[tuning.Length], v[tuning.Familiar] = whole, whole*min(longest, len(c.Sentence))/4, whole
	for _, words := range c.joints() {
		pair := t.company.Pair(words[0], words[1])
		joint, met := t.company.Joint(pair)
		v[tuning.Joints] += joint / 10
		v[tuning.Strangers] += is(!t.met[words])
		if !met {
			v[tuning.Familiar] = 0
			v[tuning.Stutter] += is(pair == t.company.Pair(words[1], words[0]))
		}
	}
	v[tuning.FirstWords] = t.company.Swap(t.company.Pair(c.Like[0], c.Sentence[c.From])) / 10
	v[tuning.LastWords] = t.company.Swap(t.company.Pair(c.Like[len(c.Like)-1], c.Sentence[c.To-1])) / 10
}

func (t *table) rateAnswers(c *cell, v *terms) {
	own, place, f := t.types[c.place], t.placeOf[c.place], t.shapeOf[c.filler]
	for _, other := range t.typesOf[f] {
		if other == own {
			continue
		}
		here, there, both := t.conflicts[own][other], t.conflicts[other][own], t.shared(own, other)
		v[tuning.Overlap] = max(v[tuning.Overlap], t.overlap(own, other)*one(here == 0))
		v[tuning.FailedHere] = max(v[tuning.FailedHere], whole*here/(here+both+1))
		v[tuning.FailedThere] = max(v[tuning.FailedThere], whole*there/(there+both+1))
		untried := !slices.ContainsFunc(t.fillers[other], func(g int) bool { return t.failed[place][g] })
		v[tuning.Elsewhere] = max(v[tuning.Elsewhere], is(here > 0 && untried))
	}
	for _, other := range t.shownIn[f] {
		if other != place {
			v[tuning.Precedent] = max(v[tuning.Precedent], log(t.shownInBoth[place][other]))
		}
	}
	v[tuning.YesesNear], v[tuning.NoesNear] = guess.Log(4*t.yesesNear[own][f]), guess.Log(4*t.noesNear[own][f])
	v[tuning.Travelled], v[tuning.Crowd] = log(len(t.shownIn[f])), log(len(t.fillers[own]))
	v[tuning.Unseen] = guess.Log(whole * t.timesAt[own] * t.timesIn[f] / (4 + len(t.fillers[own])))
	v[tuning.FillerNoes], v[tuning.TypeNoes] = log(t.noesIn[f]), log(t.noesAt[own])
}

func (t *table) rateTrees(c *cell, v *terms) {
	place, filler := &t.nodes[c.place], &t.nodes[c.filler]
	v[tuning.SameSide], v[tuning.WholeExample] = is(place.side == filler.side), is(filler.side == top)
	v[tuning.OneWordOut], v[tuning.OwnChild] = is(place.children == nil), is(filler.parent == c.place)
	v[tuning.LikeRoles] = t.likeRoles(c.place, c.filler)
	if place.side == filler.side && place.parent != filler.parent {
		v[tuning.LikeParents] = t.overlap(t.types[place.parent], t.types[filler.parent])
		a, b := t.sister(place), t.sister(filler)
		v[tuning.LikeSisters] = t.overlap(t.types[a], t.types[b])
		v[tuning.SamePath] = is(place.path == filler.path)
	}
}

// sister is the node at the far end of a node's parent.
func (t *table) sister(n *node) int {
	sisters := t.nodes[n.parent].children
	if n.side == left {
		return slices.Max(sisters)
	}
	return sisters[0]
}
