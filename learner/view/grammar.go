package view

import (
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/session"
)

// A Symbol is a word or a type. Types go by their nonterminal's number; the start symbol is 0.
type Symbol struct {
	Text string `json:"text"`
	Type int    `json:"type"` // -1 for a word
}

// A Rule is a rule in words.
type Rule struct {
	Index  int      `json:"index"` // in the grammar on show, or -1
	Left   Symbol   `json:"left"`
	Right  []Symbol `json:"right"`
	Weight float64  `json:"weight,omitempty"`
}

// A Type is a nonterminal with its first members and rules.
type Type struct {
	Symbol      Symbol   `json:"symbol"`
	Key         string   `json:"key"` // in the session's names
	Provisional bool     `json:"provisional"`
	Members     []string `json:"members"`
	MemberCount int      `json:"memberCount"`
	Rules       []Rule   `json:"rules"`
	RuleCount   int      `json:"ruleCount"`
}

// Grammar is what the grammar panel shows.
type Grammar struct {
	Types     []Type `json:"types"` // the start symbol first
	TypeCount int    `json:"typeCount"`
	RuleCount int    `json:"ruleCount"`
}

type grammarQuery struct {
	Types   int   `json:"types"`
	Open    []int `json:"open"` // a type shows more rules for each time that it stands here
	Weights bool  `json:"weights"`
}

func grammarRoutes(p *Page) routes {
	return routes{
		"grammar":   ofRun(p, p.grammar),
		"stats":     ofRun(p, func(struct{}) (session.Stats, error) { return p.run.Stats(p.session), nil }),
		"write":     ofRun(p, func(notation string) (string, error) { return p.run.Write(p.session, notation) }),
		"checkName": ofRun(p, p.checkName),
	}
}

func symbolOf(g *grammar.Grammar, s grammar.Symbol) Symbol {
	return Symbol{g.Name(s), max(int(s), -1)}
}

func ruleOf(g *grammar.Grammar, r grammar.Rule, index int) Rule {
	return Rule{Index: index, Left: symbolOf(g, r.Left), Right: each(r.Right, func(s grammar.Symbol) Symbol { return symbolOf(g, s) })}
}

// weighted is the grammar on show, with probabilities fitted to the accepted sentences.
func (p *Page) weighted() *grammar.Grammar {
	g, accepted := p.learned().Grammar, p.run.Accepted()
	if f := &p.fitted; f.of != g || f.sentences != len(accepted) {
		*f = fitted{g, len(accepted), parser.Fit(g, accepted)}
	}
	return p.fitted.grammar
}

type fitted struct {
	of        *grammar.Grammar
	sentences int
	grammar   *grammar.Grammar
}

func (p *Page) grammar(q grammarQuery) (*Grammar, error) {
	const rulesAtFirst, rulesOnOpening = 12, 200
	learned := p.learned()
	g := learned.Grammar
	if q.Weights {
		g = p.weighted()
	}
	v := &Grammar{TypeCount: len(learned.Result.Types), RuleCount: len(g.Rules)}
	limits := map[int]int{}
	for _, opened := range q.Open {
		limits[opened] += rulesOnOpening
	}
	for left, rules := range first(g.ByLeft(), q.Types+1) {
		t := p.typeOf(left, 6)
		t.RuleCount = len(rules)
		t.Rules = each(first(rules, rulesAtFirst+limits[left]), func(i int) Rule {
			rule := ruleOf(g, g.Rules[i], i)
			if g.Weights != nil {
				rule.Weight = g.Weights[i]
			}
			return rule
		})
		v.Types = append(v.Types, t)
	}
	return v, nil
}

func (p *Page) typeOf(nonterminal, members int) Type {
	learned := p.learned()
	t := Type{Symbol: symbolOf(learned.Grammar, grammar.Symbol(nonterminal)), Members: []string{}, Rules: []Rule{}}
	if nonterminal > 0 {
		found := learned.Result.Types[nonterminal-1]
		t.Key, t.Provisional, t.MemberCount = learned.Keys[nonterminal-1], found.Provisional, len(found.Members)
		t.Members = each(first(found.Members, members), p.run.Sample.Words.Text)
	}
	return t
}

// checkName fails if a type cannot take a name.
func (p *Page) checkName(q Symbol) (bool, error) {
	if other := slices.Index(p.learned().Grammar.Names, q.Text); other >= 0 && other != q.Type {
		return false, fmt.Errorf("%s is taken; choose another name", q.Text)
	}
	return true, grammar.ValidName(q.Text)
}

// parser parses with the grammar on show.
func (p *Page) parser() *parser.Parser {
	if g := p.learned().Grammar; p.parsing.of != g {
		p.parsing = parsing{g, parser.New(g)}
	}
	return p.parsing.parser
}

type parsing struct {
	of     *grammar.Grammar
	parser *parser.Parser
}
