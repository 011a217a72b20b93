package parser

import "emile.example/emile-playground/learner/grammar"

// Covering lists the nonterminals that derive all the words of x, among those that can begin a
// sentence. The prefix must have at least one word.
func (p *Parser) Covering(x *Prefix) []grammar.Symbol {
	var covering []grammar.Symbol
	for _, it := range x.items {
		if reached := &p.states[it.state]; it.origin == 0 && reached.parent == none {
			covering = append(covering, reached.left)
		}
	}
	return covering
}
