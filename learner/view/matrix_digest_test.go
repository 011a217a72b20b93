package view

import "testing"

func TestSearchFindsRowsColumnsAndCells(t *testing.T) {
	search := func(text string) string { return `matrixSearch {"look":{"original":true},"text":"` + text + `"}` }
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `}`},
		{search("john loves _"), `"column":-1,"context":"John loves _"`},
		{search("loves Mary"), `[{"row":-1,"column":5,"context":"","expression":"loves Mary"}`},
		{search("Mary loves John"), `"value":[]`},
		{search("John walks"), `"context":"_ walks","expression":"John"`, `"context":"John _","expression":"walks"`},
		{search("John [walks]"), `"context":"John _","expression":"walks"}]`},
	})
}

func TestADigestHasCellsAndExports(t *testing.T) {
	const look = `"look":{"room":{"rows":9,"columns":9,"mostRows":9,"mostColumns":9}}`
	for _, name := range []string{"graph", "guided"} {
		converse(t, NewPage(), [][]string{
			{`update {` + settingsOf(name, twoExamples, twoRules) + `,"add":[{"target":-1}]}`},
			{`matrix {` + look + `,"rows":{"count":99},"columns":{"count":99}}`, `"done":true`, `"blocks":[[0,`},
			{`matrixCell {` + look + `,"row":0,"column":0}`, `"answer":"yes"`},
			{`matrixExport {` + look + `,"format":"svg"}`, `"done":true`},
			{`matrixExport {` + look + `,"format":"csv"}`, `"done":true`},
			{`learned {}`, `"accepting":[false,false,`},
			{`learnedDot 0`, "doublecircle"},
		})
	}
}
