package parser_test

// The obvious algorithms that the parser is checked against.

import (
	"math/big"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// A claim is that a symbol derives the words from one position up to another.
type claim struct {
	symbol   grammar.Symbol
	from, to int
}

type brute struct {
	g        *grammar.Grammar
	sentence words.Phrase
	holds    map[claim]bool
	counts   map[claim]*big.Int
}

func newBrute(g *grammar.Grammar, sentence words.Phrase) *brute {
	b := &brute{g, sentence, map[claim]bool{}, map[claim]*big.Int{}}
	for i, w := range sentence {
		b.holds[claim{grammar.Terminal(w), i, i + 1}] = true
	}
	for known := -1; known < len(b.holds); {
		known = len(b.holds)
		for _, r := range g.Rules {
			for to := range len(sentence) + 1 {
				for from := range to + 1 {
					if len(b.splits(r.Right, from, to)) > 0 {
						b.holds[claim{r.Left, from, to}] = true
					}
				}
			}
		}
	}
	return b
}

func (b *brute) root() claim { return claim{grammar.Start, 0, len(b.sentence)} }

// splits lists every way to share some words among symbols.
func (b *brute) splits(symbols []grammar.Symbol, from, to int) (all [][]claim) {
	if len(symbols) == 0 {
		if from == to {
			return [][]claim{nil}
		}
		return nil
	}
	for middle := from; middle <= to; middle++ {
		if first := (claim{symbols[0], from, middle}); b.holds[first] {
			for _, rest := range b.splits(symbols[1:], middle, to) {
				all = append(all, append([]claim{first}, rest...))
			}
		}
	}
	return all
}

// count is nil for infinitely many trees: a claim that is used in its own proof.
func (b *brute) count(c claim) *big.Int {
	if c.symbol.IsWord() {
		return big.NewInt(1)
	}
	if n, entered := b.counts[c]; entered {
		return n
	}
	b.counts[c] = nil
	sum := new(big.Int)
	for _, i := range b.g.ByLeft()[c.symbol] {
		for _, split := range b.splits(b.g.Rules[i].Right, c.from, c.to) {
			product := big.NewInt(1)
			for _, part := range split {
				n := b.count(part)
				if n == nil {
					return nil
				}
				product.Mul(product, n)
			}
			sum.Add(sum, product)
		}
	}
	b.counts[c] = sum
	return sum
}

// derivations lists the leftmost derivations of some claims, in at most a number of steps, as rule indexes.
func (b *brute) derivations(claims []claim, steps int) (all [][]int) {
	claims = slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.symbol.IsWord() })
	if len(claims) == 0 {
		return [][]int{nil}
	}
	if len(claims) > steps {
		return nil
	}
	for _, i := range b.g.ByLeft()[claims[0].symbol] {
		for _, split := range b.splits(b.g.Rules[i].Right, claims[0].from, claims[0].to) {
			for _, rest := range b.derivations(append(split, claims[1:]...), steps-1) {
				all = append(all, append([]int{i}, rest...))
			}
		}
	}
	return all
}

// derivation checks that a tree is a parse of the sentence, field by field, and returns its rules.
func derivation(t testkit.Failer, g *grammar.Grammar, sentence words.Phrase, tree parser.Tree) (rules []int) {
	t.Helper()
	next, position := 0, 0
	var check func(symbol grammar.Symbol, parent int)
	check = func(symbol grammar.Symbol, parent int) {
		if next == len(tree) {
			t.Fatalf("the tree %v ends too early", tree)
		}
		at, node := next, tree[next]
		next++
		fits := node.Symbol == symbol && node.Parent == parent && node.From == position
		if symbol.IsWord() {
			fits = fits && node.Rule == -1 && sentence[position] == symbol.Word()
			position++
		} else {
			fits, rules = fits && g.Rules[node.Rule].Left == symbol, append(rules, node.Rule)
			for _, child := range g.Rules[node.Rule].Right {
				check(child, at)
			}
		}
		if !fits || node.To != position {
			t.Fatalf("node %d of %v is wrong", at, tree)
		}
	}
	check(grammar.Start, -1)
	if next != len(tree) || position != len(sentence) {
		t.Fatalf("the tree %v does not cover %v", tree, sentence)
	}
	return rules
}

// brackets is the short text form of a tree.
func brackets(g *grammar.Grammar, tree parser.Tree) string {
	var out strings.Builder
	var open []int
	for i, node := range tree {
		for ; len(open) > 0 && open[len(open)-1] != node.Parent; open = open[:len(open)-1] {
			out.WriteString(")")
		}
		out.WriteString(" ")
		if !node.Symbol.IsWord() {
			out.WriteString("(")
			open = append(open, i)
		}
		out.WriteString(g.Name(node.Symbol))
	}
	return strings.TrimSpace(out.String()) + strings.Repeat(")", len(open))
}
