// Package digest cuts a substitution matrix down to what fits a panel: the expressions that matter
// against the few contexts that tell them apart, with each type a block on the diagonal, as in
// figure 7 of Dörnenburg (1997).
//
//  1. Each type offers some members, and some contexts that they fit.
//  2. Its contexts are ranked: fewest other types fit, most real answers, fewest words.
//  3. Room is handed out in order of need: the waiting cell, a cell for each type, the opened
//     type, second members, words without a type, and then more of each type.
//
// It reads a few cells for each pair of types, however large the matrix.
package digest

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// How much of a type is shown, at most.
const (
	usualRows, usualColumns   = 3, 5
	openedRows, openedColumns = 6, 14
)

// manyTypes is the most types that are worth squeezing a panel for. Of more, few would show anyway.
const manyTypes = 40

// A Pool is the rows and columns that a digest chooses from.
type Pool struct {
	method.Matrix
	Groups []Group
	Loose  [][2]int // a row and a column for each further question, and each word without a type
}

// A Group is a type's share of a pool, best first.
type Group struct {
	Type          int // index into Result.Types, or -1 for the start symbol
	Rows, Columns []int
}

// Room is how many rows and columns a panel shows well, and how many it can be squeezed to hold.
type Room struct {
	Rows        int `json:"rows"`
	Columns     int `json:"columns"`
	MostRows    int `json:"mostRows"`
	MostColumns int `json:"mostColumns"`
}

// A Digest is a method.Matrix whose rows and columns are in the order to show.
type Digest struct {
	Blocks  []Block // from left to right
	Omitted int     // types without a block

	pool          *Pool
	rows, columns []int // of the pool
}

// A Block is the stretches of columns and of rows that show a type.
type Block struct {
	Type          int
	Rows, Columns [2]int
}

// A share is the rows or the columns that have been handed out.
type share struct {
	room   int
	taken  map[int]bool
	groups [][]int // the last is for those of no type
}

// give hands a group its first unused candidate, if it has fewer than it wants.
func (s *share) give(group int, candidates []int, wants int, always bool) {
	i := slices.IndexFunc(candidates, func(c int) bool { return !s.taken[c] })
	if i >= 0 && len(s.groups[group]) < wants && (always || s.room > 0) {
		s.taken[candidates[i]], s.groups[group], s.room = true, append(s.groups[group], candidates[i]), s.room-1
	}
}

// found gives a group its first. If all of its candidates show elsewhere, it repeats one.
func (s *share) found(group int, candidates []int) {
	if s.give(group, candidates, 1, true); len(s.groups[group]) == 0 {
		s.groups[group], s.room = candidates[:1:1], s.room-1
	}
}

// Digest fills some room. The opened type, a nonterminal's number or -1, gets more of it.
func (p *Pool) Digest(room Room, opened int) *Digest {
	groups := p.shown(room, opened)
	loose := len(groups)
	rows := &share{room.Rows, map[int]bool{}, make([][]int, loose+1)}
	columns := &share{room.Columns, map[int]bool{}, make([][]int, loose+1)}
	for i, g := range groups {
		rows.found(i, g.Rows)
		columns.found(i, g.Columns)
	}
	home := func(column int) int {
		if i := slices.IndexFunc(groups, func(g Group) bool { return slices.Contains(g.Columns, column) }); i >= 0 {
			return i
		}
		return loose
	}
	if row, column, waits := p.Waiting(); waits {
		rows.give(loose, []int{row}, 1, true)
		columns.give(home(column), []int{column}, usualColumns, true)
	}
	more := func(mostRows, mostColumns int) {
		for n := 2; n <= mostColumns; n++ {
			for i, g := range groups {
				rows.give(i, g.Rows, min(n, mostRows), false)
				columns.give(i, g.Columns, n, false)
			}
		}
	}
	// What the user has asked for may make the panel scroll.
	if i := slices.IndexFunc(groups, func(g Group) bool { return g.Type+1 == opened }); i >= 0 {
		for range openedColumns {
			rows.give(i, groups[i].Rows, openedRows, false)
			columns.give(i, groups[i].Columns, openedColumns, true)
		}
	}
	// One word shows no class, so a class's second may squeeze the columns.
	all := p.Columns()
	for i, g := range groups {
		if len(g.Columns) > 1 && len(all[g.Columns[1]].Expression) == 1 {
			columns.give(i, g.Columns, 2, columns.room > room.Columns-room.MostColumns)
		}
	}
	more(1, 2)
	for _, cell := range p.Loose {
		if (rows.room > 0 || rows.taken[cell[0]]) && (columns.room > 0 || columns.taken[cell[1]]) {
			rows.give(loose, cell[:1], room.Rows, false)
			columns.give(home(cell[1]), cell[1:], room.Columns, false)
		}
	}
	more(usualRows, usualColumns)

	d := &Digest{pool: p, Omitted: len(p.Groups) - len(groups)}
	for i, g := range groups {
		top, left := len(d.rows), len(d.columns)
		d.rows, d.columns = append(d.rows, rows.groups[i]...), append(d.columns, columns.groups[i]...)
		d.Blocks = append(d.Blocks, Block{g.Type, [2]int{top, len(d.rows)}, [2]int{left, len(d.columns)}})
	}
	d.rows, d.columns = append(d.rows, rows.groups[loose]...), append(d.columns, columns.groups[loose]...)
	return d
}

