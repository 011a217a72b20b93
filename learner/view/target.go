package view

import (
	"errors"
	"fmt"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/text"
)

// A Reading shows how the target grammar's text was read.
type Reading struct {
	Notes    []string `json:"notes"`    // on what could have meant something else
	Findings []string `json:"findings"` // useless symbols
	Rules    []string `json:"rules"`    // the first ones
	Count    int      `json:"count"`    // of all rules
}

func init() {
	on("target", (*Page).reading)
	on("teach", (*Page).teach)
}

var errNoTarget = errors.New("there is no target grammar")

// faultIn is an error if one of the session's texts has a fault. The run then belongs to an
// earlier text, and must not be judged.
func (p *Page) faultIn(field string) error {
	for _, fault := range p.faults {
		switch {
		case fault.Field != field:
		case field == "target":
			return fmt.Errorf("the target grammar has an error in line %d; mend it first", fault.Line)
		default:
			return errors.New(fault.Message)
		}
	}
	return nil
}

// currentTarget is the grammar that the session's text says now, and never an earlier one.
func (p *Page) currentTarget() (*grammar.Grammar, error) {
	if err := p.faultIn("target"); err != nil {
		return nil, err
	}
	if p.target == nil {
		return nil, errNoTarget
	}
	return p.target, nil
}

func (p *Page) reading(nothing) (*Reading, error) {
	g, err := p.currentTarget()
	if err != nil {
		return nil, err
	}
	return &Reading{
		Notes:    append([]string{}, g.Notes...),
		Findings: each(first(g.Check(), 10), func(f grammar.Finding) string { return f.Message }),
		Rules:    each(first(g.Rules, 100), g.RuleText), Count: len(g.Rules),
	}, nil
}

// teach draws examples from the target grammar.
func (p *Page) teach(q struct {
	Seed  uint64 `json:"seed"`
	Count int    `json:"count"`
},
) (string, error) {
	target, err := p.currentTarget()
	if err != nil {
		return "", err
	}
	drawn := language.Teach(target, q.Seed, min(max(q.Count, 1), text.MaxExamples))
	if len(drawn) == 0 {
		return "", errors.New("the target grammar has no sentence that is short enough for an example")
	}
	return strings.Join(each(drawn, p.session.Words.Line), "\n"), nil
}
