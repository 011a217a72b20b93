package describe

import (
	"cmp"
	"math"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// endless is the length of what cannot be derived, or only with too many words to show.
const endless = 1 << 12

// A survey holds what a description needs to know of each nonterminal.
type survey struct {
	*grammar.Grammar
	byLeft   [][]int
	least    []int              // the fewest words that it derives
	shortest []int              // the rule that derives so few
	renamed  [][]grammar.Symbol // itself, and what it becomes by unit rules alone
	trees    []float64          // how many trees it has: infinity if it leads to recursion
	chosen   [][]grammar.Rule   // see choices
}

func newSurvey(g *grammar.Grammar) *survey {
	n := len(g.Names)
	s := &survey{
		Grammar: g, byLeft: g.ByLeft(), least: slices.Repeat([]int{endless}, n), shortest: make([]int, n),
		renamed: make([][]grammar.Symbol, n), trees: slices.Repeat([]float64{-1}, n), chosen: make([][]grammar.Rule, n),
	}
	for shrank := true; shrank; {
		shrank = false
		for i, r := range g.Rules {
			if length := s.length(r.Right); length < s.least[r.Left] {
				s.least[r.Left], s.shortest[r.Left], shrank = length, i, true
			}
		}
	}
	for t := range grammar.Symbol(n) {
		s.renamed[t] = s.followUnits(t)
		s.countTrees(t)
	}
	return s
}

func isUnit(r grammar.Rule) bool { return len(r.Right) == 1 && !r.Right[0].IsWord() }

func (s *survey) followUnits(t grammar.Symbol) []grammar.Symbol {
	reached := []grammar.Symbol{t}
	for at := 0; at < len(reached); at++ {
		for _, i := range s.byLeft[reached[at]] {
			if r := s.Rules[i]; isUnit(r) && !slices.Contains(reached, r.Right[0]) {
				reached = append(reached, r.Right[0])
			}
		}
	}
	return reached
}

func (s *survey) countTrees(t grammar.Symbol) float64 {
	if t.IsWord() {
		return 1
	}
	if s.trees[t] < 0 {
		s.trees[t] = math.Inf(1) // as seen by a rule that leads back here
		sum := 0.0
		for _, i := range s.byLeft[t] {
			if right := s.Rules[i].Right; s.length(right) < endless {
				product := 1.0
				for _, symbol := range right {
					product *= s.countTrees(symbol)
				}
				sum += product
			}
		}
		s.trees[t] = sum
	}
	return s.trees[t]
}

// length is the fewest words that some symbols derive.
func (s *survey) length(symbols []grammar.Symbol) (n int) {
	for _, symbol := range symbols {
		if symbol.IsWord() {
			n++
		} else {
			n += s.least[symbol]
		}
	}
	return min(n, endless)
}

// yield appends a shortest expression of some symbols, whose length must not be endless.
func (s *survey) yield(expression words.Phrase, symbols ...grammar.Symbol) words.Phrase {
	for _, symbol := range symbols {
		if symbol.IsWord() {
			expression = append(expression, symbol.Word())
		} else if s.least[symbol] > 0 {
			expression = s.yield(expression, s.Rules[s.shortest[symbol]].Right...)
		}
	}
	return expression
}

// choices lists the rules that can make a type's expressions, looking through unit rules, shortest first.
func (s *survey) choices(t grammar.Symbol) []grammar.Rule {
	if s.chosen[t] == nil {
		for _, other := range s.renamed[t] {
			for _, i := range s.byLeft[other] {
				if r := s.Rules[i]; !isUnit(r) && s.length(r.Right) < endless {
					s.chosen[t] = append(s.chosen[t], r)
				}
			}
		}
		slices.SortStableFunc(s.chosen[t], func(a, b grammar.Rule) int { return s.length(a.Right) - s.length(b.Right) })
	}
	return s.chosen[t]
}

// narrowestFirst orders the types by how many expressions they have. Among those with endlessly
// many, a type comes before the types that include it.
func (s *survey) narrowestFirst() []grammar.Symbol {
	order := make([]grammar.Symbol, len(s.Names)-1)
	for i := range order {
		order[i] = grammar.Symbol(i + 1)
	}
	slices.SortStableFunc(order, func(a, b grammar.Symbol) int {
		return cmp.Or(cmp.Compare(s.trees[a], s.trees[b]), len(s.renamed[a])-len(s.renamed[b]))
	})
	return order
}

// A place is where a nonterminal stands on the right of a rule, or else the whole sentence.
type place struct {
	symbol   grammar.Symbol
	rule, at int // rule is -1 for the whole sentence
	around   int // the fewest words around it in a sentence
}

// places are those that some sentence has.
type places struct {
	*survey
	all     []place // fewest words around first
	nearest []place // by nonterminal: its place with the fewest words around
}

func (s *survey) places() *places {
	p := &places{survey: s, nearest: slices.Repeat([]place{{around: endless}}, len(s.Names))}
	p.nearest[grammar.Start] = place{rule: -1}
	for shrank := true; shrank; {
		shrank, p.all = false, append(p.all[:0], p.nearest[grammar.Start])
		for i, r := range s.Rules {
			length := p.nearest[r.Left].around + s.length(r.Right)
			for at, symbol := range r.Right {
				if symbol.IsWord() || length >= endless {
					continue
				}
				here := place{symbol, i, at, length - s.least[symbol]}
				if p.all = append(p.all, here); here.around < p.nearest[symbol].around {
					p.nearest[symbol], shrank = here, true
				}
			}
		}
	}
	slices.SortStableFunc(p.all, func(a, b place) int { return a.around - b.around })
	return p
}

// context is the shortest context of a place.
func (p *places) context(of place) (c words.Context) {
	for ; of.rule >= 0; of = p.nearest[p.Rules[of.rule].Left] {
		right := p.Rules[of.rule].Right
		c.Left, c.Right = append(p.yield(nil, right[:of.at]...), c.Left...), p.yield(c.Right, right[of.at+1:]...)
	}
	return c
}
