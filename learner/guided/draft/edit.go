package draft

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// A Site is the part [From:To] of a rule's right side.
type Site struct{ Rule, From, To int }

// Overlaps reports whether two sites share a symbol.
func (s Site) Overlaps(t Site) bool { return s.Rule == t.Rule && s.From < t.To && t.From < s.To }

// At returns the symbols at a site.
func (g *Grammar) At(s Site) Form { return g.Rules[s.Rule].Right[s.From:s.To] }

// NewType returns a symbol that the grammar does not use yet.
func (g *Grammar) NewType() grammar.Symbol { return grammar.Symbol(g.Types) }

// With returns the grammar with more rules for a type.
func (g *Grammar) With(t grammar.Symbol, rights ...Form) *Grammar {
	rules := append(make([]grammar.Rule, 0, len(g.Rules)+len(rights)), g.Rules...)
	for _, right := range rights {
		rules = append(rules, grammar.Rule{Left: t, Right: right})
	}
	return New(rules)
}

// WithSentences returns a grammar that accepts these sentences too, and nothing else that is new.
func (g *Grammar) WithSentences(sentences ...Form) *Grammar {
	if len(sentences) > 0 && g.Uses(grammar.Start) {
		inner := g.NewType()
		g = New(Rename(g.Rules, grammar.Start, inner)).With(grammar.Start, Form{inner})
	}
	return g.With(grammar.Start, sentences...)
}

// Without returns the grammar less one rule. It keeps count of a type that is then unused.
func (g *Grammar) Without(rule int) *Grammar {
	h := New(slices.Delete(slices.Clone(g.Rules), rule, rule+1))
	h.Types = g.Types
	return h
}

// WithOnce returns the grammar with one more rule for a type, which cannot apply to its own
// result: on its right, the type stands for what it derived without the rule.
func (g *Grammar) WithOnce(t grammar.Symbol, right Form) *Grammar {
	inner := g.NewType()
	rules := append(make([]grammar.Rule, 0, len(g.Rules)+2), g.Rules...)
	for i := range rules {
		if rules[i].Left == t {
			rules[i].Left = inner
		}
	}
	once := substitute([]grammar.Rule{{Left: t, Right: right}}, t, Form{inner})[0]
	return New(append(rules, grammar.Rule{Left: t, Right: Form{inner}}, once))
}

// Replace returns the grammar with a type in place of what stands at some sites, which do not overlap.
func (g *Grammar) Replace(t grammar.Symbol, sites ...Site) *Grammar { return New(g.replace(t, sites)) }

// Fold is Replace, except that the old rules stay: the type may need them to derive what it replaces.
func (g *Grammar) Fold(t grammar.Symbol, sites ...Site) *Grammar {
	rules := g.replace(t, sites)
	for i, r := range g.Rules {
		if &r.Right[0] != &rules[i].Right[0] {
			rules = append(rules, r)
		}
	}
	return New(rules)
}

func (g *Grammar) replace(t grammar.Symbol, sites []Site) []grammar.Rule {
	if len(sites) > 1 {
		sites = slices.Clone(sites)
		slices.SortFunc(sites, func(a, b Site) int { return b.From - a.From })
	}
	rules := append(make([]grammar.Rule, 0, len(g.Rules)+len(sites)), g.Rules...)
	for _, s := range sites {
		rules[s.Rule].Right = Splice(rules[s.Rule].Right, s.From, s.To, t)
	}
	return rules
}

// Splice returns a new form, with other symbols in place of form[from:to].
func Splice(form Form, from, to int, symbols ...grammar.Symbol) Form {
	return slices.Concat(form[:from], symbols, form[to:])
}

// Find lists the sites where any of some forms stands, by rule and then from the left.
func (g *Grammar) Find(forms ...Form) (sites []Site) {
	for i, r := range g.Rules {
		for from, s := range r.Right {
			for _, form := range forms {
				if to := from + len(form); s == form[0] && to <= len(r.Right) && slices.Equal(r.Right[from:to], form) {
					sites = append(sites, Site{i, from, to})
				}
			}
		}
	}
	return sites
}

// Shared counts the symbols that two forms have in common at the start, and then at the end.
func Shared(a, b Form) (prefix, suffix int) {
	most := min(len(a), len(b))
	for prefix < most && a[prefix] == b[prefix] {
		prefix++
	}
	for prefix+suffix < most && a[len(a)-1-suffix] == b[len(b)-1-suffix] {
		suffix++
	}
	return prefix, suffix
}

// Factor keeps the language, and makes one rule of several that differ only between a common
// prefix and suffix. What stood between becomes the rules of the type g.NewType().
func (g *Grammar) Factor(group []int, prefix, suffix int) *Grammar {
	t := g.NewType()
	rules := make([]grammar.Rule, 0, len(g.Rules)+1)
	for i, r := range g.Rules {
		if i == group[0] {
			rules = append(rules, grammar.Rule{Left: r.Left, Right: Splice(r.Right, prefix, len(r.Right)-suffix, t)})
		}
		if slices.Contains(group, i) {
			r = grammar.Rule{Left: t, Right: r.Right[prefix : len(r.Right)-suffix]}
		}
		rules = append(rules, r)
	}
	return New(rules)
}

// Unfold keeps the language, and writes a rule once for each rule of the type at a site.
func (g *Grammar) Unfold(s Site) *Grammar {
	r, rules := g.Rules[s.Rule], slices.Delete(slices.Clone(g.Rules), s.Rule, s.Rule+1)
	for _, filler := range g.Rules {
		if filler.Left == r.Right[s.From] {
			rules = append(rules, grammar.Rule{Left: r.Left, Right: Splice(r.Right, s.From, s.To, filler.Right...)})
		}
	}
	return New(rules).Trim()
}

// Alike lists the rules that Factor can join with a given one, itself included.
func (g *Grammar) Alike(rule, prefix, suffix int) (group []int) {
	a := g.Rules[rule]
	for i, b := range g.Rules {
		if a.Left == b.Left && len(b.Right) > prefix+suffix && slices.Equal(a.Right[:prefix], b.Right[:prefix]) &&
			slices.Equal(a.Right[len(a.Right)-suffix:], b.Right[len(b.Right)-suffix:]) {
			group = append(group, i)
		}
	}
	return group
}

// Rename returns the rules with one type called by another's symbol.
func Rename(rules []grammar.Rule, from, to grammar.Symbol) []grammar.Rule {
	renamed := substitute(slices.Clone(rules), from, Form{to})
	for i := range renamed {
		if renamed[i].Left == from {
			renamed[i].Left = to
		}
	}
	return renamed
}

// substitute writes a form for a type on the right of the rules, which it changes in place.
func substitute(rules []grammar.Rule, t grammar.Symbol, form Form) []grammar.Rule {
	for i := range rules {
		for k := len(rules[i].Right) - 1; k >= 0; k-- {
			if rules[i].Right[k] == t {
				rules[i].Right = Splice(rules[i].Right, k, k+1, form...)
			}
		}
	}
	return rules
}
