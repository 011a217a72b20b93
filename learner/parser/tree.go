package parser

import "emile.example/emile-playground/learner/grammar"

// A Tree is its nodes in preorder. It is flat so that no reader needs recursion.
type Tree []Node

// A Node is a nonterminal or a word in a Tree. It covers the words From up to To.
type Node struct {
	Symbol grammar.Symbol
	Parent int // -1 for the root
	Rule   int // index into the grammar's rules; -1 for a word
	From   int
	To     int
}

// MaxTreeNodes bounds the trees that are built. Only cycles and nests of empty rules get near it.
const MaxTreeNodes = 200_000

// build makes one tree, or nil if it is too large. At each vertex, choose picks a way and tells its
// two parts what they need to know. The order of the calls depends only on the earlier picks.
func build[T any](f *Forest, atRoot T, choose func(v int32, told T) (w way, before, last T)) Tree {
	type task struct {
		vertex int32 // none for a word
		symbol grammar.Symbol
		parent int
		told   T
	}
	var tree Tree
	position := 0
	for stack := []task{{f.root, grammar.Start, none, atRoot}}; len(stack) > 0; {
		if len(tree)+len(stack) > MaxTreeNodes {
			return nil
		}
		t := pop(&stack)
		node := Node{Symbol: t.symbol, Parent: t.parent, Rule: none, From: position}
		if t.vertex == none {
			position++
		} else {
			w, told, _ := choose(t.vertex, t.told)
			node.Rule = int(f.rule(t.vertex, w))
			for w.before != none { // from the rule's last symbol back to its first
				child := task{symbol: f.state(w.before).symbol, parent: len(tree)}
				w, told, child.told = choose(w.before, told)
				child.vertex = w.last
				stack = append(stack, child)
			}
		}
		node.To = position
		tree = append(tree, node)
	}
	for i := len(tree) - 1; i > 0; i-- {
		parent := &tree[tree[i].Parent]
		parent.To = max(parent.To, tree[i].To)
	}
	return tree
}
