package draft

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// A Span is a type over the part [From:To] of a form.
type Span struct {
	Type     grammar.Symbol
	From, To int
}

// Gaps lists the spans that would complete a parse: root derives the form with the span's
// part replaced by its type. One more rule for that type then bridges the gap, as in Nakamura's
// Synapse. Without must be what the form was parsed with.
func (c *Chart) Gaps(root grammar.Symbol, without []bool) (gaps []Span) {
	types, byType := c.g.Types, c.g.ByType()
	seen := make([]uint64, len(c.form)*types)
	type opening struct {
		found
		from int
	}
	var agenda []opening
	open := func(t grammar.Symbol, from int, ends uint64) {
		if ends = ends >> (from + 1) << (from + 1); ends == 0 {
			return
		}
		if ends &^= seen[from*types+int(t)]; ends != 0 {
			seen[from*types+int(t)] |= ends
			agenda = append(agenda, opening{found{t, ends}, from})
		}
	}
	open(root, 0, 1<<len(c.form))
	for at := 0; at < len(agenda); at++ {
		o := agenda[at]
		for to := range Positions(o.ends) {
			gaps = append(gaps, Span{o.symbol, o.from, to})
		}
		for _, i := range byType[o.symbol] {
			if without != nil && without[i] {
				continue
			}
			right, starts := c.g.Rules[i].Right, uint64(1)<<o.from
			for k := 0; k < len(right) && starts != 0; k++ {
				if !right[k].IsWord() {
					ends := c.before(o.ends, right[k+1:])
					for from := range Positions(starts) {
						open(right[k], from, ends)
					}
				}
				starts = c.after(starts, right[k:k+1])
			}
		}
	}
	return gaps
}

// Spans lists the parts of the form that a type derives, other than the type itself.
func (c *Chart) Spans() (spans []Span) {
	for from, own := range c.form {
		for t := range grammar.Symbol(c.g.Types) {
			for to := range Positions(c.Ends(t, from)) {
				if t != own || to > from+1 {
					spans = append(spans, Span{t, from, to})
				}
			}
		}
	}
	return spans
}

// Reductions lists up to most of the shortest forms that derive form[from:to], other than
// a single type. Among equals, those with more types come first.
func (c *Chart) Reductions(from, to, most int) []Form {
	best := make([][]Form, to+1) // best[at] holds the reductions of form[at:to]
	best[to] = []Form{nil}
	for at := to - 1; at >= from; at-- {
		var forms []Form
		extend := func(s grammar.Symbol, end int) {
			for _, rest := range best[end] {
				if len(forms) < most || len(rest)+1 < len(forms[most-1]) {
					place := len(forms)
					for place > 0 && len(forms[place-1]) > len(rest)+1 {
						place--
					}
					forms = slices.Insert(forms, place, append(Form{s}, rest...))
					forms = forms[:min(len(forms), most)]
				}
			}
		}
		for t := range grammar.Symbol(c.g.Types) {
			for end := range Positions(c.Ends(t, at)) {
				if end <= to && (t != c.form[at] || end > at+1) {
					extend(t, end)
				}
			}
		}
		extend(c.form[at], at+1)
		best[at] = forms
	}
	return best[from]
}
