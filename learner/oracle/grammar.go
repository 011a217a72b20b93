package oracle

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// A Grammar answers by a target grammar. Most questions go wrong within a few words, and most
// begin like an earlier one, so it keeps the parser's state for each prefix in a trie. A question
// then costs a short walk, and parsing only where it leaves the trie.
type Grammar struct {
	parser        *parser.Parser
	target, asked *words.Vocabulary
	root          *branch
	bytes, limit  int // past the limit the trie starts afresh
}

// A branch is a prefix of some sentence of the language.
type branch struct {
	prefix *parser.Prefix
	tried  []words.Word // the words asked after it, sorted
	next   []*branch    // for each of them; nil if no sentence goes on that way
}

const maxTrieBytes = 32 << 20

// NewGrammar returns an oracle for the language of g. Its questions are numbered in asked,
// which may grow, and their words are matched to g's by spelling.
func NewGrammar(g *grammar.Grammar, asked *words.Vocabulary) *Grammar {
	p := parser.New(g)
	return &Grammar{parser: p, target: g.Words, asked: asked, root: &branch{prefix: p.Begin()}, limit: maxTrieBytes}
}

// Ask answers Yes or No, and never fails.
func (o *Grammar) Ask(sentence words.Phrase) (Answer, error) {
	if o.bytes > o.limit {
		o.root, o.bytes = &branch{prefix: o.root.prefix}, 0
	}
	at := o.root
	for _, w := range sentence {
		i, tried := slices.BinarySearch(at.tried, w)
		if !tried {
			at.tried, at.next = slices.Insert(at.tried, i, w), slices.Insert(at.next, i, o.grow(at, w))
		}
		if at = at.next[i]; at == nil {
			return No, nil
		}
	}
	if at.prefix.Accepted() {
		return Yes, nil
	}
	return No, nil
}

func (o *Grammar) grow(from *branch, w words.Word) *branch {
	const edgeBytes, branchBytes = 24, 64
	o.bytes += edgeBytes
	if w == words.Unknown {
		return nil
	}
	prefix := o.parser.Extend(from.prefix, o.target.Find(o.asked.Name(w)))
	if prefix == nil {
		return nil
	}
	o.bytes += branchBytes + prefix.Bytes()
	return &branch{prefix: prefix}
}
