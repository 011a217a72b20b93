package skeleton

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A linkKind says what a link puts for what. The kinds are in order of safety.
type linkKind uint8

const (
	phraseForPhrase linkKind = iota
	wordForWord
	mixed
)

func kindOf(place, filler *node) linkKind {
	switch {
	case (place.children == nil) != (filler.children == nil):
		return mixed
	case place.children == nil:
		return wordForWord
	}
	return phraseForPhrase
}

// A link lets one node's rule fill the place of another.
type link struct{ place, filler, cost int }

func (in *induction) explainAll(worst linkKind) {
	for i, accepted := range in.yes.Verdicts(in.Grammar) {
		if !accepted && in.explain(in.yeses[i], worst) {
			in.mergeAll(tuning.EagerShare)
		}
	}
}

// explain adds the best link that makes a sentence derivable, and reports whether it did. A link
// that a no forbids for a whole type may still hold in one of the type's places.
func (in *induction) explain(sentence draft.Form, worst linkKind) bool {
	if len(sentence) > draft.MaxLength || in.chart.Parses(in.Grammar, sentence) {
		return false
	}
	links := in.links(sentence, worst)
	for _, narrow := range [...]bool{false, true} {
		var tried []uint64
		for _, k := range links {
			h, key := in.Hypothesis, keyOf(grammar.Rule{Left: in.types[k.place], Right: in.shape(k.filler)})
			if narrow {
				key += in.place(k.place)
			}
			if slices.Contains(tried, key) {
				continue
			}
			if tried = append(tried, key); narrow {
				if h = h.split(k.place); h == nil {
					continue
				}
			}
			if h = h.with(h.Grammar.With(h.types[k.place], h.shape(k.filler))); in.chart.Parses(h.Grammar, sentence) && in.adopt(h) {
				return true
			}
		}
	}
	return false
}

// links lists those that would complete the parse in the chart, cheapest first. A link between
// types that already share a filler is safe, whatever its kind. Any other needs a cell to speak for it.
func (in *induction) links(sentence draft.Form, worst linkKind) (links []link) {
	var room [8]int
	x := in.index()
	for _, gap := range in.chart.Gaps(grammar.Start, nil) {
		for f, shape := range x.shapes {
			if len(shape) > gap.Len() || in.chart.Ends(shape[0], gap.From) == 0 {
				continue
			}
			if _, ways := in.chart.Split(room[:0], shape, gap.From, gap.To, false); ways == 0 {
				continue
			}
			related := slices.ContainsFunc(x.typesOf[f], func(t grammar.Symbol) bool { return x.shared(t, gap.Type) > 0 })
			filler := in.nodeOf(shape)
			for place, t := range in.types {
				p, n := &in.nodes[place], &in.nodes[filler]
				framed := t == gap.Type && p.from == gap.From && len(p.fillerIn(sentence)) == gap.Len()
				if t != gap.Type || !related && (!framed || kindOf(p, n) > worst) {
					continue
				}
				cost := tuning.UnlikeCost*(one(p.side != n.side)+one(kindOf(p, n) == mixed)) -
					tuning.SpanCredit*gap.Len() - tuning.RelatedCredit*one(related) - tuning.FramedCredit*one(framed)
				links = append(links, link{place, filler, cost})
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return a.cost - b.cost })
	return links
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
