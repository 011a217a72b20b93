package view

import (
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// Inferred is one page of the answers that the graph gave in the oracle's place.
type Inferred struct {
	Rows []Evidence `json:"rows"`
	Next int        `json:"next"` // the cell where the next page starts, or 0 after the last
}

// inferred searches the matrix from a cell on, counting cells column by column.
func (p *Page) inferred(from int) (*Inferred, error) {
	const pageSize, maxCells = 20, 500_000
	v := &Inferred{Rows: []Evidence{}}
	if !p.run.Method.Infers {
		return v, nil
	}
	matrix, listed := p.run.Learner.Matrix(), map[string]bool{}
	rows, columns := len(matrix.Rows()), len(matrix.Columns())
	for at := max(from, 0); at < rows*columns; at++ {
		if at-from == maxCells {
			v.Next = at
			break
		}
		row, column := at%rows, at/rows
		cell := matrix.Cell(row, column)
		if cell != method.InferredYes && cell != method.InferredNo {
			continue
		}
		sentence, _, _ := p.sentenceAt(matrix, row, column)
		answer := oracle.No
		if listed[sentence.Key()] {
			continue
		}
		if len(v.Rows) == pageSize {
			v.Next = at
			break
		}
		if listed[sentence.Key()] = true; cell.Fits() {
			answer = oracle.Yes
		}
		v.Rows = append(v.Rows, Evidence{Words: p.run.Sample.Words.Names(sentence), Answer: answer.String(), Source: "graph"})
	}
	return v, nil
}
