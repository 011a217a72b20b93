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
		text := escape(g.Name(node.Symbol), bracketEscapes)
		if node.Symbol.IsWord() {
			return text
		}
		return "[" + text
	}) + "\n"
}

// LaTeX writes a tree for the forest package, with the words in italics on one line.
func LaTeX(g *grammar.Grammar, t parser.Tree) string {
	body := nested(t, func(node parser.Node) string {
		// The braces keep forest from reading a comma, an equals sign or a bracket.
		text := escape(g.Name(node.Symbol), latexEscapes)
		switch {
		case node.Symbol.IsWord():
			return `[{\textit{` + text + `}}, tier=word]`
		case len(g.Rules[node.Rule].Right) == 0:
			return "[{" + text + `} [{$\varepsilon$}, tier=word]`
		}
		return "[{" + text + "}"
	})
	return "% Needs \\usepackage{forest}\n\\begin{forest}\n" + body + "\n\\end{forest}\n"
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

var bracketEscapes = map[rune]string{'[': `\[`, ']': `\]`, '\\': `\\`}

// Besides TeX's special characters, these are the ones that form ligatures or that the default font lacks.
var latexEscapes = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\textasciicircum{}`, '~': `\textasciitilde{}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
	'"': `\texttt{\char34}`, '`': `\textasciigrave{}`, '\'': `'{}`, '-': `-{}`,
}

func escape(text string, escapes map[rune]string) string {
	var b strings.Builder
	for _, r := range text {
		if escaped, special := escapes[r]; special {
			b.WriteString(escaped)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
