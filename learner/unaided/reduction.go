package unaided

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

const (
	edge, rare = 0, 1 // the symbols for a sentence's end, and for a word that has none of its own
	plainWords = 16   // the most frequent words in no class, which may be part of a phrase's rule
	maxSymbols = 2 + maxClasses + plainWords + maxRounds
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
	table []int32 // see eachRun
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
	r.plain, r.items = make([]uint8, len(text)), make([]item, len(text))
	for at, w := range text {
		r.plain[at], r.items[at] = symbolOf[w+1], item{symbolOf[w+1], int32(at), int32(at + 1)}
	}
	for _, x := range r.items {
		if x.symbol != edge {
			r.see(x)
			r.usual.add(r.plain[x.from-1], r.plain[x.to])
		}
	}
	return r
}

// see notes an occurrence of a kind.
func (r *reduction) see(x item) {
	k := &r.kinds[x.symbol]
	k.seen = append(k.seen, x)
	k.setting.add(r.plain[x.from-1], r.plain[x.to])
}

// replace makes a phrase of type t wherever a run stands, from left to right. A whole example stays
// as it is, so that the start symbol's rule shows its parts.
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
	return &grammar.Grammar{Words: vocabulary, Names: make([]string, len(types)+1), Rules: rules.mostFrequent()}, types
}
