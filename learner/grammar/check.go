package grammar

import "fmt"

// A Finding is a likely mistake in a grammar that can still be used.
type Finding struct {
	Name    string // the nonterminal that it concerns
	Message string // a sentence for the user
}

// Check finds the nonterminals that are undefined, derive nothing or cannot be reached,
// and gives each its first fault only.
func (g *Grammar) Check() []Finding {
	byLeft, productive, reachable := g.ByLeft(), g.Productive(), g.Reachable()
	var findings []Finding
	for s, name := range g.Names {
		var message string
		switch {
		case len(byLeft[s]) == 0 && Symbol(s) == Start:
			message = fmt.Sprintf("The start symbol %s has no rule, so the grammar has no sentence.", name)
		case len(byLeft[s]) == 0:
			message = fmt.Sprintf("%s is undefined: give it a rule, or write %s if it is a word.", name, quote(name))
		case !productive[s]:
			message = fmt.Sprintf("%s derives nothing: each of its rules needs a symbol that never ends in words, as in %s.",
				name, g.RuleText(g.Rules[byLeft[s][0]]))
		case !reachable[s]:
			message = fmt.Sprintf("%s is unreachable: no rule leads to it from the start symbol %s.", name, g.Names[Start])
		default:
			continue
		}
		findings = append(findings, Finding{name, message})
	}
	return findings
}
