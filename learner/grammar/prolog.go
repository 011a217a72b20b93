package grammar

import (
	"fmt"
	"strings"
	"unicode"

	"emile.example/emile-playground/learner/internal/scc"
)

// DCG writes the grammar for SWI-Prolog in one of the two forms of Dörnenburg (1997), section 3.3.3.
// The entry is sentence//0 or, with trees, sentence//1. Recursive nonterminals are tabled, so that
// left recursion ends. One that can derive just itself has endless trees, and gives only its first.
func (g *Grammar) DCG(withTrees bool) string {
	g = g.Portable()
	d := dcg{Grammar: g, withTrees: withTrees, atoms: g.predicateAtoms()}
	tree := ""
	if withTrees {
		tree = "(Tree)"
	}
	d.printf("%% Parse with phrase(sentence%s, Words), where Words is a list of atoms.\n:- encoding(utf8).\n", tree)
	d.writeTables()
	d.printf("\nsentence%s --> %s%s.\n", tree, d.atoms[Start], tree)
	for left, rules := range g.ByLeft() {
		d.printf("\n")
		if len(rules) == 0 {
			d.printf("%s%s --> {fail}.\n", d.atoms[left], strings.Replace(tree, "Tree", "_", 1))
		}
		for _, i := range rules {
			d.writeRule(g.Rules[i])
		}
	}
	return d.out.String()
}

type dcg struct {
	*Grammar
	withTrees bool
	atoms     []string // by nonterminal
	out       strings.Builder
}

func (d *dcg) printf(format string, args ...any) { fmt.Fprintf(&d.out, format, args...) }

func (d *dcg) writeTables() {
	nullable := d.Nullable()
	contains, becomes := make([][]int32, len(d.Names)), make([][]int32, len(d.Names))
	for _, r := range d.Rules {
		solid := 0 // symbols that cannot be empty
		for _, s := range r.Right {
			if s.IsWord() || !nullable[s] {
				solid++
			}
		}
		for _, s := range r.Right {
			if s.IsWord() {
				continue
			}
			contains[r.Left] = append(contains[r.Left], int32(s))
			if solid == 0 || solid == 1 && !nullable[s] {
				becomes[r.Left] = append(becomes[r.Left], int32(s))
			}
		}
	}
	recursive, cyclic := scc.OnCycle(contains), scc.OnCycle(becomes)
	for s, atom := range d.atoms {
		switch {
		case !recursive[s]:
		case !d.withTrees:
			d.printf(":- table %s//0.\n", atom)
		case cyclic[s]:
			d.printf(":- table %s(first, _, _).\n", atom)
		default:
			d.printf(":- table %s//1.\n", atom)
		}
	}
}

func (d *dcg) writeRule(r Rule) {
	var children, body []string
	for i, s := range r.Right {
		switch {
		case s.IsWord():
			word := prologAtom(d.Name(s))
			children, body = append(children, word), append(body, "["+word+"]")
		case d.withTrees:
			child := fmt.Sprintf("X%d", i)
			children, body = append(children, child), append(body, d.atoms[s]+"("+child+")")
		default:
			body = append(body, d.atoms[s])
		}
	}
	head := d.atoms[r.Left]
	if d.withTrees {
		tree := head
		if len(children) > 0 {
			tree += "(" + strings.Join(children, ", ") + ")"
		}
		head += "(" + tree + ")"
	}
	if len(body) == 0 {
		body = []string{"[]"}
	}
	d.printf("%s --> %s.\n", head, strings.Join(body, ", "))
}

// predicateAtoms names the nonterminals. Quotes do not stop 'halt' or '!' from running, but nothing
// built into Prolog begins with a capital, so any other name gets "N_" put before it.
func (g *Grammar) predicateAtoms() []string {
	safe := func(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }
	taken := map[string]bool{}
	for _, name := range g.Names {
		taken[name] = true
	}
	atoms := make([]string, len(g.Names))
	for s, name := range g.Names {
		if !safe(name) {
			for taken[name] {
				name = "N_" + name
			}
			taken[name] = true
		}
		atoms[s] = prologAtom(name)
	}
	return atoms
}

// prologAtom always quotes, so that no word is read as a number, a variable or an operator.
func prologAtom(name string) string {
	atom := []byte{'\''}
	for _, r := range name {
		switch {
		case r == '\'' || r == '\\':
			atom = append(atom, '\\', byte(r))
		case unicode.IsPrint(r):
			atom = append(atom, string(r)...)
		default:
			atom = fmt.Appendf(atom, `\x%x\`, r)
		}
	}
	return string(append(atom, '\''))
}
