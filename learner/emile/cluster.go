package emile

// Clustering (Dörnenburg 1997, section 3.3.7): expressions that fit the same contexts form a type.
// Sets of contexts are looked up by key, so the time is linear in the cells that fit.

import (
	"encoding/binary"
	"maps"
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// A class is a type in terms of the matrix.
type class struct {
	columns     []int           // the first is the representative
	rows        []int32         // where its members fit, in increasing order
	recorded    []words.Context // the representative's contexts as they read when it was checked
	provisional bool
}

type clustering struct {
	classes []class
	byRows  map[string]int
	key     []byte
}

// add puts a column into the class that has the same rows, or else into a new one.
// The pointer is valid until the next add.
func (c *clustering) add(column int, rows []int32) (t *class, isNew bool) {
	i := c.claim(rows, len(c.classes))
	if isNew = i == len(c.classes); isNew {
		c.classes = append(c.classes, class{rows: rows})
	}
	c.classes[i].columns = append(c.classes[i].columns, column)
	return &c.classes[i], isNew
}

// remap replaces each class's rows. Where two sets become equal, the older class takes later members.
func (c *clustering) remap(mapped func(rows []int32) []int32) {
	clear(c.byRows)
	for i := range c.classes {
		c.classes[i].rows = mapped(c.classes[i].rows)
		c.claim(c.classes[i].rows, i)
	}
}

func (c *clustering) claim(rows []int32, class int) int {
	if c.byRows == nil {
		c.byRows = map[string]int{}
	}
	c.key = c.key[:0]
	for _, row := range rows {
		c.key = binary.AppendUvarint(c.key, uint64(row))
	}
	return claim(c.byRows, c.key, class)
}

// clone returns a clustering that can be added to without changing c.
func (c *clustering) clone() clustering {
	classes := slices.Clone(c.classes)
	for i := range classes {
		classes[i].columns = slices.Clip(classes[i].columns)
	}
	return clustering{classes: classes, byRows: maps.Clone(c.byRows)}
}

func labelColumns(columns []method.Column, classes []class) {
	for i := range columns {
		columns[i].Type = -1
	}
	for i, t := range classes {
		for _, column := range t.columns {
			columns[column].Type = i
		}
	}
}

func contextsAt(rows []method.Row, at []int32) []words.Context {
	contexts := make([]words.Context, len(at))
	for i, row := range at {
		contexts[i] = rows[row].Context
	}
	return contexts
}
