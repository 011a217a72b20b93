package unaided

// Phrase types, found greedily in the examples with each word replaced by its class. A round takes
// the run of symbols that is most like a phrase: it recurs more than chance allows, and much can
// stand on either side of it (Harris 1955). The run becomes a type, which takes in the types that
// have like neighbours. What is left of each example is a rule for the start symbol.
// A round is linear in the text, and rounds are bounded.

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

const (
	maxRounds    = 24
	maxRun       = 3  // symbols in a phrase's rule
	shortlist    = 16 // the most cohesive runs, whose neighbours a round looks at
	plainWords   = 16 // the most frequent words in no class, which may be part of a rule
	maxSymbols   = 2 + maxClasses + plainWords + maxRounds
	edge, rare   = 0, 1 // the symbols for a sentence's end, and for any other word
	leastSupport = 3    // occurrences of a run at the lowest level
)

// An item is a symbol over the words from up to to of the text.
type item struct {
	symbol   uint8
	from, to int32
}

// A run is a few symbols, padded with the edge.
type run [maxRun]uint8

func (r run) symbols() []uint8 {
	return slices.DeleteFunc(r[:], func(s uint8) bool { return s == edge })
}

// A kind is what a symbol stands for: a class, a type of phrases or one word.
type kind struct {
	words   class
	runs    []run
	seen    []item
	grounds *method.Grounds // made when first wanted
	setting setting         // of all that is seen
	into    uint8           // the type of phrases that this one has become part of, if any
}

// A reduction is the examples with the phrases found so far.
type reduction struct {
	text  words.Phrase // the examples, with words.Unknown before and after each
	items []item
	kinds []kind // by symbol
	level int
	plain []uint8 // by place in the text: its symbol before any phrase was found
	usual setting // of any word
	table []int32 // see slot
}

func newReduction(text words.Phrase, classes []class, e *evidence) *reduction {
	r := &reduction{text: text, kinds: make([]kind, 2, maxSymbols)}
	symbolOf := slices.Repeat([]uint8{rare}, len(e.count)+1) // by word + 1
	add := func(c class) {
		for _, w := range c {
			symbolOf[w+1] = uint8(len(r.kinds))
		}
		r.kinds = append(r.kinds, kind{words: c})
	}
	symbolOf[0] = edge
	for _, c := range classes {
		add(c)
	}
	for _, w := range e.order {
		if symbolOf[w+1] == rare && len(r.kinds) < 2+len(classes)+plainWords {
			add(class{w})
		}
	}
	for at, w := range text {
		r.plain, r.items = append(r.plain, symbolOf[w+1]), append(r.items, item{symbolOf[w+1], int32(at), int32(at + 1)})
	}
	for _, x := range r.items {
		if x.symbol != edge {
			r.see(x)
			r.usual.add(r.plain[x.from-1], r.plain[x.to])
		}
	}
	return r
}

func (r *reduction) findPhrases(level int) {
	r.level, r.table = level, make([]int32, maxSymbols*maxSymbols*maxSymbols)
	for range maxRounds {
		best, found := r.bestRun()
		if !found {
			return
		}
		r.kinds = append(r.kinds, kind{runs: []run{best}})
		t := uint8(len(r.kinds) - 1)
		r.replace(best, t)
		r.gatherLike(t)
	}
}

func (r *reduction) see(x item) {
	k := &r.kinds[x.symbol]
	k.seen = append(k.seen, x)
	k.setting.add(r.plain[x.from-1], r.plain[x.to])
}

// A setting counts the symbols on the left and on the right of something.
type setting struct {
	sides [2][maxSymbols]float64
	total float64
}

func (s *setting) add(left, right uint8) {
	s.sides[0][left]++
	s.sides[1][right]++
	s.total++
}

// freedom is the chance that two occurrences differ in their left neighbours, times the same for
// the right. The edge and the rare words differ even from themselves.
func (s *setting) freedom() float64 {
	freedom := 1.0
	for _, side := range s.sides {
		same := 0.0
		for _, n := range side[rare+1:] {
			same += n * n // whole numbers, so exact on any platform
		}
		freedom *= 1 - same/(s.total*s.total)
	}
	return freedom
}

// overlap is the share of neighbours that two settings have in common, on the side where it is less.
func (s *setting) overlap(other *setting) float64 {
	var common [2]float64
	for side := range common {
		for i, n := range s.sides[side] {
			common[side] += min(n*other.total, other.sides[side][i]*s.total)
		}
	}
	return min(common[0], common[1]) / max(1, s.total*other.total)
}

// ending is how often the sentence ends there.
func (s *setting) ending() float64 { return s.sides[1][edge] / s.total }

// eachRun visits every run of two or more symbols that is not a whole example.
func (r *reduction) eachRun(visit func(x run, from, to int)) {
	for from := range r.items {
		var x run
		for to := from; to-from < maxRun && r.items[to].symbol > rare; to++ {
			x[to-from] = r.items[to].symbol
			if to > from && (r.items[from-1].symbol != edge || r.items[to+1].symbol != edge) {
				visit(x, from, to+1)
			}
		}
	}
}

