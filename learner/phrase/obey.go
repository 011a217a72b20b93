package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
)

// obey gives rules of their own to the marked sentences that have no tree as marked. That is left
// to do where brackets disagree on sentences of one pattern, or cut across recursion.
func obey(g *grammar.Grammar, marks []Marked) *grammar.Grammar {
	out := &grammar.Grammar{Words: g.Words, Names: make([]string, len(g.Names)), Rules: slices.Clip(g.Rules)}
	if len(marks) == 0 {
		return out
	}
	p := parser.New(g)
	for _, m := range marks {
		if len(m.Brackets) == 0 {
			continue
		}
		if tree := Closest(p.Parse(m.Sentence), m.Brackets); tree != nil && Faults(tree, m.Brackets) > 0 {
			addTree(out, m, phrasesOf(tree, m.Brackets))
		}
	}
	return out
}

// phrasesOf lists the brackets, and the tree's phrases that they allow, by start and longest first.
func phrasesOf(tree parser.Tree, brackets []method.Bracket) (spans []method.Bracket) {
	wanted := slices.Clone(brackets)
	for _, x := range tree {
		wanted = append(wanted, method.Bracket{From: x.From, To: x.To})
	}
	for i, b := range wanted {
		clashes := func(o method.Bracket) bool {
			return o.From == b.From && o.To == b.To || !o.Not && crosses(o, b.From, b.To)
		}
		if size := b.To - b.From; !b.Not && size > 1 && size < tree[0].To && !slices.ContainsFunc(wanted[:min(i, len(brackets))], clashes) && !slices.ContainsFunc(spans, clashes) {
			at := 0
			for at < len(spans) && (spans[at].From < b.From || spans[at].From == b.From && spans[at].To > b.To) {
				at++
			}
			spans = slices.Insert(spans, at, b)
		}
	}
	return spans
}

func addTree(g *grammar.Grammar, m Marked, spans []method.Bracket) {
	var add func(left grammar.Symbol, from, to int)
	add = func(left grammar.Symbol, from, to int) {
		var right []grammar.Symbol
		for from < to {
			if len(spans) == 0 || spans[0].From > from {
				right, from = append(right, grammar.Terminal(m.Sentence[from])), from+1
				continue
			}
			span, own := spans[0], grammar.Symbol(len(g.Names))
			spans, g.Names = spans[1:], append(g.Names, "")
			add(own, span.From, span.To)
			right, from = append(right, own), span.To
		}
		if !slices.ContainsFunc(g.Rules, func(r grammar.Rule) bool { return r.Left == left && slices.Equal(r.Right, right) }) {
			g.Rules = append(g.Rules, grammar.Rule{Left: left, Right: right})
		}
	}
	add(grammar.Start, 0, len(m.Sentence))
}
