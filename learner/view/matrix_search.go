package view

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

type matrixSearchQuery struct {
	Look matrixLook `json:"look"`
	Text string     `json:"text"`
}

// A MatrixHit is a row, a column or a cell. Its places are those on show, or -1.
type MatrixHit struct {
	Row        int    `json:"row"`
	Column     int    `json:"column"`
	Context    string `json:"context"`
	Expression string `json:"expression"`
}

const maxHits = 12

func init() { onRun("matrixSearch", (*Page).search) }

// search finds the cells that spell a sentence, a context with _ for its gap, one cell by
// "John [loves] Mary", and then the expressions and contexts that have some words.
func (p *Page) search(q matrixSearchQuery) ([]MatrixHit, error) {
	m, l := p.arranged(q.Look)
	rows, columns, hits := m.Rows(), m.Columns(), []MatrixHit{}
	add := func(row, column int) {
		hit := MatrixHit{Row: -1, Column: -1}
		if row >= 0 {
			hit.Row, hit.Context = int(l.Rows.Place[row]), p.run.Sample.Words.ContextText(rows[row].Original)
		}
		if column >= 0 {
			hit.Column, hit.Expression = int(l.Columns.Place[column]), p.spell(columns[column].Original)
		}
		if len(hits) < maxHits && (row >= 0 || column >= 0) && !slices.Contains(hits, hit) {
			hits = append(hits, hit)
		}
	}
	rowOf := func(left, right words.Phrase) int {
		return slices.IndexFunc(rows, func(r method.Row) bool {
			return slices.Equal(r.Original.Left, left) && slices.Equal(r.Original.Right, right)
		})
	}
	columnOf := func(e words.Phrase) int {
		return slices.IndexFunc(columns, func(c method.Column) bool { return slices.Equal(c.Original, e) })
	}
	addCell := func(left, expression, right words.Phrase) {
		if column := columnOf(expression); column >= 0 {
			if row := rowOf(left, right); row >= 0 {
				add(row, column)
			}
		}
	}
	before, rest, opens := strings.Cut(q.Text, "[")
	if inside, after, closes := strings.Cut(rest, "]"); opens && closes {
		addCell(p.typed(before), p.typed(inside), p.typed(after))
	}
	if left, right, gap := strings.Cut(q.Text, "_"); gap {
		add(rowOf(p.typed(left), p.typed(right)), -1)
	}
	sought := p.typed(q.Text)
	if len(sought) == 0 {
		return hits, nil
	}
	add(-1, columnOf(sought))
	for from := range sought {
		for to := from + 1; to <= len(sought) && len(hits) < maxHits; to++ {
			addCell(sought[:from], sought[from:to], sought[to:])
		}
	}
	for i := 0; i < len(columns) && len(hits) < maxHits; i++ {
		if indexIn(columns[i].Original, sought) >= 0 {
			add(-1, i)
		}
	}
	return hits, nil
}

// typed reads words as the examples are read, and failing that in any case.
func (p *Page) typed(text string) words.Phrase {
	vocabulary, split := p.run.Sample.Words, p.run.Mode.Split(text)
	phrase := vocabulary.FindAll(split)
	for i := range phrase {
		for w := words.Word(0); phrase[i] == words.Unknown && int(w) < vocabulary.Len(); w++ {
			if strings.EqualFold(vocabulary.Name(w), split[i]) {
				phrase[i] = w
			}
		}
	}
	return phrase
}

// indexIn is where a part first stands in a phrase, or -1.
func indexIn(phrase, part words.Phrase) int {
	for at := 0; at+len(part) <= len(phrase); at++ {
		if slices.Equal(phrase[at:at+len(part)], part) {
			return at
		}
	}
	return -1
}
