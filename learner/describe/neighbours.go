package describe

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/bitset"
	"emile.example/emile-playground/learner/words"
)

// edge is the kind of what lies before and after a sentence.
const edge = 0

// neighbours sorts a grammar's words into kinds, and knows which kinds can follow each other.
type neighbours struct {
	kinds   map[words.Word]uint
	words   []words.Word    // by kind: one of its words
	follows []bitset.BitSet // by kind
}

func (n *neighbours) meet(left, right uint) bool { return n.follows[left].Test(right) }

func newNeighbours(g *grammar.Grammar) *neighbours {
	n := &neighbours{kinds: map[words.Word]uint{}, words: words.Phrase{edge}}
	n.sortWords(g)
	nullable := g.Nullable()
	vanishes := func(s grammar.Symbol) bool { return !s.IsWord() && nullable[s] }
	firsts, lasts := n.ends(g, vanishes, false), n.ends(g, vanishes, true)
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
		for at, left := range r.Right {
			for _, right := range r.Right[at+1:] {
				if join(lasts(left), firsts(right)); !vanishes(right) {
					break
				}
			}
		}
	}
	return n
}

// sortWords gives one kind to the words that are alternatives of the same types, and in no longer rule.
func (n *neighbours) sortWords(g *grammar.Grammar) {
	var order words.Phrase
	roles := map[words.Word]words.Phrase{} // the types that list a word, and the word itself if a longer rule has it
	for _, r := range g.Rules {
		for _, s := range r.Right {
			if !s.IsWord() {
				continue
			}
			w, role := s.Word(), s
			if roles[w] == nil {
				order = append(order, w)
			}
			if len(r.Right) == 1 {
				role = r.Left
			}
			roles[w] = append(roles[w], words.Word(role))
		}
	}
	byRoles := map[string]int{}
	for _, w := range order {
		slices.Sort(roles[w])
		n.kinds[w] = uint(classify(byRoles, roles[w].Key(), &n.words, w))
	}
}

// ends finds the kinds with which each symbol can begin, or else end.
func (n *neighbours) ends(g *grammar.Grammar, vanishes func(grammar.Symbol) bool, last bool) func(grammar.Symbol) *bitset.BitSet {
	sets, single := make([]bitset.BitSet, len(g.Names)), make([]bitset.BitSet, len(n.words))
	for kind := range single {
		single[kind].Set(uint(kind))
	}
	of := func(s grammar.Symbol) *bitset.BitSet {
		if s.IsWord() {
			return &single[n.kinds[s.Word()]]
		}
		return &sets[s]
	}
	for grew := true; grew; {
		grew = false
		for _, r := range slices.Backward(g.Rules) {
			for at, s := range r.Right {
				if last {
					s = r.Right[len(r.Right)-1-at]
				}
				if more := of(s); !sets[r.Left].IsSuperSet(more) {
					sets[r.Left].InPlaceUnion(more)
					grew = true
				}
				if !vanishes(s) {
					break
				}
			}
		}
	}
	return of
}
