package tree

import (
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
)

// Brackets writes a tree as [S [A John] walks]. Names are respelled as in grammars, and in a word a backslash goes before
// each square bracket and backslash.
func Brackets(g *grammar.Grammar, t parser.Tree) string {
	g = g.Portable()
	return nested(t, func(node parser.Node) string {
		text := bracketEscapes.Replace(g.Name(node.Symbol))
		if node.Symbol.IsWord() {
			return text
		}
		return "[" + text
	}) + "\n"
}

// nested writes what opens each node, and a closing bracket after each nonterminal's children.
func nested(t parser.Tree, opening func(parser.Node) string) string {
	var b strings.Builder
	var open []int
	for i, node := range t {
		for ; len(open) > 0 && open[len(open)-1] != node.Parent; open = open[:len(open)-1] {
			b.WriteByte(']')
		}
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(opening(node))
		if !node.Symbol.IsWord() {
			open = append(open, i)
		}
	}
	return b.String() + strings.Repeat("]", len(open))
}

var bracketEscapes = strings.NewReplacer("[", `\[`, "]", `\]`, `\`, `\\`)
