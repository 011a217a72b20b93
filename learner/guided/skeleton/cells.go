package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A cell is an example with one node in the place of another.
type cell struct {
	guess.Guess
	place, filler int
	kind          linkKind
	claimed       bool // the grammar accepts it
	rank          int  // lower is asked sooner
}

func (c *cell) joints() [2]joint {
	return [2]joint{jointAt(c.Sentence, c.From), jointAt(c.Sentence, c.To)}
}

// cellWork is what rating a cell costs, in the parser's steps.
const cellWork = 200

// Doubtful returns a screenful of the usable cells that the grammar is likeliest to have wrong, with
// those of one place together. A cell that it rejects may be as surprising as the limit.
// Trusted are all the usable cells that it accepts.
// In what seems a natural language, the nodes' parts of speech are guessed too.
func (h *Hypothesis) Doubtful(chart *draft.Chart, e guess.Evidence, natural bool, limit int, usable func(draft.Form) bool) (screen, trusted []guess.Guess) {
	t := newTable(h, e)
	if natural {
		t.roles = h.guessRoles(e)
	}
	cells, sentences := t.cells(usable)
	chart.Work += int64(cellWork * len(cells))
	var open []*cell
	for i, claimed := range draft.NewBatch(chart, sentences).Verdicts(h.Grammar) {
		c := &cells[i]
		place, f := t.placeOf[c.place], t.shapeOf[c.filler]
		if claimed {
			trusted = append(trusted, c.Guess)
		}
		c.claimed, c.rank = claimed, len(c.Sentence)/2
		if h.guessed && len(e.Yes)+len(e.No) < tuning.RecutAnswers && c.kind != wordForWord {
			c.rank += tuning.BlindRank
		}
		switch {
		case claimed && (!t.shown[place][f] || !slices.Contains(t.typesOf[f], h.types[c.place])):
			if doubt := -t.surprise(c); doubt <= tuning.ClaimSurprise {
				c.rank, open = c.rank+max(0, doubt)-tuning.ClaimWorth, append(open, c)
			}
		case !claimed && !t.failed[place][f]:
			if s := t.surprise(c) - tuning.LoneWorth*one(t.lone(c.place) || t.lone(c.filler)); s <= limit {
				c.rank, open = c.rank+max(0, s), append(open, c)
			}
		}
	}
	slices.SortStableFunc(open, func(a, b *cell) int { return a.rank - b.rank })
	return t.screen(open), trusted
}

// lone reports whether a node's shape is alone in its type, and in no other.
func (t *table) lone(x int) bool {
	return len(t.fillers[t.types[x]]) == 1 && len(t.typesOf[t.shapeOf[x]]) == 1
}

// cells pairs each place, once under each type, with each shape: both in their shortest forms.
func (t *table) cells(usable func(draft.Form) bool) (cells []cell, sentences []draft.Form) {
	fillers := t.shortest(func(x int) (int, int) { return t.shapeOf[x], len(t.nodes[x].words()) })
	places := t.shortest(func(x int) (int, int) {
		n := &t.nodes[x]
		return t.placeOf[x]*len(t.fillers) + int(t.types[max(0, n.parent)]), len(n.sentence) - len(n.words())
	})
	cells = make([]cell, 0, len(places)*len(fillers))
	for _, place := range places {
		for _, filler := range fillers {
			p, words := &t.nodes[place], t.nodes[filler].words()
			if sentence := draft.Splice(p.sentence, p.from, p.to, words...); usable(sentence) {
				contrast := probe.Contrast{From: p.from, To: p.from + len(words), Like: p.words()}
				cells = append(cells, cell{Guess: guess.Guess{Sentence: sentence, Contrast: contrast}, place: place, filler: filler, kind: kindOf(p, &t.nodes[filler])})
				sentences = append(sentences, sentence)
			}
		}
	}
	return cells, sentences
}

// shortest lists, for each key, the node of least length.
func (t *table) shortest(measure func(x int) (key, length int)) (nodes []int) {
	var keys, lengths []int
	for x := range t.nodes {
		key, length := measure(x)
		if i := slices.Index(keys, key); i < 0 {
			nodes, keys, lengths = append(nodes, x), append(keys, key), append(lengths, length)
		} else if length < lengths[i] {
			nodes[i], lengths[i] = x, length
		}
	}
	return nodes
}
