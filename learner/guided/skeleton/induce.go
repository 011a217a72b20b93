package skeleton

// Induction is evidence-driven state merging (Lang, Pearlmutter and Price 1998) on trees: the types
// with most rules in common are merged first, and any no vetoes a merge. Each yes that the grammar
// lacks adds one link. A yes can be an accident, and a link in the wrong place would then veto good
// merges, so the safest kinds of link come first. It parses the answers a few hundred times.

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

type induction struct {
	*Hypothesis
	chart       *draft.Chart
	yeses       []draft.Form
	yes, no     *draft.Batch
	refused     map[[2]grammar.Symbol]bool // merges that a no has vetoed
	indexed     *draft.Grammar
	cachedIndex *index
}

// Revise returns a small hypothesis that rejects every no, and accepts as many yeses as links can
// explain. It goes on from this one if no no forbids that. If yeses are left over it starts afresh,
// and gives those the first choice. The yeses must begin with those that it has seen.
func (h *Hypothesis) Revise(chart *draft.Chart, yes, no []draft.Form) (best *Hypothesis) {
	news, noes := yes[len(h.order)-len(h.rest):], draft.NewBatch(chart, no)
	order, from := slices.Concat(h.order, news), h
	if h.Size == 0 || noes.Any(h.Grammar) {
		from = h.start()
	} else if chart.Rejected(h.Grammar, news) == nil {
		return &Hypothesis{h.bank, h.Grammar, h.types, order, h.Size}
	}
	for attempt := range tuning.Inductions {
		in := &induction{Hypothesis: from, chart: chart, yeses: order, yes: draft.NewBatch(chart, order), no: noes, refused: map[[2]grammar.Symbol]bool{}}
		in.run()
		var unexplained, explained []draft.Form
		for i, accepted := range in.yes.Verdicts(in.Grammar) {
			if accepted {
				explained = append(explained, order[i])
			} else {
				unexplained = append(unexplained, order[i])
			}
		}
		if size := in.Grammar.Size() + tuning.UnexplainedSize*len(unexplained); best == nil || size < best.Size {
			best = &Hypothesis{h.bank, in.Grammar, in.types, order, size}
		}
		if unexplained == nil {
			break
		}
		if attempt > 0 {
			slices.Reverse(explained)
		}
		order, from = slices.Concat(unexplained, explained), h.start()
	}
	return best
}

func (in *induction) run() {
	in.mergeAll(tuning.EagerShare)
	for kind := range mixed + 1 {
		in.explainAll(kind)
	}
	in.prune()
	clear(in.refused)
	in.mergeAll(tuning.LeastShare)
	in.explainAll(mixed)
	if in.include() {
		in.mergeAll(tuning.LeastShare)
	}
}

// adopt takes a hypothesis, unless it accepts a no.
func (in *induction) adopt(h *Hypothesis) bool {
	allowed := !in.no.Any(h.Grammar)
	if allowed {
		in.Hypothesis = h
	}
	return allowed
}

// indexWork is what indexing a rule costs, in the parser's steps.
const indexWork = 64

// index is that of the present grammar.
func (in *induction) index() *index {
	if in.indexed != in.Grammar {
		in.indexed, in.cachedIndex = in.Grammar, newIndex(in.Grammar)
		in.chart.Work += int64(indexWork * len(in.Grammar.Rules))
	}
	return in.cachedIndex
}

// prune drops the links that later ones have made needless, newest first.
func (in *induction) prune() {
	own := map[uint64]bool{}
	for x, t := range in.types {
		own[keyOf(grammar.Rule{Left: t, Right: in.shape(x)})] = true
	}
	needed := in.yes.Verdicts(in.Grammar)
	for i, r := range slices.Backward(in.Grammar.Rules) {
		if own[keyOf(r)] {
			continue
		}
		if less := in.Grammar.Without(i); slices.Equal(in.yes.Verdicts(less), needed) {
			in.Hypothesis = in.with(less)
		}
	}
}
