package emile

// Rewriting by an equation (Dörnenburg 1997, figures 45 and 46). The expression is replaced by its
// representative in the pending expressions and the active contexts. Of two that then read alike,
// one is dropped. An equation costs one pass over the rows, the columns and the types.

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

func (p *pruned) equate(expression, representative words.Phrase) {
	e := method.Equation{Expression: expression, Representative: representative}
	p.equations = append(p.equations, e)
	p.rewriteColumns(e)
	p.rewriteRows(e)
	if p.graph != nil {
		p.graph.Equate(expression, representative)
	}
	p.outlook, p.tally.counted = outlook{}, false
}

func (p *pruned) rewriteColumns(e method.Equation) {
	var changed []int
	for _, column := range p.pending {
		c := &p.columns[column]
		if phrase, found := rewrite(c.Expression, e); found {
			delete(p.columnOf, string(p.phraseKey(c.Expression)))
			c.Expression, changed = phrase, append(changed, column)
		}
	}
	for _, column := range changed {
		c := &p.columns[column]
		c.Dropped = p.claimColumn(c.Expression, column) != column
		p.byColumn[column] = columnState{reading: p.answers.addExpression(c.Expression, column)}
		p.longest = max(p.longest, len(c.Expression))
	}
	p.pending = slices.DeleteFunc(p.pending, func(column int) bool { return p.columns[column].Dropped })
	slices.SortFunc(p.pending, func(a, b int) int {
		return p.explosion.shortlex(p.columns[a].Expression, p.columns[b].Expression)
	})
}

func (p *pruned) rewriteRows(e method.Equation) {
	var changed []int
	for _, row := range p.active {
		c := &p.rows[row].Context
		left, inLeft := rewrite(c.Left, e)
		right, inRight := rewrite(c.Right, e)
		if inLeft || inRight {
			delete(p.rowOf, string(p.contextKey(*c)))
			c.Left, c.Right, changed = left, right, append(changed, int(row))
		}
	}
	for _, row := range changed {
		p.reread(row)
		if other := p.claimRow(p.rows[row].Context, row); other != row {
			p.mergeRows(min(row, other), max(row, other))
		}
	}
	before := len(p.active)
	if p.active = slices.DeleteFunc(p.active, func(row int32) bool { return p.rows[row].Dropped }); len(p.active) == before {
		return
	}
	for row := range p.byRow { // a row's heir has a lower number, so its own heir is already set
		p.byRow[row].heir = p.byRow[p.byRow[row].heir].heir
	}
	p.types.remap(p.heirs)
}

// reread brings a row's state up to date with its context.
func (p *pruned) reread(row int) {
	c, state := p.rows[row].Context, &p.byRow[row]
	state.reading = p.answers.addContext(c, row)
	p.longest = max(p.longest, len(c.Left)+len(c.Right))
	if r := p.answers.find(c.Fill(nil, state.filler)); r.answer != oracle.Yes || !r.isReal() {
		state.filler = nil
	}
}

func (p *pruned) mergeRows(kept, gone int) {
	p.rowOf[string(p.contextKey(p.rows[kept].Context))] = kept
	p.rows[gone].Dropped, p.byRow[gone].heir = true, int32(kept)
	if p.byRow[kept].filler == nil {
		p.byRow[kept].filler = p.byRow[gone].filler
	}
}

// rewrite replaces the equation's expression in one pass from the left, without overlaps.
func rewrite(p words.Phrase, e method.Equation) (rewritten words.Phrase, found bool) {
	copied := 0
	for i := 0; i < len(p); i++ {
		if standsAt(p, i, e.Expression) {
			rewritten = append(append(rewritten, p[copied:i]...), e.Representative...)
			copied = i + len(e.Expression)
			i = copied - 1
		}
	}
	if copied == 0 {
		return p, false
	}
	return slices.Clip(append(rewritten, p[copied:]...)), true
}

// standsAt reports whether a part begins at a position of a phrase.
func standsAt(p words.Phrase, at int, part words.Phrase) bool {
	return len(p)-at >= len(part) && slices.Equal(p[at:at+len(part)], part)
}
