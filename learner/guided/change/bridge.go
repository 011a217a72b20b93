package change

// Bridging explains a rule by the others and one new, shorter rule: if "the old cat sleeps"
// would parse were "old cat" a Noun, then perhaps Noun -> old Noun. A rule of n symbols has up
// to types × n² gaps, and in practice a handful.

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// maxGaps bounds the gaps that are tried in one rule.
const maxGaps = 200

// bridgings lists the changes that make one rule needless by means of another.
func bridgings(s Situation) (changes []Change) {
	g, veto := s.Grammar, s.Veto
	without := make([]bool, len(g.Rules))
	for i, r := range g.Rules {
		without[i] = true
		veto.Chart.Parse(g, r.Right, without)
		for _, b := range bridges(veto.Chart, g, r, without) {
			b.whole = b.gap.Type == r.Left && b.gap.Len() == len(r.Right)
			if !slices.Contains(r.Right, b.gap.Type) {
				b.replaced = i
			}
			changes = append(changes, b.changes()...)
		}
		without[i] = false
	}
	return changes
}

// replacements lists the changes that drop a rule, and bridge the sentences that needed it in
// another way. They undo a choice that was made before the grammar had the right types.
func replacements(s Situation) (changes []Change) {
	for rule, needing := range s.Needing() {
		if len(needing) == 0 || len(s.Grammar.Rules[rule].Right) == 1 {
			continue
		}
		less := s.Grammar.Without(rule)
		shortest := slices.MinFunc(needing, func(a, b draft.Form) int { return len(a) - len(b) })
		s.Veto.Chart.Parse(less, shortest, nil)
		for _, b := range bridges(s.Veto.Chart, less, grammar.Rule{Right: shortest}, nil) {
			for _, c := range b.changes() {
				changes = append(changes, covering(c, needing))
			}
		}
	}
	return changes
}

// covering narrows a family to the grammars that accept some sentences.
func covering(c Change, sentences []draft.Form) Change {
	return func(veto *Veto) *draft.Grammar {
		covers := func(g *draft.Grammar) bool {
			return g != nil && !slices.ContainsFunc(sentences, func(s draft.Form) bool { return !veto.Chart.Accepts(g, s) })
		}
		// Most fail even at their boldest, which takes no parsing of noes to find out.
		if covers(c(&Veto{Chart: veto.Chart, Deadline: veto.Deadline})) {
			if g := c(veto); covers(g) {
				return g
			}
		}
		return nil
	}
}

// A bridge is a new rule for the type of a gap, made of what stands in the gap.
type bridge struct {
	g        *draft.Grammar
	form     draft.Form
	gap      draft.Span
	spans    []draft.Span // the parts of the form that types derive: longest first, then widest
	whole    bool         // the gap is the old rule itself, so only types in it are news
	once     bool         // the rule may not apply to its own result,
	replaced int          // nor to that of this old rule, unless it is negative
}

// bridges lists a bridge for each gap in a rule, whose right side is in the chart.
func bridges(chart *draft.Chart, g *draft.Grammar, r grammar.Rule, without []bool) (all []bridge) {
	spans, gaps := chart.Spans(), chart.Gaps(r.Left, without)
	slices.SortStableFunc(spans, func(a, b draft.Span) int {
		if a.Len() != b.Len() {
			return b.Len() - a.Len()
		}
		return g.Supertypes(a.Type) - g.Supertypes(b.Type)
	})
	chart.Work += int64(32*len(spans) + len(spans)*min(len(gaps), maxGaps))
	for _, gap := range gaps[:min(len(gaps), maxGaps)] {
		all = append(all, bridge{g: g, form: r.Right, gap: gap, spans: spans, replaced: -1})
	}
	return all
}

// changes is the bridge, and if it can be recursive, also the version that applies only once.
func (b bridge) changes() []Change {
	recursive := slices.Contains(b.form[b.gap.From:b.gap.To], b.gap.Type) ||
		slices.ContainsFunc(b.spans, func(s draft.Span) bool { return s.Type == b.gap.Type && b.holds(s) })
	if !recursive {
		return []Change{b.change}
	}
	once := b
	once.once = true
	return []Change{b.change, once.change}
}

// holds reports whether a span lies in the gap, and is more than the gap's type by another name.
func (b bridge) holds(s draft.Span) bool {
	return s.From >= b.gap.From && s.To <= b.gap.To && (s.Len() < b.gap.Len() || !b.g.Renames(s.Type, b.gap.Type))
}

func (b bridge) change(veto *Veto) *draft.Grammar {
	if b.once && b.replaced >= 0 {
		b.g = b.g.Without(b.replaced)
	}
	var plain *draft.Grammar
	if !b.whole {
		if plain = b.build(nil); !veto.allows(plain) {
			return nil
		}
	}
	inside := slices.DeleteFunc(slices.Clone(b.spans), func(s draft.Span) bool { return !b.holds(s) })
	return cmp.Or(boldest(veto, inside, draft.Span.Overlaps, b.build), plain)
}

// build writes the rule with types in place of some spans.
func (b bridge) build(spans []draft.Span) *draft.Grammar {
	var right draft.Form
	for at := b.gap.From; at < b.gap.To; {
		if i := slices.IndexFunc(spans, func(s draft.Span) bool { return s.From == at }); i >= 0 {
			right, at = append(right, spans[i].Type), spans[i].To
		} else {
			right, at = append(right, b.form[at]), at+1
		}
	}
	if b.once && slices.Contains(right, b.gap.Type) {
		return b.g.WithOnce(b.gap.Type, right)
	}
	return b.g.With(b.gap.Type, right)
}
