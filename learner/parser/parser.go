// Package parser parses with any context-free grammar: left recursion, empty rules and unit
// cycles included. It counts, numbers and ranks a sentence's trees without listing them.
package parser

import (
	"cmp"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// A Parser is a grammar compiled for parsing. It keeps scratch space, so it and its
// forests are for one goroutine at a time.
type Parser struct {
	grammar *grammar.Grammar
	states  []state
	roots   []int32 // the states of nonterminal A are roots[A] up to roots[A+1]
	corners leftCorners
	scratch scratch
}

// A state is a place in the trie of one nonterminal's right-hand sides. It stands for all the
// dotted rules with the same symbols before the dot, of which learned grammars have many.
type state struct {
	left   grammar.Symbol
	parent int32          // none for a root
	symbol grammar.Symbol // on the edge from the parent
	rule   int32          // the rule that ends here, or none
	empty  bool           // every symbol before the dot is nullable

	words, names []edge  // each sorted by symbol
	skips        []int32 // the targets of edges with a nullable symbol
}

type edge struct {
	symbol grammar.Symbol
	to     int32
}

const none = -1

// New compiles a grammar, in time close to linear in its size.
func New(g *grammar.Grammar) *Parser {
	p := &Parser{grammar: g, corners: leftCorners{nullable: g.Nullable()}}
	size := len(g.Names)
	for _, r := range g.Rules {
		size += len(r.Right)
	}
	p.states = make([]state, 0, size)
	productive := g.Productive()
	barren := func(s grammar.Symbol) bool { return !s.IsWord() && !productive[s] }
	for left, rules := range g.ByLeft() {
		// Without the rules that derive nothing, every live prefix begins a sentence.
		rules = slices.DeleteFunc(rules, func(i int) bool { return slices.ContainsFunc(g.Rules[i].Right, barren) })
		slices.SortFunc(rules, func(i, j int) int { return slices.Compare(g.Rules[i].Right, g.Rules[j].Right) })
		p.addTrie(grammar.Symbol(left), rules)
	}
	p.roots = append(p.roots, int32(len(p.states)))
	p.corners.index(p.states)
	p.scratch.seen = make([]uint64, len(p.states))
	return p
}

// addTrie takes rules in sorted order, so a shared edge is always the last one added.
func (p *Parser) addTrie(left grammar.Symbol, rules []int) {
	root := int32(len(p.states))
	p.roots = append(p.roots, root)
	p.states = append(p.states, state{left: left, parent: none, rule: none, empty: true})
	for _, i := range rules {
		at := root
		for _, symbol := range p.grammar.Rules[i].Right {
			at = p.child(at, symbol)
		}
		p.states[at].rule = int32(i)
	}
}

func (p *Parser) child(parent int32, symbol grammar.Symbol) int32 {
	from := &p.states[parent]
	edges := &from.names
	if symbol.IsWord() {
		edges = &from.words
	}
	if n := len(*edges); n > 0 && (*edges)[n-1].symbol == symbol {
		return (*edges)[n-1].to
	}
	to := int32(len(p.states))
	*edges = append(*edges, edge{symbol, to})
	nullable := p.nullable(symbol)
	if nullable {
		from.skips = append(from.skips, to)
	}
	p.states = append(p.states, state{left: from.left, parent: parent, symbol: symbol, rule: none, empty: from.empty && nullable})
	return to
}

func (p *Parser) nullable(s grammar.Symbol) bool { return !s.IsWord() && p.corners.nullable[s] }

// follow returns the target of the edge with a symbol, or none.
func follow(edges []edge, symbol grammar.Symbol) int32 {
	i, found := slices.BinarySearchFunc(edges, symbol, func(e edge, s grammar.Symbol) int { return cmp.Compare(e.symbol, s) })
	if !found {
		return none
	}
	return edges[i].to
}

// Accepts reports whether the grammar derives a sentence. Words are numbered in the grammar's
// vocabulary, and one that no rule has just fails.
func (p *Parser) Accepts(sentence words.Phrase) bool {
	read := p.longestPrefix(sentence)
	return read.length == len(sentence) && read.accepted
}

func (p *Parser) longestPrefix(sentence words.Phrase) *Prefix {
	read := p.Begin()
	for _, w := range sentence {
		longer := p.Extend(read, w)
		if longer == nil {
			break
		}
		read = longer
	}
	return read
}
