package predict

import (
	"slices"

	"github.com/bits-and-blooms/bitset"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// edge is the kind of what lies before and after a sentence.
const edge = 0

// neighbours sorts a grammar's words into kinds, and knows which kinds can follow each other.
type neighbours struct {
	kinds   map[grammar.Symbol]uint
	words   draft.Form      // by kind: one of its words
	follows []bitset.BitSet // by kind
}

func (n *neighbours) meet(left, right uint) bool { return n.follows[left].Test(right) }

func newNeighbours(g *draft.Grammar) *neighbours {
	n := &neighbours{kinds: map[grammar.Symbol]uint{}, words: draft.Form{edge}}
	n.sortWords(g)
	firsts, lasts := n.ends(g, func(f draft.Form) grammar.Symbol { return f[0] }), n.ends(g, func(f draft.Form) grammar.Symbol { return f[len(f)-1] })
	n.follows = make([]bitset.BitSet, len(n.words))
	join := func(left, right *bitset.BitSet) {
		for kind := range left.EachSet() {
			n.follows[kind].InPlaceUnion(right)
		}
	}
	outside := new(bitset.BitSet).Set(edge)
	join(outside, firsts(grammar.Start))
	join(lasts(grammar.Start), outside)
	for _, r := range g.Rules {
		for at := 1; at < len(r.Right); at++ {
			join(lasts(r.Right[at-1]), firsts(r.Right[at]))
		}
	}
	return n
}

// sortWords gives one kind to the words that the same types list and no longer rule has.
func (n *neighbours) sortWords(g *draft.Grammar) {
	var order draft.Form
	roles := map[grammar.Symbol]draft.Form{}
	for _, r := range g.Rules {
		for _, w := range r.Right {
			if !w.IsWord() {
				continue
			}
			if roles[w] == nil {
				order = append(order, w)
			}
			if role := r.Left; len(r.Right) == 1 {
				roles[w] = append(roles[w], role)
			} else {
				roles[w] = append(roles[w], w)
			}
		}
	}
	byRoles := map[string]int{}
	for _, w := range order {
		slices.Sort(roles[w])
		n.kinds[w] = uint(classify(byRoles, draft.Key(roles[w]), &n.words, w))
	}
}

// ends finds the kinds with which each symbol can begin, or end.
func (n *neighbours) ends(g *draft.Grammar, end func(draft.Form) grammar.Symbol) func(grammar.Symbol) *bitset.BitSet {
	sets := make([]bitset.BitSet, g.Types)
	of := func(s grammar.Symbol) *bitset.BitSet {
		if s.IsWord() {
			return new(bitset.BitSet).Set(n.kinds[s])
		}
		return &sets[s]
	}
	for grew := true; grew; {
		grew = false
		for _, r := range slices.Backward(g.Rules) {
			if more := of(end(r.Right)); !sets[r.Left].IsSuperSet(more) {
				sets[r.Left].InPlaceUnion(more)
				grew = true
			}
		}
	}
	return of
}
