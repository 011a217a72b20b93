package view

import (
	"cmp"
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/session"
)

// A GrammarSymbol is a word or a type.
type GrammarSymbol struct {
	Text string `json:"text"`
	Type int    `json:"type"` // its id (see identity.go): 0 for the start symbol, and -1 for a word
}

// A Rule is a rule in words.
type Rule struct {
	ID     int             `json:"id"`
	Left   GrammarSymbol   `json:"left"`
	Right  []GrammarSymbol `json:"right"`
	Weight float64         `json:"weight,omitempty"`
}

// A Type is a nonterminal with its first members and rules.
type Type struct {
	Symbol      GrammarSymbol `json:"symbol"`
	Key         string        `json:"key"` // in the session's names
	Provisional bool          `json:"provisional"`
	Members     []string      `json:"members"`
	MemberCount int           `json:"memberCount"`
	More        bool          `json:"more"` // it may have members beyond those counted
	Rules       []Rule        `json:"rules"`
	RuleCount   int           `json:"ruleCount"`
}

// Grammar is what the grammar panel shows.
type Grammar struct {
	Types      []Type `json:"types"` // the start symbol first
	TypeCount  int    `json:"typeCount"`
	RuleCount  int    `json:"ruleCount"`
	Unweighted bool   `json:"unweighted"` // weights were asked for, and must be fitted first
}

type grammarQuery struct {
	Types   int   `json:"types"`
	Open    []int `json:"open"` // a type shows more rules for each time that its id stands here
	Weights bool  `json:"weights"`
}

func init() {
	onRun("grammar", (*Page).grammar)
	onRun("checkName", (*Page).checkName)
	onRun("stats", func(p *Page, _ nothing) (session.Stats, error) { return p.run.Stats(p.session), nil })
	onRun("write", func(p *Page, notation string) (string, error) {
		if notation == "pcfg" {
			return p.weighted().String(), nil
		}
		return p.run.Write(p.session, notation)
	})
}

// symbolOf spells a symbol of the grammar on show.
func (p *Page) symbolOf(s grammar.Symbol) GrammarSymbol {
	symbol := GrammarSymbol{p.learned().Grammar.Name(s), -1}
	if !s.IsWord() {
		symbol.Type = p.typeIDs()[s]
	}
	return symbol
}

// ruleOf spells a rule over the symbols of the grammar on show.
func (p *Page) ruleOf(r grammar.Rule) Rule {
	return Rule{ID: p.ruleID(r), Left: p.symbolOf(r.Left), Right: each(r.Right, p.symbolOf)}
}

func (p *Page) grammar(q grammarQuery) (*Grammar, error) {
	const rulesAtFirst, rulesOnOpening = 12, 200
	g := p.learned().Grammar
	v := &Grammar{TypeCount: len(g.Names) - 1, RuleCount: len(g.Rules)}
	if q.Weights {
		weighted := p.weightedAtOnce(true)
		g, v.Unweighted = cmp.Or(weighted, g), weighted == nil
	}
	limits := map[int]int{}
	for _, opened := range q.Open {
		limits[opened] += rulesOnOpening
	}
	for left, rules := range first(g.ByLeft(), q.Types+1) {
		t := p.typeOf(grammar.Symbol(left), 6)
		t.RuleCount = len(rules)
		t.Rules = each(first(rules, rulesAtFirst+limits[t.Symbol.Type]), func(i int) Rule {
			rule := p.ruleOf(g.Rules[i])
			if g.Weights != nil {
				rule.Weight = g.Weights[i]
			}
			return rule
		})
		v.Types = append(v.Types, t)
	}
	return v, nil
}

func (p *Page) typeOf(symbol grammar.Symbol, members int) Type {
	learned := p.learned()
	t := Type{Symbol: p.symbolOf(symbol), Key: learned.Keys[symbol], Members: []string{}, Rules: []Rule{}}
	if symbol != grammar.Start {
		found := learned.Type(symbol)
		t.Provisional, t.MemberCount, t.More = found.Provisional, len(found.Members), found.More
		t.Members = each(first(found.Members, members), p.spell)
	}
	return t
}

// checkName fails if a type cannot take a name.
func (p *Page) checkName(q GrammarSymbol) (bool, error) {
	if other := slices.Index(p.learned().Grammar.Names, q.Text); other >= 0 && p.typeIDs()[other] != q.Type {
		return false, fmt.Errorf("%s is taken; choose another name", q.Text)
	}
	return true, grammar.ValidName(q.Text)
}

// parser parses with the grammar on show.
func (p *Page) parser() *parser.Parser {
	g := p.learned().Grammar
	return remember(p, "parser", g, func() *parser.Parser { return parser.New(g) })
}
