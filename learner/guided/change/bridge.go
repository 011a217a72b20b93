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

// Bridges lists the changes that make one rule needless by means of another.
func Bridges(chart *draft.Chart, g *draft.Grammar) (changes []Change) {
	without := make([]bool, len(g.Rules))
	for i, r := range g.Rules {
		without[i] = true
		changes = append(changes, bridges(chart, g, r, without)...)
		without[i] = false
	}
	return changes
}

// bridges lists the changes after which a rule follows from those of g that are not left out.
func bridges(chart *draft.Chart, g *draft.Grammar, r grammar.Rule, without []bool) (changes []Change) {
	chart.Parse(g, r.Right, without)
	spans := chart.Spans()
	slices.SortStableFunc(spans, func(a, b draft.Span) int {
		if a.Len() != b.Len() {
			return b.Len() - a.Len()
		}
		return g.Supertypes(a.Type) - g.Supertypes(b.Type)
	})
	for _, gap := range chart.Gaps(r.Left, without) {
		b := bridge{g: g, form: r.Right, gap: gap, whole: without != nil && gap.Type == r.Left && gap.Len() == len(r.Right)}
		recursive := slices.Contains(r.Right[gap.From:gap.To], gap.Type)
		for _, s := range spans {
			if s.From >= gap.From && s.To <= gap.To && (s.Len() < gap.Len() || !g.Renames(s.Type, gap.Type)) {
				b.inside, recursive = append(b.inside, s), recursive || s.Type == gap.Type
			}
		}
		changes = append(changes, b.change)
		if b.once = true; recursive {
			if i := slices.Index(without, true); i >= 0 && !slices.Contains(r.Right, gap.Type) && P[3] == 0 {
				b.g = g.Without(i).Reserve(g.Types)
			}
			changes = append(changes, b.change)
		}
	}
	return changes
}

// A bridge is a new rule for the type of a gap, made of what stands in the gap.
type bridge struct {
	g      *draft.Grammar
	form   draft.Form
	gap    draft.Span
	inside []draft.Span // the parts of the gap that types derive, longest first
	whole  bool         // the gap is the old rule itself, so only types in it are news
	once   bool         // the rule may not apply to its own result
}

func (b bridge) change(veto Veto) *draft.Grammar {
	var plain *draft.Grammar
	if !b.whole {
		if plain = b.build(nil); veto(plain) {
			return nil
		}
	}
	return cmp.Or(boldest(veto, b.inside, draft.Span.Overlaps, b.build), plain)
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

// Repetitions lists the changes that make a rule needless by using a part of it several times,
// as S -> [ S ] does for S -> [ [ S ] ].
func Repetitions(chart *draft.Chart, g *draft.Grammar) (changes []Change) {
	without := make([]bool, len(g.Rules)+1)
	for i, r := range g.Rules {
		without[i] = true
		for _, part := range repeatable(r.Right) {
			for at, t := range part {
				if t.IsWord() || slices.Index(part, t) < at {
					continue
				}
				h := g.With(t, part)
				if chart.Parse(h, r.Right, without); chart.Derives(r.Left, 0, len(r.Right)) {
					changes = append(changes, only(h), only(g.WithOnce(t, part)))
				}
			}
		}
		for from, to := range embeddings(r.Right) {
			for t := range g.NewType() {
				h := g.With(r.Left, draft.Splice(r.Right, from, to, t))
				if chart.Parse(h, r.Right, without); chart.Derives(r.Left, 0, len(r.Right)) {
					changes = append(changes, only(h))
				}
			}
		}
		without[i] = false
	}
	return changes
}

// embeddings yields the inner parts of a form that contain what stands on both sides of them.
func embeddings(form draft.Form) func(yield func(from, to int) bool) {
	return func(yield func(from, to int) bool) {
		for from := range min(len(form), maxRepeated) {
			for to := max(from+2, len(form)-maxRepeated+from); to <= len(form); to++ {
				inner := form[from:to]
				lacks := func(s grammar.Symbol) bool { return s.IsWord() && !slices.Contains(inner, s) }
				outer := slices.Concat(form[:from], form[to:])
				if slices.ContainsFunc(outer, grammar.Symbol.IsWord) && !slices.ContainsFunc(outer, lacks) && !yield(from, to) {
					return
				}
			}
		}
	}
}

// repeatable lists the proper parts of a form, of two symbols or more, whose words all recur in it.
func repeatable(form draft.Form) (parts []draft.Form) {
	recurs := func(at int) bool {
		return slices.Contains(form[:at], form[at]) || slices.Contains(form[at+1:], form[at])
	}
	for from := range form {
		some := false
		for to := from + 1; to <= len(form) && to-from <= maxRepeated && (!form[to-1].IsWord() || recurs(to-1)); to++ {
			part := form[from:to]
			some = some || recurs(to-1)
			if some && len(part) > 1 && len(part) < len(form) && !slices.ContainsFunc(parts, func(p draft.Form) bool { return slices.Equal(p, part) }) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

const maxRepeated = 6

// Replacements lists the changes that drop a rule, and bridge the sentences that needed it in
// another way. They undo a choice that was made before the grammar had the right types.
func Replacements(chart *draft.Chart, g *draft.Grammar, rule int, needing []draft.Form) (changes []Change) {
	less := g.Without(rule)
	shortest := slices.MinFunc(needing, func(a, b draft.Form) int { return len(a) - len(b) })
	for _, c := range bridges(chart, less, grammar.Rule{Right: shortest}, nil) {
		changes = append(changes, func(veto Veto) *draft.Grammar {
			var chart draft.Chart
			covers := func(h *draft.Grammar) bool {
				return h != nil && !slices.ContainsFunc(needing, func(s draft.Form) bool { return !chart.Accepts(h, s) })
			}
			if !covers(c(func(*draft.Grammar) bool { return false })) {
				return nil
			}
			if h := c(veto); covers(h) {
				return h
			}
			return nil
		})
	}
	return changes
}
