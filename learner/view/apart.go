package view

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

func (p *Page) cell(c words.Context, expression words.Phrase) Evidence {
	return p.belief(c.Fill(nil, expression), len(c.Left), len(c.Left)+len(expression))
}

func columnOf(matrix method.Matrix, expression words.Phrase) int {
	return slices.IndexFunc(matrix.Columns(), func(c method.Column) bool {
		return !c.Dropped && slices.Equal(c.Expression, expression)
	})
}

// explainExpression shows where an expression fits: by its column, or else by its type's contexts.
func (p *Page) explainExpression(v *Why, expression words.Phrase, contexts []words.Context, other words.Phrase) {
	const shown = 8
	matrix := p.run.Learner.Matrix()
	if column := columnOf(matrix, expression); column >= 0 {
		rows := matrix.Fitting(column)
		v.CellCount = len(rows)
		v.Cells = each(first(rows, shown), func(row int32) Evidence { return p.belief(p.sentenceAt(matrix, int(row), column)) })
	} else {
		v.CellCount = len(contexts)
		v.Cells = each(first(contexts, shown), func(c words.Context) Evidence { return p.cell(c, expression) })
	}
	v.Expression = p.run.Sample.Words.Text(expression)
	if other == nil {
		return
	}
	if row, found := p.separate(expression, other); found {
		v.Apart = each([]words.Phrase{expression, other}, func(e words.Phrase) Evidence {
			if column := columnOf(matrix, e); column >= 0 {
				return p.belief(p.sentenceAt(matrix, row, column))
			}
			return p.cell(matrix.Rows()[row].Context, e)
		})
	}
}

// separate finds the row of a context that only one of two expressions fits.
// It prefers real answers to predictions, and then short contexts.
func (p *Page) separate(a, b words.Phrase) (best int, found bool) {
	const guessCost, maxParsed = 1000, 2000
	matrix, least := p.run.Learner.Matrix(), 0
	expressions, columns := [2]words.Phrase{a, b}, [2]int{columnOf(matrix, a), columnOf(matrix, b)}
	for i, row := range matrix.Rows() {
		if i == maxParsed && min(columns[0], columns[1]) < 0 {
			break
		}
		cost, known := len(row.Original.Left)+len(row.Original.Right), true
		var fits [2]bool
		for side, column := range columns {
			if column < 0 {
				fits[side], cost = p.parser().Accepts(row.Context.Fill(nil, expressions[side])), cost+guessCost
				continue
			}
			cell := matrix.Cell(i, column)
			fits[side] = cell.Fits()
			known = known && cell != method.Open && cell != method.SkippedCell && cell != method.Pruned
			if cell == method.InferredYes || cell == method.InferredNo {
				cost += guessCost
			}
		}
		if known && fits[0] != fits[1] && (!found || cost < least) {
			best, least, found = i, cost, true
		}
	}
	return best, found
}
