package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/tuning"
)

// screen chooses from cells in order of rank. It leaves out those that another's answer would
// largely settle, so that asking them together wastes little, and prefers frames that it has already.
func (t *table) screen(open []*cell) (guesses []guess.Guess) {
	if len(open) == 0 {
		return nil
	}
	var frames [][]*cell
	var taken []topic
	frameOf := func(c *cell) int {
		return slices.IndexFunc(frames, func(frame []*cell) bool { return frame[0].place == c.place })
	}
	for range tuning.ScreenQuestions {
		var best *cell
		least := open[0].rank + tuning.ScreenMargin
		for _, c := range open {
			if c.rank-tuning.FrameWorth >= least {
				break
			}
			framed := frameOf(c) >= 0
			rank := c.rank - tuning.FrameWorth*one(framed)
			if rank < least && (framed || len(frames) < tuning.ScreenFrames) && !slices.ContainsFunc(t.topics(c), func(k topic) bool { return slices.Contains(taken, k) }) {
				best, least = c, rank
			}
		}
		if best == nil {
			break
		}
		taken = append(taken, t.topics(best)...)
		if i := frameOf(best); i >= 0 {
			frames[i] = append(frames[i], best)
		} else {
			frames = append(frames, []*cell{best})
		}
	}
	for _, c := range slices.Concat(frames...) {
		guesses = append(guesses, c.Guess)
	}
	return guesses
}

// A topic is something that an answer bears on.
type topic struct {
	kind string
	a, b uint64
}

func (t *table) topics(c *cell) []topic {
	a, b := uint64(t.types[c.place]), uint64(t.types[c.filler])
	topics := []topic{{"sentence", draft.Hash(c.Sentence), 0}, {"link", a, uint64(t.shapeOf[c.filler])}, {"types", min(a, b), max(a, b)}}
	for _, words := range c.joints() {
		pair := t.company.Pair(words[0], words[1])
		if _, met := t.company.Joint(pair); !met {
			topics = append(topics, topic{"neighbours", uint64(pair), 0})
		}
	}
	return topics
}
