package view

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// A Selection is what the user has pinned, in any panel. Numbers are -1 and texts empty when unset.
type Selection struct {
	Type       int    `json:"type"`
	Rule       int    `json:"rule"`
	Expression string `json:"expression"`
	Other      string `json:"other"` // an expression to tell it from
	Sentence   string `json:"sentence"`
	From       int    `json:"from"`
	To         int    `json:"to"`
}

// Why leads from a selection to the answers behind it.
type Why struct {
	Rule       *Rule       `json:"rule,omitempty"`
	Type       *Type       `json:"type,omitempty"`
	Expression string      `json:"expression"`
	Cells      []Evidence  `json:"cells"` // the expression in the contexts that it fits
	CellCount  int         `json:"cellCount"`
	Others     []string    `json:"others"`              // the other types' representatives
	Apart      []Evidence  `json:"apart,omitempty"`     // both expressions in a context that only one fits
	Sentence   *Evidence   `json:"sentence,omitempty"`  //
	Witness    *Evidence   `json:"witness,omitempty"`   // the real answer behind an inferred one
	Equations  [][2]string `json:"equations,omitempty"` // that lead to the witness
}

func whyRoutes(p *Page) routes { return routes{"why": ofRun(p, p.why)} }

// phrase reads a sentence that a view has written. It is nil if one of its words is gone.
func (p *Page) phrase(spelled string) words.Phrase {
	phrase := p.run.Sample.Words.FindAll(strings.Fields(spelled))
	if len(phrase) == 0 || slices.Contains(phrase, words.Unknown) {
		return nil
	}
	return phrase
}

func (p *Page) why(s Selection) (*Why, error) {
	learned, v := p.learned(), &Why{Cells: []Evidence{}, Others: []string{}}
	g, types, expression := learned.Grammar, learned.Result.Types, p.phrase(s.Expression)
	if sentence := p.phrase(s.Sentence); sentence != nil {
		p.explainSentence(v, sentence, s.From, s.To)
		return v, nil
	}
	if s.Rule >= 0 && s.Rule < len(g.Rules) {
		v.Rule, s.Type = new(ruleOf(g, g.Rules[s.Rule], s.Rule)), int(g.Rules[s.Rule].Left)
	}
	members, contexts := []words.Phrase(nil), []words.Context(nil)
	switch {
	case s.Type == 0:
		members, contexts = p.run.Accepted(), []words.Context{{}}
	case s.Type > 0 && s.Type <= len(types):
		members, contexts = types[s.Type-1].Members, types[s.Type-1].Contexts
	}
	if members != nil {
		v.Type = new(p.typeOf(s.Type, 24))
	}
	if expression == nil && v.Rule != nil {
		expression = instance(g, g.Rules[s.Rule], members, types)
	} else if expression == nil && len(members) > 0 {
		expression = members[0]
	}
	if expression != nil {
		p.explainExpression(v, expression, contexts, p.phrase(s.Other))
	}
	for i, t := range first(types, 200) {
		if i+1 != s.Type && len(t.Members) > 0 {
			v.Others = append(v.Others, g.Words.Text(t.Members[0]))
		}
	}
	return v, nil
}

// instance finds a member that a rule derives, or else builds one from representatives.
func instance(g *grammar.Grammar, rule grammar.Rule, members []words.Phrase, types []method.Type) words.Phrase {
	// The start symbol moves to the end, and the rule's right side takes its place.
	moved := func(s grammar.Symbol) grammar.Symbol {
		if s == grammar.Start {
			return grammar.Symbol(len(g.Names))
		}
		return s
	}
	rules := each(g.Rules, func(r grammar.Rule) grammar.Rule {
		return grammar.Rule{Left: moved(r.Left), Right: each(r.Right, moved)}
	})
	derives := parser.New(&grammar.Grammar{
		Words: g.Words, Names: append([]string{""}, append(slices.Clone(g.Names[1:]), g.Names[0])...),
		Rules: append(rules, grammar.Rule{Left: grammar.Start, Right: each(rule.Right, moved)}),
	})
	if i := slices.IndexFunc(members, derives.Accepts); i >= 0 {
		return members[i]
	}
	var built words.Phrase
	for _, s := range rule.Right {
		switch {
		case s.IsWord():
			built = append(built, s.Word())
		case s == grammar.Start || len(types[s-1].Members) == 0:
			return nil
		default:
			built = append(built, types[s-1].Members[0]...)
		}
	}
	return built
}

func (p *Page) explainSentence(v *Why, sentence words.Phrase, from, to int) {
	v.Sentence = new(p.belief(sentence, from, to))
	if v.Sentence.Source != "graph" {
		return
	}
	inference, _ := p.run.Learner.(method.Inferrer).Explain(sentence)
	v.Witness = new(p.evidence(inference.Witness, 0, 0))
	v.Equations = each(inference.Equations, p.equation)
}

func (p *Page) equation(e method.Equation) [2]string {
	return [2]string{p.run.Sample.Words.Text(e.Expression), p.run.Sample.Words.Text(e.Representative)}
}

// belief is evidence, or failing that what the learner makes of a sentence.
func (p *Page) belief(sentence words.Phrase, from, to int) Evidence {
	e := p.evidence(sentence, from, to)
	if e.Source != "" {
		return e
	}
	if learner, ok := p.run.Learner.(method.Inferrer); ok {
		if inference, inferred := learner.Explain(sentence); inferred {
			e.Answer, e.Source = inference.Answer.String(), "graph"
			return e
		}
	}
	e.Answer, e.Source = oracle.No.String(), "grammar"
	if p.parser().Accepts(sentence) {
		e.Answer = oracle.Yes.String()
	}
	return e
}
