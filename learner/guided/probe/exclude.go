package probe

// A no to a sentence of the grammar often means no more than that one word is unlike the rest of
// its class: "a" goes with most nouns, but not with "milk". Such a claim is taken out where it stands.

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// Exclusions lists grammars that each lack one claim about a word, which a sentence makes and no
// accepted sentence has shown. Claims about the word alone come before those about a pair.
func (c *Coverage) Exclusions(chart *draft.Chart, sentence draft.Form) []*draft.Grammar {
	if !chart.Parses(c.g, sentence) {
		return nil
	}
	var links, pairs []*draft.Grammar
	tree := c.parse(chart, nil, len(sentence))
	for at, n := range tree {
		if _, types, _ := c.nodeRisk(tree[:at+1]); types >= tuning.EdgeRisk {
			return nil // a claim about types is the likelier culprit
		}
		if c.shown[n.link] == 0 && c.isWord(n.link) && at > 0 {
			e := c.edit()
			links = append(links, e.replace(c.ruleOf(n.link), e.without(n.link)))
		}
		for kind, other := range relatives(tree[:at+1]) {
			if c.shown[n.link] == 0 || c.shown[other] == 0 || c.has(kind, other, n.link) || !c.isWord(n.link) && !c.isWord(other) {
				continue
			}
			switch e, host := c.edit(), c.ruleOf(other); {
			case kind == side:
				first := draft.Splice(e.without(n.link), c.at(other), c.at(other)+1, c.rules[c.links[other].rule].Right...)
				pairs = append(pairs, e.replace(host, first, e.without(other)))
			case kind == nested && host != c.root():
				rest := e.without(other)
				e.rules = append(e.rules, grammar.Rule{Left: rest[c.at(other)], Right: e.without(n.link)})
				pairs = append(pairs, e.replace(host, rest))
			}
		}
	}
	return append(links, pairs...)
}

// An edit adds types to a copy of the rules.
type edit struct {
	*Layout
	rules []grammar.Rule
	next  grammar.Symbol
}

func (l *Layout) edit() *edit { return &edit{l, slices.Clone(l.g.Rules), l.g.NewType()} }

// without returns the right side of a link's rule, with a new type in its slot that lacks the link.
func (e *edit) without(link int) draft.Form {
	s, t := e.slots[e.links[link].slot], e.next
	e.next++
	unwanted := e.g.Rules[e.links[link].rule]
	var add func(from grammar.Symbol, path draft.Form)
	add = func(from grammar.Symbol, path draft.Form) {
		for _, r := range e.g.Rules {
			switch {
			case r.Left != from || slices.Equal(r.Right, unwanted.Right):
			case !draft.IsUnit(r) || !e.g.Renames(r.Right[0], unwanted.Left):
				e.rules = append(e.rules, grammar.Rule{Left: t, Right: r.Right})
			case !slices.Contains(path, r.Right[0]):
				add(r.Right[0], append(path, from))
			}
		}
	}
	add(s.filler, nil)
	return draft.Splice(e.g.Rules[s.rule].Right, s.at, s.at+1, t)
}

func (e *edit) replace(rule int, rights ...draft.Form) *draft.Grammar {
	return draft.New(e.rules).Without(rule).With(e.g.Rules[rule].Left, rights...)
}
