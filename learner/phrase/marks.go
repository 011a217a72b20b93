package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
)

// How many marked sentences count, and how many trees of a sentence are looked at.
const (
	maxMarks = 300
	maxTrees = 24
)

// crosses reports whether a bracket and a span overlap without either holding the other.
func crosses(b method.Bracket, from, to int) bool {
	return b.From < from && from < b.To && b.To < to || from < b.From && b.From < to && to < b.To
}

// Faults counts the brackets that a tree does not obey. One word is a phrase in any tree.
func Faults(tree parser.Tree, brackets []method.Bracket) (faults int) {
	for _, b := range brackets {
		if slices.ContainsFunc(tree, func(x parser.Node) bool { return x.From == b.From && x.To == b.To }) == b.Not {
			faults++
		}
	}
	return faults
}

func crossings(tree parser.Tree, brackets []method.Bracket) (count int) {
	for _, b := range brackets {
		for _, x := range tree {
			if !b.Not && crosses(b, x.From, x.To) {
				count++
			}
		}
	}
	return count
}

// best returns the tree of a forest that costs least, or nil if it has none.
func best(forest *parser.Forest, brackets []method.Bracket, cost func(parser.Tree, []method.Bracket) int) (tree parser.Tree) {
	least := 0
	for _, candidate := range forest.Ranked(maxTrees) {
		if c := cost(candidate.Tree, brackets); tree == nil || c < least {
			tree, least = candidate.Tree, c
		}
	}
	return tree
}

// An instance is one use of a form in a marked sentence.
type instance struct {
	head    item
	form    int
	offsets []int // where each item begins in the sentence, and where the last ends
	repeats []int // for each star, how often it is used
	mark    Marked
}

// instances parses the marked sentences, and lists the forms that they use.
func (n *network) instances(marks []Marked) (found []instance) {
	if len(marks) == 0 {
		return nil
	}
	g := n.grammarOfSlots()
	var origins []instance // by rule
	for h := range n.heads {
		for i := range n.heads[h].forms {
			origins = append(origins, instance{head: item(h), form: i})
		}
	}
	n.spellOut(g)
	p := parser.New(g)
	for _, m := range marks {
		tree := best(p.Parse(m.Sentence), m.Brackets, crossings)
		children, repeats := make([][]int, len(tree)), make([]int, len(tree))
		for i := len(tree) - 1; i > 0; i-- {
			parent := tree[i].Parent
			children[parent] = slices.Insert(children[parent], 0, i)
			if repeats[parent] += repeats[i]; tree[i].Symbol != tree[parent].Symbol {
				repeats[parent] += 1 - repeats[i]
			}
		}
		for i, x := range tree {
			if x.Rule < 0 || x.Rule >= len(origins) {
				continue
			}
			in := origins[x.Rule]
			for _, child := range children[i] {
				in.offsets, in.repeats = append(in.offsets, tree[child].From), append(in.repeats, repeats[child])
			}
			in.offsets, in.mark = append(in.offsets, x.To), m
			found = append(found, in)
		}
	}
	return found
}

// dissolve writes out the heads whose phrases the brackets deny.
func (n *network) dissolve(marks []Marked) {
	complete := Thorough(marks)
	tried := map[item]bool{start: true}
	for changed := true; changed; {
		changed = false
		for _, in := range n.instances(marks) {
			from, to := in.offsets[0], slices.Max(in.offsets)
			if tried[in.head] || n.heads[in.head].star || to-from < 2 || to-from == len(in.mark.Sentence) {
				continue
			}
			whole := marking{offsets: []int{0, from, to, len(in.mark.Sentence)}, brackets: in.mark.Brackets, partial: in.mark.Partial || !complete}
			if v := whole.vote([]piece{{from: 1, to: 2}}); (v == forbidden || v == unmarked) && !n.leadsToItself(in.head) {
				n.inline(in.head)
				tried[in.head], changed = true, true
			}
		}
	}
}

// spellOut adds to the grammar of slots the rules for the slots and the stars.
func (n *network) spellOut(g *grammar.Grammar) {
	symbols := map[item]grammar.Symbol{}
	for _, r := range g.Rules {
		for at, s := range r.Right {
			x := item(s)
			if !x.isSlot() && !n.isStar(x) {
				continue
			}
			if _, known := symbols[x]; !known {
				own := grammar.Symbol(len(g.Names))
				symbols[x], g.Names = own, append(g.Names, "")
				if x.isSlot() {
					for _, w := range n.slots[^x] {
						g.Rules = append(g.Rules, grammar.Rule{Left: own, Right: []grammar.Symbol{grammar.Terminal(w)}})
					}
				} else {
					g.Rules = append(g.Rules, grammar.Rule{Left: own}, grammar.Rule{Left: own, Right: []grammar.Symbol{s, own}})
				}
			}
			r.Right[at] = symbols[x]
		}
	}
}