// shown picks the types that get a block. While a question waits, its cell and the words that are
// being sorted must stay in sight, so types with one member give way. Then the longest do, as far as they must.
func (p *Pool) shown(room Room, opened int) []Group {
	_, column, waits := p.Waiting()
	most := min(room.MostRows, room.MostColumns)
	switch {
	case len(p.Groups) > manyTypes:
		most = min(room.Rows-1, room.Columns*2/3)
	case waits && len(p.Groups) > room.Rows:
		most = min(room.Rows*3/4, room.Columns)
	case waits:
		most--
	}
	needed := func(g Group) bool { return g.Type+1 == opened || waits && slices.Contains(g.Columns, column) }
	for _, g := range p.Groups {
		if needed(g) {
			most--
		}
	}
	crowded := waits && len(p.Groups) > room.Rows/2
	var groups []Group
	for _, g := range p.Groups {
		if needed(g) {
			groups = append(groups, g)
		} else if most > 0 && (!crowded || len(g.Columns) > 1) {
			groups, most = append(groups, g), most-1
		}
	}
	return groups
}

// Rows lists the contexts from top to bottom.
func (d *Digest) Rows() []method.Row { return pick(d.pool.Rows(), d.rows) }

// Columns lists the expressions from left to right, each with the type of its block.
func (d *Digest) Columns() []method.Column {
	columns := pick(d.pool.Columns(), d.columns)
	for _, b := range d.Blocks {
		for i := b.Columns[0]; i < b.Columns[1]; i++ {
			columns[i].Type = b.Type
		}
	}
	return columns
}

// Cell is what is known of an expression in a context.
func (d *Digest) Cell(row, column int) method.Cell {
	return d.pool.Cell(d.rows[row], d.columns[column])
}

// Fitting lists the rows where a column's cell fits.
func (d *Digest) Fitting(column int) []int32 { return fitting(d, len(d.rows), column) }

// Waiting is the cell of the waiting question.
func (d *Digest) Waiting() (row, column int, ok bool) {
	row, column, ok = d.pool.Waiting()
	return slices.Index(d.rows, row), slices.Index(d.columns, column), ok
}

// Origin finds a cell in the matrix that it was taken from.
func (d *Digest) Origin(row, column int) (m method.Matrix, itsRow, itsColumn int) {
	return d.pool.Matrix, d.rows[row], d.columns[column]
}

func fitting(m method.Matrix, rows, column int) (found []int32) {
	for row := range rows {
		if m.Cell(row, column).Fits() {
			found = append(found, int32(row))
		}
	}
	return found
}

func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = all[index]
	}
	return picked
}

func length(c words.Context) int { return len(c.Left) + len(c.Right) }
