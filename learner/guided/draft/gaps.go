package draft

import (
	"math/bits"

	"emile.example/emile-playground/learner/grammar"
)

// A Span is a type over the part [From:To] of a form.
type Span struct {
	Type     grammar.Symbol
	From, To int
}

// Len is the number of symbols in the span.
func (s Span) Len() int { return s.To - s.From }

// Overlaps reports whether two spans share a symbol.
func (s Span) Overlaps(t Span) bool { return s.From < t.To && t.From < s.To }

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

// Novelty is the length of the shortest rule that would make the form a sentence.
func (c *Chart) Novelty() int {
	n := len(c.form)
	best, fewest := n, make([]int, (n+1)*(n+1)) // the fewest symbols that derive each part
	for from := n - 1; from >= 0; from-- {
		ends := uint64(2) << from
		for _, more := range c.ends[from*c.g.Types : (from+1)*c.g.Types] {
			ends |= more
		}
		for to := from + 1; to <= n; to++ {
			least := n
			for end := range Positions(ends & (2<<to - 1)) {
				least = min(least, 1+fewest[end*(n+1)+to])
			}
			fewest[from*(n+1)+to] = least
		}
		c.Work += int64((n - from) * bits.OnesCount64(ends))
	}
	for _, gap := range c.Gaps(grammar.Start, nil) {
		best = min(best, fewest[gap.From*(n+1)+gap.To])
	}
	return best
}
