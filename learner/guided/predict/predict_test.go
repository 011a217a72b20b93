package predict_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/guided/predict"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func TestAgainstParsingEachCell(t *testing.T) {
	testkit.Check(t, 100, func(t *rapid.T) {
		g, _ := drafts.Random(t)
		// The word c stands wherever a is listed alone, which often makes the two one kind.
		for _, r := range slices.Clone(g.Rules) {
			if slices.Equal(r.Right, drafts.Form(g.Words, "a")) {
				r.Right = drafts.Form(g.Words, "c")
				g.Rules = append(g.Rules, r)
			}
		}
		g.Words.Add("c")
		var rows []method.Row
		for _, left := range testkit.Phrases(g.Words, 2) {
			for _, right := range testkit.Phrases(g.Words, 1) {
				rows = append(rows, method.Row{Context: words.Context{Left: left, Right: right}})
			}
		}
		columns := testkit.Phrases(g.Words, 3)[1:]
		table, p := predict.New(draft.New(g.Rules), rows, columns), parser.New(g)
		for column, expression := range columns {
			var want []int32
			for i, row := range rows {
				if p.Accepts(row.Context.Fill(nil, expression)) {
					want = append(want, int32(i))
				}
			}
			if got := table.Fitting(column); !slices.Equal(got, want) {
				t.Fatalf("%q fits rows %v, want %v, in\n%s", g.Words.Text(expression), got, want, g)
			}
		}
	})
}
