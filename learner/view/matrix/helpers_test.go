package matrix_test

import (
	"fmt"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit/runs"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/view/matrix"
)

const (
	johnExamples = "John loves Mary\nMary walks"
	johnTarget   = "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'"
)

// learn lets a target grammar give so many answers.
func learn(t testing.TB, method, examples, target string, answers int) *session.Run {
	t.Helper()
	if answers == 0 {
		return runs.After(t, method, examples, target)
	}
	return runs.After(t, method, examples, target, session.Step{Target: answers})
}

func reordered(run *session.Run) (method.Matrix, *matrix.Layout) {
	types, m := run.Learner.Result().Types, run.Learner.Matrix()
	return m, matrix.Reordered(m, types)
}

func never() bool { return false }

// whole reads a matrix in bins of so many rows and columns.
func whole(m method.Matrix, l *matrix.Layout, rowStep, columnStep int) *matrix.Window {
	rows, columns := len(l.Rows.At), len(l.Columns.At)
	w := l.Window(matrix.Range{Count: rows, Step: rowStep}.Within(rows, rows), matrix.Range{Count: columns, Step: columnStep}.Within(columns, columns))
	w.Fill(m, never)
	return w
}

func sheetOf(run *session.Run, slash bool) *matrix.Sheet {
	m, l := reordered(run)
	s := &matrix.Sheet{Window: whole(m, l, 1, 1), Names: run.Learner.Result().Grammar.Names, States: matrix.States(false)}
	for id := range s.Names {
		s.IDs = append(s.IDs, id)
	}
	s.Rows, s.Columns = matrix.Speller{Words: run.Sample.Words, Slash: slash}.Labels(m, s.Window, 1, 1)
	return s
}

// blocks is a line for each block: its first row and column, then its expressions and contexts.
func blocks(s *matrix.Sheet) string {
	join := func(labels []matrix.Label, span matrix.Span) string {
		var texts []string
		for _, l := range labels[span[0]:span[1]] {
			texts = append(texts, l.Text)
		}
		return strings.Join(texts, ", ")
	}
	out := "\n"
	for _, band := range s.Window.Bands() {
		for _, rows := range band.Blocks {
			out += fmt.Sprintf("%d %d: %s in %s\n", rows[0], band.Columns[0], join(s.Columns, band.Columns), join(s.Rows, rows))
		}
	}
	return out
}
