package view

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// A Selection is what the user has pinned, in any panel.
type Selection struct {
	Type       *int   `json:"type,omitempty"` // an id; see identity.go
	Rule       *int   `json:"rule,omitempty"`
	Expression string `json:"expression,omitempty"`
	Other      string `json:"other,omitempty"`    // an expression to tell it from
	Sentence   string `json:"sentence,omitempty"` // with its expression at the words From up to To
	From       int    `json:"from,omitempty"`
	To         int    `json:"to,omitempty"`
}

// Why leads from a selection to the answers behind it.
type Why struct {
	Rule       *Rule       `json:"rule,omitempty"`
	Type       *Type       `json:"type,omitempty"`
	Expression string      `json:"expression"`
	Cells      []Evidence  `json:"cells"` // the expression in the contexts that it fits
	CellCount  int         `json:"cellCount"`
	Others     []string    `json:"others"`          // a member of each other type
	Apart      []Evidence  `json:"apart,omitempty"` // both expressions in a context that only one fits
	Sentence   *Evidence   `json:"sentence,omitempty"`
	Witness    *Evidence   `json:"witness,omitempty"`   // the real answer behind an inferred one
	Equations  [][2]string `json:"equations,omitempty"` // that lead to the witness
}

const maxOthers = 200

func init() { onRun("why", (*Page).why) }

// spell writes a phrase for the page.
func (p *Page) spell(phrase words.Phrase) string { return p.run.Spell(phrase) }

// phrase reads what spell has written. It is nil if the text is empty, or one of its words is gone.
func (p *Page) phrase(spelled string) words.Phrase {
	if phrase, known := p.run.Phrase(spelled); known && spelled != "" {
		return phrase
	}
	return nil
}

func (p *Page) selectedType(s Selection) (t grammar.Symbol, present bool) {
	if s.Type == nil {
		return -1, false
	}
	return p.typeWithID(*s.Type)
}

// members lists a type's members, which for the start symbol are the accepted sentences.
func (p *Page) members(t grammar.Symbol) []words.Phrase {
	if t == grammar.Start {
		return p.accepted()
	}
	return p.learned().Type(t).Members
}

// why has neither a type nor an expression if what was selected has gone.
func (p *Page) why(s Selection) (*Why, error) {
	learned, v := p.learned(), &Why{Cells: []Evidence{}, Others: []string{}}
	if sentence := p.phrase(s.Sentence); sentence != nil {
		p.explainSentence(v, sentence, s.From, s.To)
		return v, nil
	}
	expression := p.phrase(s.Expression)
	t, typed := p.selectedType(s)
	if s.Rule != nil {
		rule, present := p.ruleWithID(*s.Rule)
		if !present {
			return v, nil
		}
		v.Rule, t, typed = new(p.ruleOf(rule)), rule.Left, true
		if expression == nil {
			expression = instance(learned.Grammar, rule, p.members(t), learned.Result.Types)
		}
	}
	if typed {
		v.Type = new(p.typeOf(t, 24))
	}
	if typed && expression == nil && v.Rule == nil {
		if expression = learned.Specimen(t); t == grammar.Start {
			expression = p.accepted()[0]
		}
	}
	if expression == nil {
		return v, nil
	}
	p.explainExpression(v, expression, t, p.phrase(s.Other))
	for other := range grammar.Symbol(min(len(learned.Grammar.Names), maxOthers)) {
		if member := learned.Specimen(other); other != t && len(member) > 0 && !slices.Equal(member, expression) {
			v.Others = append(v.Others, p.spell(member))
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
