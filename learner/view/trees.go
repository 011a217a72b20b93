package view

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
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

	Number      string     `json:"number"` // of the tree shown, from 1
	Nodes       []TreeNode `json:"nodes"`  // in preorder; none if the tree is too large
	Unranked    bool       `json:"unranked"`
	Ranked      int        `json:"ranked"`      // so many trees come in order of probability
	Probability float64    `json:"probability"` // of this tree, if any are ranked
	Share       float64    `json:"share"`       // of the sentence's probability, if all are ranked
}

// A TreeNode is a type or a word in a tree. It covers the words From up to To.
type TreeNode struct {
	Symbol Symbol `json:"symbol"`
	Parent int    `json:"parent"` // -1 for the root
	Rule   int    `json:"rule"`   // -1 for a word
	From   int    `json:"from"`
	To     int    `json:"to"`
}

// A Rejection says where a sentence stopped being one.
type Rejection struct {
	At            int      `json:"at"`
	Expected      []string `json:"expected"`
	ExpectedCount int      `json:"expectedCount"`
	CanEnd        bool     `json:"canEnd"`
	Unknown       []string `json:"unknown"` // words that no example has
	Addable       bool     `json:"addable"` // it could be an example
}

type treesQuery struct {
	Sentence string `json:"sentence"` // as typed; blank for the first example
	Tree     string `json:"tree"`     // a number from 1; the nearest that exists is taken
	Rank     bool   `json:"rank"`     // weights may be fitted, if that is quick
	Notation string `json:"notation"` // for writeTree: brackets or latex
}

// A treeViewer keeps the last sentence's forest, for paging through it.
type treeViewer struct {
	*Page
	of       *grammar.Grammar
	sentence string
	order    *tree.Order
	weighted *grammar.Grammar // that order is ranked by, or nil
	weighed  answersSoFar     // when weighted was last known to be right
}

// answersSoFar stays the same while no answer is given or taken back.
type answersSoFar struct {
	learner method.Learner
	logged  int
}

func treesRoutes(p *Page) routes {
	v := &treeViewer{Page: p}
	r := routes{"trees": ofRun(p, v.trees), "writeTree": ofRun(p, v.writeTree), "generate": ofRun(p, p.generate)}
	maps.Copy(r, fittingRoutes(p))
	return r
}

// parse brings the order up to date with a query, and returns the sentence's words.
func (v *treeViewer) parse(q treesQuery) ([]string, error) {
	if len(q.Sentence) > text.MaxTextBytes {
		return nil, fmt.Errorf("the sentence is over the limit of %d MB", text.MaxTextBytes>>20)
	}
	vocabulary, split := v.run.Sample.Words, v.run.Mode.Split(q.Sentence)
	if len(split) == 0 {
		split = vocabulary.Names(v.run.Sample.Examples[0])
	}
	if len(split) > session.MaxSentenceWords {
		return nil, fmt.Errorf("the sentence has %d words, over the limit of %d", len(split), session.MaxSentenceWords)
	}
	g, sentence, phrase := v.learned().Grammar, strings.Join(split, " "), vocabulary.FindAll(split)
	if v.of != g || v.sentence != sentence {
		v.of, v.sentence, v.order, v.weighted = g, sentence, tree.NewOrder(v.parser().Parse(phrase), 0), nil
	}
	now := answersSoFar{v.run.Learner, v.run.Log.Len()}
	if !ambiguous(v.order.Forest.Count()) || v.weighted != nil && v.weighed == now {
		return split, nil
	}
	v.weighed = now
	if weighted := v.weightedAtOnce(q.Rank); weighted != v.weighted {
		with, ranked := v.parser(), 0
		if v.weighted = weighted; weighted != nil {
			with, ranked = parser.New(weighted), maxRankedTrees
		}
		v.order = tree.NewOrder(with.Parse(phrase), ranked)
	}
	return split, nil
}

func ambiguous(c parser.Count) bool { return c.Infinite || c.N.BitLen() > 1 }

// chosen returns the tree whose number is nearest to one from a link, with that number.
func (v *treeViewer) chosen(digits string) (parser.Tree, *big.Int) {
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

func (v *treeViewer) trees(q treesQuery) (*Trees, error) {
	split, err := v.parse(q)
	if err != nil {
		return nil, err
	}
	count := v.order.Forest.Count()
	reply := &Trees{
		Words: split, Examples: each(first(v.run.Sample.Examples, 100), v.run.Sample.Words.Text), Count: count.String(),
		Nodes: []TreeNode{}, Unranked: ambiguous(count) && v.weighted == nil, Ranked: len(v.order.Ranked),
	}
	if r := v.order.Forest.Rejection(); r != nil {
		reply.Rejection = v.rejection(split, r)
		return reply, nil
	}
	t, number := v.chosen(q.Tree)
	if reply.Number = number.String(); t == nil || len(t) > maxDrawnNodes {
		return reply, nil
	}
	reply.Nodes = each(t, func(n parser.Node) TreeNode {
		return TreeNode{symbolOf(v.of, n.Symbol), n.Parent, n.Rule, n.From, n.To}
	})
	if v.weighted == nil {
		return reply, nil
	}
	reply.Probability = tree.Probability(t, v.weighted.Weights)
	total := 0.0
	for _, scored := range v.order.Ranked {
		total += scored.Probability
	}
	if total > 0 && count.N.Cmp(big.NewInt(int64(reply.Ranked))) == 0 {
		reply.Share = reply.Probability / total
	}
	return reply, nil
}

func (v *treeViewer) rejection(split []string, r *parser.Rejection) *Rejection {
	vocabulary := v.run.Sample.Words
	reply := &Rejection{
		At: r.At, Expected: each(first(r.Expected, 20), vocabulary.Name), ExpectedCount: len(r.Expected), CanEnd: r.CanEnd,
		Unknown: []string{}, Addable: len(split) <= text.MaxWords && v.run.Given(v.sentence) == oracle.Unknown,
	}
	named := map[string]bool{}
	for _, word := range split {
		if vocabulary.Find(word) == words.Unknown && !named[word] {
			reply.Unknown, named[word] = append(reply.Unknown, word), true
		}
	}
	return reply
}

func (v *treeViewer) writeTree(q treesQuery) (string, error) {
	if _, err := v.parse(q); err != nil {
		return "", err
	}
	switch t, _ := v.chosen(q.Tree); {
	case v.order.Forest.Rejection() != nil:
		return "", errors.New("the sentence has no tree")
	case t == nil:
		return "", fmt.Errorf("the tree has more than %d nodes", parser.MaxTreeNodes)
	case q.Notation == "brackets":
		return tree.Brackets(v.of, t), nil
	case q.Notation == "latex":
		return tree.LaTeX(v.of, t), nil
	}
	return "", fmt.Errorf("unknown notation %q: use brackets or latex", q.Notation)
}
