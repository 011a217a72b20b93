package probe

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A Contrast is the part [From:To] of a sentence, and another expression that fits in its place.
type Contrast struct {
	From, To int
	Like     draft.Form
}

// size counts the words on both sides of a contrast. A smaller one is easier to see.
func (k Contrast) size() int { return k.To - k.From + len(k.Like) }

// Compare contrasts a sentence with another. Neither side of the contrast is empty.
func Compare(sentence, other draft.Form) Contrast {
	prefix, suffix := draft.Shared(sentence, other)
	switch {
	case prefix+suffix < min(len(sentence), len(other)):
	case prefix > 0:
		prefix--
	default:
		suffix--
	}
	return Contrast{prefix, len(sentence) - suffix, other[prefix : len(other)-suffix]}
}

// smallContrast is the most words, on both sides, in a contrast that need not be a whole phrase.
const smallContrast = 4

// Contrast says how a probe differs from a sentence that fits: in a phrase if possible, and
// otherwise in a few words from one of some accepted sentences.
func (l *Layout) Contrast(p Probe, fits func(sentence draft.Form) bool, accepted []draft.Form) Contrast {
	k := l.phraseContrast(p, fits)
	if k.Like != nil && k.To-k.From < len(p.Sentence) {
		return k
	}
	closest := Compare(p.Sentence, slices.MinFunc(accepted, func(a, b draft.Form) int {
		return Compare(p.Sentence, a).size() - Compare(p.Sentence, b).size()
	}))
	if k.Like == nil || closest.size() <= smallContrast {
		return closest
	}
	return k
}

// phraseContrast finds the smallest phrase of a probe for which another of its type makes a sentence
// that fits. If there is none, it is the phrase that the probe was drawn for, and Like is nil.
func (l *Layout) phraseContrast(p Probe, fits func(sentence draft.Form) bool) (best Contrast) {
	best.From, best.To = p.tree[p.focus].from, p.tree[p.focus].to
	for at, n := range slices.Backward(p.tree) {
		if size := best.To - best.From; best.Like != nil && (n.to-n.from > size || n.to-n.from == size && at != p.focus) {
			continue
		}
		choices := l.choices[l.slots[l.links[n.link].slot].filler]
		for _, rule := range choices[:min(len(choices), maxChoices)] {
			other := l.Yield(nil, l.rules[rule].Right)
			if !slices.Equal(other, p.Sentence[n.from:n.to]) && fits(draft.Splice(p.Sentence, n.from, n.to, other...)) {
				best = Contrast{n.from, n.to, other}
				break
			}
		}
	}
	return best
}
