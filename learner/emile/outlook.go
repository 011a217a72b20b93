package emile

// What the pruned and graph methods show of the columns they have not finished.
// None of this is computed unless it is looked at, and none of it affects the run.

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// An outlook lists the cells of unfinished columns that are already known to fit, because they spell
// an accepted sentence. It starts again after each equation.
type outlook struct {
	fitting [][]int32 // by column
	placed  int       // how many of the accepted sentences have been looked at
}

// isUnfinished reports whether a column is the current one or pending.
func (p *pruned) isUnfinished(column int) bool {
	return column == p.column || p.byColumn[column].cells == nil && !p.columns[column].Dropped
}

// unfinished lists the current column and those pending.
func (p *pruned) unfinished() []int {
	if p.column == done {
		return nil
	}
	return append([]int{p.column}, p.pending...)
}

// isAhead reports whether a sentence has a cell in an unfinished column.
func (p *pruned) isAhead(sentence words.Phrase) bool {
	for _, column := range p.cellsOf(sentence) {
		if p.isUnfinished(column) {
			return true
		}
	}
	return false
}

// visited returns the record that a cell was given when the run came to it, or 0.
func (p *pruned) visited(row, column int) recordID {
	if cells := p.byColumn[column].cells; cells != nil {
		return cells[row]
	}
	return 0
}

func (p *pruned) Cell(row, column int) method.Cell {
	id := p.visited(row, column)
	if id == 0 {
		if p.rows[row].Dropped || p.columns[column].Dropped {
			return method.Pruned
		}
		id = p.answers.findSpelled(p.spelling(row, column))
	}
	return p.answers.cell(id, row, column)
}

func (p *pruned) sentence(row, column int) words.Phrase {
	if id := p.visited(row, column); id != 0 {
		return p.answers.spell(nil, p.answers.records[id].spelling)
	}
	return p.grid.sentence(row, column)
}

func (p *pruned) Fitting(column int) []int32 {
	if !p.isUnfinished(column) {
		return p.byColumn[column].fitting
	}
	o := &p.outlook
	if o.fitting == nil {
		o.fitting = make([][]int32, len(p.columns))
	}
	var sentence words.Phrase
	for ; o.placed < len(p.accepted); o.placed++ {
		sentence = p.answers.spell(sentence, p.answers.records[p.accepted[o.placed]].spelling)
		for row, column := range p.cellsOf(sentence) {
			if at, found := slices.BinarySearch(o.fitting[column], int32(row)); !found {
				o.fitting[column] = slices.Insert(o.fitting[column], at, int32(row))
			}
		}
	}
	return o.fitting[column]
}

// cluster adds the unfinished columns to the types found, as if their open cells did not fit.
// A column that is not yet known to fit anywhere gets no type.
func (p *pruned) cluster() ([]class, []method.Equation) {
	c := p.types.clone()
	for _, column := range p.unfinished() {
		if fitting := p.Fitting(column); len(fitting)+len(p.byColumn[column].cutFrom) > 0 {
			t, _ := p.classify(&c, column, fitting)
			t.provisional = true
		}
	}
	return c.classes, slices.Clip(p.equations)
}
