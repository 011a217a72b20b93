package view

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/view/tree"
	"emile.example/emile-playground/learner/words"
)

// Limits on what is shown of a sentence's trees.
const (
	maxRankedTrees  = 200
	maxDrawnNodes   = 1000
	maxNumberDigits = 1000
)

// Trees is one parse tree of a sentence, or the reason that it has none.
type Trees struct {
	Words     []string   `json:"words"`
	Examples  []string   `json:"examples"` // to pick from
	Count     string     `json:"count"`    // decimal digits, or "inf"
	Rejection *Rejection `json:"rejection,omitempty"`
	Gloss     string     `json:"gloss"`
	Answer    string     `json:"answer" oneof:"example yes no skip unknown"` // what has been said of the sentence
	Judged    *Judged    `json:"judged,omitempty"`                           // the last answer, if the tree follows the run
	From      int        `json:"from"`                                       // the words to mark, then
	To        int        `json:"to"`
	Proposal  *Proposal  `json:"proposal,omitempty"`

	Number      string     `json:"number"`           // of the tree shown, from 1
	Nodes       []TreeNode `json:"nodes"`            // in preorder; none if the tree is too large
	Target      []TreeNode `json:"target,omitempty"` // the target grammar's tree, if asked for and if it has one
	Marked      bool       `json:"marked"`           // the trees that obey the user's brackets come first
	Unweighted  bool       `json:"unweighted"`       // there are several trees, and no weights yet to rank them
	Ranked      int        `json:"ranked"`           // so many trees come in order of probability
	Probability float64    `json:"probability"`      // of this tree, if any are ranked
	Share       float64    `json:"share"`            // of the sentence's probability, if all are ranked
}

// A TreeNode is a type or a word in a tree. It covers the words From up to To.
type TreeNode struct {
	Symbol  GrammarSymbol `json:"symbol"`
	Parent  int           `json:"parent"` // -1 for the root
	Rule    int           `json:"rule"`   // its id, or -1 for a word
	From    int           `json:"from"`
	To      int           `json:"to"`
	Differs bool          `json:"differs,omitempty"` // the tree beside this one has no such phrase
}

// A Rejection says where a sentence stopped being one.
type Rejection struct {
	At            int      `json:"at"`
	Expected      []string `json:"expected"`
	ExpectedCount int      `json:"expectedCount"`
	CanEnd        bool     `json:"canEnd"`
	Unknown       []string `json:"unknown"` // words that no example has
	Addable       bool     `json:"addable"` // it could be an example

	Unlearned *Unlearned `json:"unlearned,omitempty"`
}

type treesQuery struct {
	Sentence string `json:"sentence"`           // as typed; blank to follow the run
	Tree     string `json:"tree,omitempty"`     // a number from 1; the nearest that exists is taken
	Rank     bool   `json:"rank,omitempty"`     // weights may be fitted, if that is quick
	Beside   bool   `json:"beside,omitempty"`   // give the target grammar's tree too
	Notation string `json:"notation,omitempty"` // for writeTree: brackets or latex
}

// parsed is a sentence with its trees.
type parsed struct {
	words    []string
	marked   bool // the order follows the user's brackets
	order    *tree.Order
	weighted *grammar.Grammar // that the order is ranked by, or nil
}

func init() {
	onRun("trees", (*Page).trees)
	onRun("writeTree", (*Page).writeTree)
	onRun("generate", (*Page).generate)
}

// parse remembers the last sentence's forest, for paging through it.
func (p *Page) parse(q treesQuery) (*parsed, error) {
	if len(q.Sentence) > text.MaxTextBytes {
		return nil, fmt.Errorf("the sentence is over the limit of %d MB", text.MaxTextBytes>>20)
	}
	vocabulary, split := p.run.Sample.Words, p.run.Split(q.Sentence)
	if strings.TrimSpace(q.Sentence) == "" {
		shown, _ := p.followed()
		split = vocabulary.Names(shown.sentence)
	} else if sentence, known := p.run.Phrase(text.Spell(split)); known {
		split = vocabulary.Names(sentence) // without the sign for the empty sentence
	}
	if len(split) > session.MaxSentenceWords {
		return nil, fmt.Errorf("the sentence has %d words, over the limit of %d", len(split), session.MaxSentenceWords)
	}
	spelled, sentence := strings.Join(split, " "), vocabulary.FindAll(split)
	order := func(forest *parser.Forest, weighted *grammar.Grammar) *parsed {
		brackets, ranked := p.brackets(sentence), 0
		if weighted != nil || brackets != nil {
			ranked = maxRankedTrees
		}
		v := &parsed{words: split, order: tree.NewOrder(forest, ranked), weighted: weighted}
		v.marked = brackets != nil && v.order.Prefer(func(t parser.Tree) bool { return phrase.Faults(t, brackets) == 0 })
		return v
	}
	plain := remember(p, "forest", both(p.learned().Grammar, spelled), func() *parsed { return order(p.parser().Parse(sentence), nil) })
	if !ambiguous(plain.order.Forest.Count()) {
		return plain, nil
	}
	weighted := p.weightedAtOnce(q.Rank)
	if weighted == nil {
		return plain, nil
	}
	return remember(p, "ranked forest", both(weighted, spelled), func() *parsed { return order(parser.New(weighted).Parse(sentence), weighted) }), nil
}

