package view

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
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

// maxParsed bounds the rows that are tried for an expression that has no column.
const maxParsed = 2500

// cellsOf counts the contexts that an expression is known to fit, and shows the first few. They are the
// matrix's rows or, if it fits none, the contexts listed for its type t, which may be -1.
func (p *Page) cellsOf(expression words.Phrase, t grammar.Symbol, shown int) (cells []Evidence, count int) {
	matrix := p.run.Matrix()
	var contexts []words.Context
	if column := columnOf(matrix, expression); column >= 0 {
		all := matrix.Rows()
		if rows := slices.DeleteFunc(slices.Clone(matrix.Fitting(column)), func(row int32) bool { return all[row].Dropped }); len(rows) > 0 {
			// Real answers come before what is only inferred or predicted.
			guessed := func(row int32) bool { return matrix.Cell(int(row), column) == method.InferredYes }
			guesses := slices.DeleteFunc(slices.Clone(rows), func(row int32) bool { return !guessed(row) })
			rows = append(slices.DeleteFunc(rows, guessed), guesses...)
			return each(first(rows, shown), func(row int32) Evidence { return p.belief(p.sentenceAt(matrix, int(row), column)) }), len(rows)
		}
	} else if p.run.Method.Predicts {
		contexts = p.predictedContexts(expression, first(matrix.Rows(), maxParsed))
	}
	if contexts == nil && t == grammar.Start {
		contexts = []words.Context{{}}
	} else if contexts == nil && t > grammar.Start {
		contexts = p.learned().Type(t).Contexts
	}
	return each(first(contexts, shown), func(c words.Context) Evidence { return p.cell(c, expression) }), len(contexts)
}

func (p *Page) predictedContexts(expression words.Phrase, rows []method.Row) (contexts []words.Context) {
	parser, sentence := p.parser(), words.Phrase(nil)
	for _, row := range rows {
		if sentence = row.Context.Fill(sentence[:0], expression); parser.Accepts(sentence) {
			contexts = append(contexts, row.Context)
		}
	}
	return contexts
}

// explainExpression shows where an expression fits, and where another does not.
func (p *Page) explainExpression(v *Why, expression words.Phrase, t grammar.Symbol, other words.Phrase) {
	const shown = 8
	matrix := p.run.Matrix()
	v.Expression = p.spell(expression)
	v.Cells, v.CellCount = p.cellsOf(expression, t, shown)
	if p.run.Method.Predicts {
		p.preferSeen(v, expression, shown)
	}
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

// preferSeen puts accepted sentences that have the expression in the place of predictions.
// Most answers of a method that predicts are about sentences outside the matrix.
func (p *Page) preferSeen(v *Why, expression words.Phrase, shown int) {
	at := slices.IndexFunc(v.Cells, func(e Evidence) bool { return e.Source == "grammar" })
	for _, sentence := range p.accepted() {
		from := indexIn(sentence, expression)
		if at < 0 || at == shown || from < 0 || len(expression) == 0 {
			continue
		}
		seen := p.evidence(sentence, from, from+len(expression))
		if !slices.ContainsFunc(v.Cells, func(e Evidence) bool { return slices.Equal(e.Words, seen.Words) }) {
			v.Cells, at = first(slices.Insert(v.Cells, at, seen), shown), at+1
		}
	}
	v.CellCount = max(v.CellCount, len(v.Cells))
}

// separate finds the row of a context that only one of two expressions fits.
// It prefers real answers to predictions, and then short contexts.
func (p *Page) separate(a, b words.Phrase) (best int, found bool) {
	const guessCost = 1000
	matrix, least := p.run.Matrix(), 0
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
