package matrix_test

import (
	"fmt"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/view/matrix"

	"emile.example/emile-playground/learner/internal/testkit"
)

// BenchmarkView times Experiment 3's matrix, and one with ten times the cells or more.
func BenchmarkView(b *testing.B) {
	target := testkit.File(b, "john-extended/target.cfg")
	usual, large := testkit.File(b, "thesis/40-1.txt"), ""
	for _, name := range strings.Fields("40-1 40-2 40-3 30-1 30-2 30-3 20-1 20-2 20-3") {
		large += testkit.File(b, "thesis/"+name+".txt") + "\n"
	}
	for _, examples := range []string{usual, large} {
		for _, name := range []string{"basic", "pruned"} {
			run := learn(b, name, examples, target, session.ToTheEnd)
			m, l := reordered(run)
			rows, columns := len(l.Rows.At), len(l.Columns.At)
			prefix := fmt.Sprintf("%s/%dx%d/", name, rows, columns)
			b.Run(prefix+"order", func(b *testing.B) {
				for b.Loop() {
					reordered(run)
				}
			})
			b.Run(prefix+"window", func(b *testing.B) {
				for b.Loop() {
					w := l.Window(matrix.Range{From: rows / 9, Count: 24, Step: 1}, matrix.Range{From: columns / 9, Count: 32, Step: 1})
					w.Fill(m, never)
					w.Bands()
					matrix.Speller{Words: run.Sample.Words}.Labels(m, w, 1, 1)
				}
			})
			b.Run(prefix+"overview", func(b *testing.B) {
				for b.Loop() {
					whole(m, l, rows/100, columns/200).Bands()
				}
			})
		}
	}
}
