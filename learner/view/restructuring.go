package view

import (
	"emile.example/emile-playground/learner/restructure"
)

// Restructuring is one page of what restructuring did to the grammar.
type Restructuring struct {
	Before      int      `json:"before"` // rules
	After       int      `json:"after"`
	Changes     []Change `json:"changes"`
	ChangeCount int      `json:"changeCount"`
	Page        int      `json:"page"` // counted from 0: the one asked for, or the nearest that exists
	Pages       int      `json:"pages"`
}

// A Change is a restructure.Change in words.
type Change struct {
	Step    string `json:"step"`
	Before  *Rule  `json:"before,omitempty"`
	After   *Rule  `json:"after,omitempty"`
	Reason  string `json:"reason"`
	Because []Rule `json:"because"`
}

func init() { onRun("restructuring", (*Page).restructuring) }

func (p *Page) restructuring(page int) (*Restructuring, error) {
	const pageSize = 20
	learned := p.learned()
	g, changes := learned.Grammar, learned.Changes
	v := &Restructuring{
		Before: len(learned.Result.Grammar.Rules), After: len(g.Rules),
		ChangeCount: len(changes), Pages: (len(changes) + pageSize - 1) / pageSize,
	}
	v.Page = max(min(page, v.Pages-1), 0)
	v.Changes = each(first(changes[v.Page*pageSize:], pageSize), func(c restructure.Change) Change {
		change := Change{Step: c.Step, Reason: c.Reason, Because: each(c.Because, p.ruleOf)}
		if c.Before != nil {
			change.Before = new(p.ruleOf(*c.Before))
		}
		if c.After != nil {
			change.After = new(p.ruleOf(*c.After))
		}
		return change
	})
	return v, nil
}
