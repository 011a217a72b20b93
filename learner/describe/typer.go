package describe

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// A Typer finds the types that derive an expression. It keeps its parse of every prefix, so
// expressions that begin alike share their work.
type Typer struct {
	parser   *parser.Parser // of the grammar under a new start symbol, which derives each old symbol
	nullable []grammar.Symbol
	rank     []int // by nonterminal: narrower types have lower ranks, and the start symbol the highest
	read     map[step]*parser.Prefix
	begin    *parser.Prefix
}

type step struct {
	from *parser.Prefix
	word words.Word
}

// NewTyper prepares a grammar, in time close to linear in its size.
func NewTyper(g *grammar.Grammar) *Typer {
	t := &Typer{rank: make([]int, len(g.Names)), read: map[step]*parser.Prefix{}}
	for rank, symbol := range append(newSurvey(g).narrowestFirst(), grammar.Start) {
		t.rank[symbol] = rank
	}
	shifted := &grammar.Grammar{Words: g.Words, Names: make([]string, len(g.Names)+1)}
	for _, r := range g.Rules {
		right := slices.Clone(r.Right)
		for i, symbol := range right {
			if !symbol.IsWord() {
				right[i]++
			}
		}
		shifted.Rules = append(shifted.Rules, grammar.Rule{Left: r.Left + 1, Right: right})
	}
	for symbol, nullable := range g.Nullable() {
		shifted.Rules = append(shifted.Rules, grammar.Rule{Right: []grammar.Symbol{grammar.Symbol(symbol + 1)}})
		if nullable {
			t.nullable = append(t.nullable, grammar.Symbol(symbol))
		}
	}
	t.parser = parser.New(shifted)
	t.begin = t.parser.Begin()
	return t
}

// Types lists the nonterminals that derive an expression: the narrowest first, the start symbol last.
func (t *Typer) Types(expression words.Phrase) []grammar.Symbol {
	x := t.begin
	for _, w := range expression {
		longer, known := t.read[step{x, w}]
		if !known {
			longer = t.parser.Extend(x, w)
			t.read[step{x, w}] = longer
		}
		if x = longer; x == nil {
			return nil
		}
	}
	var types []grammar.Symbol
	if len(expression) == 0 {
		types = slices.Clone(t.nullable)
	}
	for _, symbol := range t.parser.Covering(x) {
		if symbol != grammar.Start {
			types = append(types, symbol-1)
		}
	}
	slices.SortFunc(types, func(a, b grammar.Symbol) int { return t.rank[a] - t.rank[b] })
	return types
}
