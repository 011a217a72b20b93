// The contexts of an expression u in a language L are the strings "l _ r" for which "l u r" is in L.
// They are a context-free language too: the image of L under a transducer whose state counts the
// words of u that it has swallowed. Its grammar is the product of Bar-Hillel, Perles and Shamir
// (1961), with O(|G| |u|³) rules.

package language

import (
	"slices"
	"strconv"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// gap stands for the expression in a context. No sentence has it, as words hold no spaces.
const gap = " "

// TellApart finds a shortest context that only one of two expressions fits. Neither may be empty.
// If there is none, the agreement's length counts a context's words and its gap.
func TellApart(g *grammar.Grammar, a, b []string) (left, right []string, found bool, agreement Agreement) {
	apart, agreement := NewReference(contexts(g, a)).Counterexample(contexts(g, b))
	if apart == nil {
		return nil, nil, false, agreement
	}
	at := slices.Index(apart.Sentence, gap)
	return apart.Sentence[:at], apart.Sentence[at+1:], true, agreement
}

// A passage is a node of the network, entered and left in two states of the transducer.
type passage struct {
	node     int32
	from, to int
}

func contexts(g *grammar.Grammar, expression []string) *grammar.Grammar {
	product := &grammar.Grammar{Words: &words.Vocabulary{}}
	n := newNetwork(g, product.Words)
	wordOf := map[int32]words.Word{}
	for _, l := range n.leaves {
		wordOf[l.node] = l.word
	}
	var passages []passage
	symbols := map[passage]grammar.Symbol{}
	symbol := func(p passage) grammar.Symbol {
		if _, known := symbols[p]; !known {
			symbols[p] = grammar.Symbol(len(passages))
			passages, product.Names = append(passages, p), append(product.Names, "P"+strconv.Itoa(len(passages)))
		}
		return symbols[p]
	}
	symbol(passage{startNode, 0, len(expression)})
	for left := grammar.Start; int(left) < len(passages); left++ {
		rule := func(right ...grammar.Symbol) {
			product.Rules = append(product.Rules, grammar.Rule{Left: left, Right: right})
		}
		p := passages[left]
		word, isWord := wordOf[p.node]
		swallows := isWord && p.to == p.from+1 && product.Words.Name(word) == expression[p.from]
		switch {
		case swallows && p.from == 0:
			rule(grammar.Terminal(product.Words.Add(gap)))
		case swallows, p.node == endNode && p.from == p.to:
			rule()
		case isWord && p.from == p.to && (p.from == 0 || p.from == len(expression)):
			rule(grammar.Terminal(word))
		}
		for _, halves := range n.pairs[p.node] {
			for between := p.from; between <= p.to; between++ {
				rule(symbol(passage{halves.first, p.from, between}), symbol(passage{halves.rest, between, p.to}))
			}
		}
	}
	return product
}
