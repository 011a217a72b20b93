package graph

import (
	"fmt"
	"strings"
)

// A Dot is a directed graph in Graphviz's language, drawn from left to right.
type Dot struct{ statements strings.Builder }

// Node adds a node. Its attributes are trusted, and its label is only text.
func (d *Dot) Node(id int, label, attributes string) {
	fmt.Fprintf(&d.statements, "\tn%d [label=%s, %s];\n", id, quote(label), attributes)
}

// Edge adds an edge.
func (d *Dot) Edge(from, to int, label string) {
	fmt.Fprintf(&d.statements, "\tn%d -> n%d [label=%s];\n", from, to, quote(label))
}

// String is the whole file.
func (d *Dot) String() string { return "digraph {\n\trankdir=LR;\n" + d.statements.String() + "}\n" }

// quote keeps a label from being read as escapes such as \N, or as entities such as &lt;.
func quote(label string) string {
	const piece = 2000 // Graphviz's scanner refuses long strings, but joins short ones
	quoted := []byte{'"'}
	for i, r := range []rune(label) {
		if i > 0 && i%piece == 0 {
			quoted = append(quoted, `" + "`...)
		}
		switch r {
		case '"', '\\':
			quoted = append(quoted, '\\', byte(r))
		case '&':
			quoted = append(quoted, "&amp;"...)
		case '\n':
			quoted = append(quoted, `\n`...)
		default:
			quoted = append(quoted, string(r)...)
		}
	}
	return string(quoted) + `"`
}

var shapes = map[string]string{"": "circle", "skip": "circle", "yes": "doublecircle", "no": "square", "both": "diamond"}

// Dot writes a scene with one edge for each word.
func (s *Scene) Dot() string {
	var d Dot
	for i, state := range s.States {
		var lines []string
		if i == 0 {
			lines = append(lines, "start")
		}
		if state.Answer != "" {
			lines = append(lines, state.Answer)
		}
		if state.Merged > 1 {
			lines = append(lines, fmt.Sprintf("×%d", state.Merged))
		}
		if state.Hidden > 0 {
			lines = append(lines, fmt.Sprintf("+%d hidden", state.Hidden))
		}
		d.Node(i, strings.Join(lines, "\n"), "width=0.25, shape="+shapes[state.Answer])
	}
	for _, e := range s.Edges {
		for _, word := range e.Words {
			d.Edge(e.From, e.To, word)
		}
	}
	return d.String()
}
