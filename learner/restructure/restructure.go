// Package restructure makes a learned grammar smaller, by the three procedures of
// Dörnenburg (1997), chapter 4. Each change is justified by rules of the grammar itself,
// so the language stays the same whatever method made the grammar, unless Generalise is set.
package restructure

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
)

// Options choose the steps.
type Options struct {
	Hierarchy  bool // let a type rewrite to one that fits more contexts (section 4.3)
	Generalise bool // with Hierarchy: do so even where that adds sentences, which may be wrong
	Unfold     bool // remove rules that follow from others (section 4.1)
	Fold       bool // shorten rules by the types that have only one rule (section 4.2)
}

// A Change adds, removes or shortens one rule.
type Change struct {
	Step          string         // hierarchy, unfold or fold
	Before, After *grammar.Rule  // nil when the rule is added, or removed
	Reason        string         // a short phrase for the user; it names no type
	Because       []grammar.Rule // the rules that justify it, as they read at the time
}

// Apply runs hierarchy, unfold and fold, in that order, and lists the changes as they were made.
// Nonterminals keep their numbers and names. When nothing changes, the grammar is result's own.
func Apply(result *method.Result, o Options) (*grammar.Grammar, []Change) {
	g := result.Grammar
	rules, changes := g.Rules, []Change(nil)
	record := func(after []grammar.Rule, made []Change) { rules, changes = after, append(changes, made...) }
	if o.Hierarchy {
		record(hierarchy(rules, result.Inclusions(), o.Generalise))
	}
	if o.Unfold {
		record(unfold(rules, len(g.Names)))
	}
	if o.Fold {
		record(fold(rules, len(g.Names)))
	}
	if len(changes) == 0 {
		return g, nil
	}
	return &grammar.Grammar{Words: g.Words, Names: g.Names, Rules: rules}, changes
}