func ambiguous(c parser.Count) bool { return c.Infinite || c.N.BitLen() > 1 }

// chosen returns the tree whose number is nearest to one from a link, with that number.
func (v *parsed) chosen(digits string) (parser.Tree, *big.Int) {
	one, count := big.NewInt(1), v.order.Forest.Count()
	number, ok := new(big.Int).SetString(digits[:min(len(digits), maxNumberDigits)], 10)
	if !ok || number.Sign() <= 0 {
		number = one
	}
	if !count.Infinite && number.Cmp(count.N) > 0 {
		number = count.N
	}
	return v.order.At(new(big.Int).Sub(number, one)), number
}

func (p *Page) trees(q treesQuery) (*Trees, error) {
	v, err := p.parse(q)
	if err != nil {
		return nil, err
	}
	count := v.order.Forest.Count()
	reply := &Trees{
		Words: v.words, Examples: each(first(p.run.Sample.Examples, 100), p.run.Spell), Count: count.String(),
		Nodes: []TreeNode{}, Unweighted: ambiguous(count) && v.weighted == nil, Marked: v.marked, Proposal: p.proposal(),
	}
	p.introduce(reply, strings.TrimSpace(q.Sentence) == "")
	if r := v.order.Forest.Rejection(); r != nil {
		reply.Rejection = p.rejection(v.words, r)
		return reply, nil
	}
	t, number := v.chosen(q.Tree)
	if reply.Number = number.String(); t == nil || len(t) > maxDrawnNodes {
		return reply, nil
	}
	reply.Nodes = each(t, func(n parser.Node) TreeNode {
		node := TreeNode{Symbol: p.symbolOf(n.Symbol), Parent: n.Parent, Rule: -1, From: n.From, To: n.To}
		if n.Rule >= 0 {
			node.Rule = p.ruleID(p.learned().Grammar.Rules[n.Rule])
		}
		return node
	})
	if q.Beside && p.run.Target != nil {
		reply.Target = p.beside(v.words, t, reply.Nodes)
	}
	if v.weighted == nil {
		return reply, nil
	}
	reply.Ranked, reply.Probability = len(v.order.Ranked), tree.Probability(t, v.weighted.Weights)
	total := 0.0
	for _, scored := range v.order.Ranked {
		total += scored.Probability
	}
	if total > 0 && count.N.Cmp(big.NewInt(int64(reply.Ranked))) == 0 {
		reply.Share = reply.Probability / total
	}
	return reply, nil
}

// introduce says what is known of a reply's sentence.
func (p *Page) introduce(reply *Trees, following bool) {
	reply.Answer = "unknown"
	if sentence, known := p.run.Phrase(text.Spell(reply.Words)); known {
		if e := p.evidence(sentence, 0, 0); e.Source == "example" {
			reply.Answer = e.Source
		} else if e.Source != "" {
			reply.Answer = e.Answer
		}
	}
	if at := slices.IndexFunc(p.run.Examples, func(e text.Example) bool { return slices.Equal(e.Words, reply.Words) }); at >= 0 {
		reply.Gloss = p.run.Examples[at].Gloss
	}
	if following {
		var shown focus
		shown, reply.Judged = p.followed()
		reply.From, reply.To = shown.from, shown.to
	}
}

func (p *Page) rejection(split []string, r *parser.Rejection) *Rejection {
	vocabulary := p.run.Sample.Words
	reply := &Rejection{
		At: r.At, Expected: each(first(r.Expected, 20), vocabulary.Name), ExpectedCount: len(r.Expected), CanEnd: r.CanEnd,
		Unknown: []string{}, Addable: len(split) <= text.MaxWords && p.run.Given(text.Spell(split)) == oracle.Unknown,
	}
	reply.Unlearned = p.unlearned(vocabulary.FindAll(split))
	named := map[string]bool{}
	for _, word := range split {
		if vocabulary.Find(word) == words.Unknown && !named[word] {
			reply.Unknown, named[word] = append(reply.Unknown, word), true
		}
	}
	return reply
}

func (p *Page) writeTree(q treesQuery) (string, error) {
	v, err := p.parse(q)
	if err != nil {
		return "", err
	}
	switch t, _ := v.chosen(q.Tree); {
	case v.order.Forest.Rejection() != nil:
		return "", errors.New("the sentence has no tree")
	case t == nil:
		return "", fmt.Errorf("the tree has more than %d nodes", parser.MaxTreeNodes)
	case q.Notation == "brackets":
		return tree.Brackets(p.learned().Grammar, t), nil
	case q.Notation == "latex":
		return tree.LaTeX(p.learned().Grammar, t), nil
	}
	return "", fmt.Errorf("unknown notation %q: use brackets or latex", q.Notation)
}
