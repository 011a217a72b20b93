package tree

import (
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
)

// LaTeX writes a tree for the forest package, with the words in italics on one line.
func LaTeX(g *grammar.Grammar, t parser.Tree) string {
	body := nested(t, func(node parser.Node) string {
		// The braces keep forest from reading a comma, an equals sign or a bracket.
		text := latexText(g.Name(node.Symbol))
		switch {
		case node.Symbol.IsWord():
			return `[{\textit{` + text + `}}, tier=word]`
		case len(g.Rules[node.Rule].Right) == 0:
			return "[{" + text + `} [{$\varepsilon$}, tier=word]`
		}
		return "[{" + text + "}"
	})
	head := "% Needs \\usepackage{forest}\n"
	if strings.Contains(body, `\emilechar{`) {
		head += fallback
	}
	return head + "\\begin{forest}\n" + body + "\n\\end{forest}\n"
}

// pdfLaTeX stops at a character that no loaded package defines.
const fallback = `% pdfLaTeX shows a character that it lacks by its number. XeLaTeX and LuaLaTeX show it, given a font that has it.
\providecommand{\emilechar}[2]{\ifdefined\Umathcode#1\else\ifcsname u8:\detokenize{#1}\endcsname#1\else\fbox{\tiny\upshape U+#2}\fi\fi}
`

// Besides TeX's special characters, these are the ones that form ligatures or that the default font lacks.
var latexEscapes = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\textasciicircum{}`, '~': `\textasciitilde{}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
	'"': `\texttt{\char34}`, '`': `\textasciigrave{}`, '\'': `'{}`, '-': `-{}`, '…': `\ldots{}`,
}

// The mathematical fonts that every LaTeX has hold Greek and the usual operators.
const (
	mathSymbols = "αβγδεϵζηθικλμνξοπρςστυφχψωΓΔΘΛΞΠΣΥΦΨΩ∧∨¬→←↔⇒⇔∀∃∈∪∩⊂⊆∅≤≥≠⊤⊥⊢∗∘⋅⟨⟩′∞"
	mathNames   = `\alpha \beta \gamma \delta \varepsilon \epsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o
		\pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega \Gamma \Delta \Theta \Lambda \Xi \Pi \Sigma
		\Upsilon \Phi \Psi \Omega \wedge \vee \neg \rightarrow \leftarrow \leftrightarrow \Rightarrow \Leftrightarrow
		\forall \exists \in \cup \cap \subset \subseteq \emptyset \leq \geq \neq \top \bot \vdash \ast \circ \cdot
		\langle \rangle {}' \infty`
)

// LaTeX knows these, but only in a font encoding that is not its default.
const needT1 = "«»‹›„‚þÞðÐŋŊđĐąĄęĘįĮųŲǫǪ˛"

func latexText(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch escaped, special := latexEscapes[r]; {
		case special:
			b.WriteString(escaped)
		case strings.ContainsRune(needT1, r):
			fmt.Fprintf(&b, `{\fontencoding{T1}\selectfont %c}`, r)
		case ' ' <= r && r <= '~', 'À' <= r && r <= 'ÿ':
			b.WriteRune(r)
		case strings.ContainsRune(mathSymbols, r):
			b.WriteString("$" + strings.Fields(mathNames)[slices.Index([]rune(mathSymbols), r)] + "$")
		case r < 0xa0: // a control character, which TeX may not even read
			fmt.Fprintf(&b, `\emilechar{}{%04X}`, r)
		default:
			fmt.Fprintf(&b, `\emilechar{%c}{%04[1]X}`, r)
		}
	}
	return b.String()
}