func (r *reduction) bestRun() (best run, found bool) {
	type candidate struct {
		run
		times    int
		cohesion score
		setting  *setting
	}
	var counts [maxSymbols]float64
	for _, x := range r.items {
		counts[x.symbol]++
	}
	var all []candidate
	r.eachRun(func(x run, _, _ int) {
		slot := r.slot(x)
		if *slot == 0 {
			all = append(all, candidate{run: x})
			*slot = int32(len(all))
		}
		all[*slot-1].times++
	})
	for i := range all {
		c := &all[i]
		if *r.slot(c.run) = 0; c.times < leastSupport+r.level*r.level/4 {
			continue
		}
		symbols, total := c.symbols(), float64(len(r.items))
		expected := total
		for _, s := range symbols {
			expected *= counts[s] / total
		}
		c.cohesion = score(c.times) * logOf(float64(c.times)/expected) / score(len(symbols)-1)
	}
	all = slices.DeleteFunc(all, func(c candidate) bool { return c.cohesion <= 0 })
	all = first(ranked(all, func(c candidate) int64 { return c.cohesion }), shortlist)
	for i := range all {
		all[i].setting, *r.slot(all[i].run) = new(setting), int32(i+1)
	}
	r.eachRun(func(x run, from, to int) {
		if slot := *r.slot(x); slot > 0 {
			all[slot-1].setting.add(r.items[from-1].symbol, r.items[to].symbol)
		}
	})
	top := 0.0
	for _, c := range all {
		*r.slot(c.run) = 0
		freedom := c.setting.freedom() * (0.25 + min(1, c.setting.ending()/r.usual.ending())) / 1.25
		if worth := float64(c.cohesion) * freedom * freedom; worth > top && freedom >= 0.2 {
			best, top, found = c.run, worth, true
		}
	}
	return best, found
}

// slot is a run's place in a table that is all zero between uses.
func (r *reduction) slot(x run) *int32 {
	return &r.table[(int(x[2])*maxSymbols+int(x[1]))*maxSymbols+int(x[0])]
}

// replace makes a phrase of type t wherever a run stands, from left to right.
func (r *reduction) replace(x run, t uint8) {
	symbols, kept := x.symbols(), r.items[:0]
	for at := 0; at < len(r.items); at++ {
		next, matched := r.items[at], 0
		for matched < len(symbols) && r.items[at+matched].symbol == symbols[matched] {
			matched++
		}
		if matched == len(symbols) && (matched == 1 || kept[len(kept)-1].symbol != edge || r.items[at+matched].symbol != edge) {
			at += matched - 1
			next = item{t, next.from, r.items[at].to}
			r.see(next)
		}
		kept = append(kept, next)
	}
	r.items = kept
}

// gatherLike lets a new type take in the classes and types whose neighbours are like its own,
// and more so than any word's are.
func (r *reduction) gatherLike(t uint8) {
	own := r.kinds[t].setting // as it began: a type that grew would be ever more like everything
	enough := max(float64(10+r.level)/20, own.overlap(&r.usual)+0.05)
	for s := uint8(rare + 1); s < t; s++ {
		other := &r.kinds[s]
		if other.into != 0 || len(other.seen) < leastSupport || own.overlap(&other.setting) < enough {
			continue
		}
		if other.into = t; other.words != nil {
			r.kinds[t].runs = append(r.kinds[t].runs, run{s})
			r.replace(run{s}, t)
			continue
		}
		r.kinds[t].runs, other.runs = append(other.runs, r.kinds[t].runs...), nil
		for _, x := range other.seen {
			r.see(item{t, x.from, x.to})
		}
		for at, x := range r.items {
			if x.symbol == s {
				r.items[at].symbol = t
			}
		}
	}
}

// grammar accepts every example. It also returns the kind of each nonterminal but the first.
func (r *reduction) grammar(vocabulary *words.Vocabulary) (g *grammar.Grammar, types []*kind) {
	symbols := make([]grammar.Symbol, len(r.kinds))
	for s := range r.kinds {
		if k := &r.kinds[s]; len(k.words) == 1 {
			symbols[s] = grammar.Terminal(k.words[0])
		} else if k.words != nil || k.runs != nil {
			types = append(types, k)
			symbols[s] = grammar.Symbol(len(types))
		}
	}
	for s := len(r.kinds) - 1; s > rare; s-- {
		if into := r.kinds[s].into; into != 0 && r.kinds[s].words == nil {
			symbols[s] = symbols[into]
		}
	}
	var rules tally[grammar.Rule]
	add := func(left grammar.Symbol, right ...grammar.Symbol) {
		key := words.Phrase{words.Word(left)}
		for _, s := range right {
			key = append(key, words.Word(s))
		}
		rules.add(key, grammar.Rule{Left: left, Right: right})
	}
	var right []grammar.Symbol
	for _, x := range r.items[1:] {
		switch x.symbol {
		case edge:
			add(grammar.Start, right...)
			right = nil
		case rare:
			right = append(right, grammar.Terminal(r.text[x.from]))
		default:
			right = append(right, symbols[x.symbol])
		}
	}
	for i, k := range types {
		for _, w := range k.words {
			add(grammar.Symbol(i+1), grammar.Terminal(w))
		}
		for _, x := range k.runs {
			var right []grammar.Symbol
			for _, s := range x.symbols() {
				right = append(right, symbols[s])
			}
			add(grammar.Symbol(i+1), right...)
		}
	}
	all, _ := rules.mostFrequent()
	return &grammar.Grammar{Words: vocabulary, Names: make([]string, len(types)+1), Rules: all}, types
}
