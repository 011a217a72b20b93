package main

// A learned grammar is scored by drawing sentences from each of the two grammars and parsing them
// with the other. Every length is drawn equally often, so that short sentences count.

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

const (
	draws      = 300
	mostWords  = 18
	mostInOpen = 9 // words, where the target stands for a natural language
)

// A target is the language to be learned. No sample shows all of a natural language, so for a
// grammar that begins with "# open" only what follows from the rules of the examples must be learned.
type target struct {
	allowed, required *grammar.Grammar
	open              bool
	maxWords          int
}

func readTarget(source string, examples [][]string) (target, error) {
	g, err := grammar.Read(source)
	if err != nil || !strings.HasPrefix(source, "# open") {
		return target{g, g, false, mostWords}, err
	}
	unshown, _ := language.Unshown(g, examples)
	required := &grammar.Grammar{Words: g.Words, Names: g.Names}
	for i, r := range g.Rules {
		if !slices.Contains(unshown, i) {
			required.Rules = append(required.Rules, r)
		}
	}
	return target{g, required, true, mostInOpen}, nil
}

type score struct {
	precision, recall float64
	exact             bool
	missing, extra    []string // the shortest drawn sentence of each kind
}

func (s score) f1() float64 { return 2 * s.precision * s.recall / max(s.precision+s.recall, 1e-9) }

func (t target) score(learned *grammar.Grammar) (s score) {
	s.recall, s.missing = agreement(t.required, learned, t.maxWords)
	s.precision, s.extra = agreement(learned, t.allowed, t.maxWords)
	if s.exact = s.f1() == 1; s.exact && !t.open {
		c := language.Compare(learned, t.allowed)
		s.exact = c.Missing+c.Extra == 0
		s.missing, s.extra = slices.Concat(c.ShortestMissing[:min(1, c.Missing)]...), slices.Concat(c.ShortestExtra[:min(1, c.Extra)]...)
	}
	return s
}

// agreement is the share of sentences drawn from one grammar that another accepts.
func agreement(from, other *grammar.Grammar, maxWords int) (share float64, rejected []string) {
	d, p := newDrawer(from, maxWords), parser.New(other)
	lengths := positions(d.lengths[grammar.Start] &^ 1)
	for i := 0; i < draws && len(lengths) > 0; i++ {
		sentence := from.Words.Names(d.draw(nil, grammar.Start, lengths[i%len(lengths)]))
		if p.Accepts(other.Words.FindAll(sentence)) {
			share++
		} else if rejected == nil || len(sentence) < len(rejected) {
			rejected = sentence
		}
	}
	return share / draws, rejected
}

// A drawer derives sentences of a given length, choosing evenly among the rules that allow it.
type drawer struct {
	*grammar.Grammar
	byLeft  [][]int
	lengths []uint64 // by type: bit n is set if it derives n words
	mask    uint64
	random  *rand.Rand
}

func newDrawer(g *grammar.Grammar, maxWords int) *drawer {
	d := &drawer{g, g.ByLeft(), make([]uint64, len(g.Names)), 2<<maxWords - 1, rand.New(rand.NewPCG(1, 1))}
	for grew := true; grew; {
		grew = false
		for _, r := range g.Rules {
			if more := d.lengthsOf(r.Right) &^ d.lengths[r.Left]; more != 0 {
				d.lengths[r.Left], grew = d.lengths[r.Left]|more, true
			}
		}
	}
	return d
}

func (d *drawer) lengthsOf(symbols []grammar.Symbol) uint64 {
	sums := uint64(1)
	for _, s := range symbols {
		own, longer := uint64(2), uint64(0)
		if !s.IsWord() {
			own = d.lengths[s]
		}
		for ; own != 0; own &= own - 1 {
			longer |= sums << bits.TrailingZeros64(own)
		}
		sums = longer & d.mask
	}
	return sums
}

func (d *drawer) draw(sentence words.Phrase, s grammar.Symbol, n int) words.Phrase {
	switch {
	case s.IsWord():
		return append(sentence, s.Word())
	case n == 0:
		return sentence
	}
	rules := slices.DeleteFunc(slices.Clone(d.byLeft[s]), func(i int) bool { return d.lengthsOf(d.Rules[i].Right)>>n&1 == 0 })
	right := d.Rules[rules[d.random.IntN(len(rules))]].Right
	for k := range right {
		rest := d.lengthsOf(right[k+1:])
		sizes := slices.DeleteFunc(positions(d.lengthsOf(right[k:k+1])), func(size int) bool { return size > n || rest>>(n-size)&1 == 0 })
		size := sizes[d.random.IntN(len(sizes))]
		sentence, n = d.draw(sentence, right[k], size), n-size
	}
	return sentence
}

func positions(set uint64) (members []int) {
	for ; set != 0; set &= set - 1 {
		members = append(members, bits.TrailingZeros64(set))
	}
	return members
}
