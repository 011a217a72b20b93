package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// polish makes the rules few and plain. It changes no tree but for nodes with one child.
func (n *network) polish() {
	n.trim()
	n.dropRenamings()
	n.mergeTwins()
	n.shareForms()
	n.includeHeads()
	n.dropRenamings()
	n.mergeTwins()
}

// dropRenamings removes the heads that are another name for one item, and those whose only use is
// to be all of another's form.
func (n *network) dropRenamings() {
	order := n.innermostFirst()
	for _, h := range order {
		forms := slices.DeleteFunc(n.heads[h].forms, func(f form) bool { return slices.Equal(f, form{h}) })
		n.heads[h].forms = forms
		if h == start {
			continue
		}
		uses := n.uses(h)
		if len(forms) == 1 && len(forms[0]) == 1 || len(uses) == 1 && len(n.formAt(uses[0])) == 1 {
			n.inline(h)
		}
	}
	if forms := n.heads[start].forms; len(forms) == 1 && len(forms[0]) == 1 && !forms[0][0].isSlot() {
		only := forms[0][0]
		n.heads[start], n.heads[only] = n.heads[only], head{forms: []form{{start}}}
		n.inline(only)
	}
	for _, h := range order {
		n.heads[h].forms = n.gather(n.heads[h].forms)
	}
	n.trim()
}

// fewFrozen is how many phrases of fixed words a grammar may have whose words are mostly in classes.
const fewFrozen = 5

// dropGuesses writes out the phrases that have one form and one use, if many are of fixed words.
// Little has then been learned yet, and they would be a type for every part of every example.
func (n *network) dropGuesses() {
	order, frozen := n.innermostFirst(), map[item]bool{}
	for _, h := range order {
		if forms := n.heads[h].forms; len(forms) == 1 && !slices.ContainsFunc(forms[0], func(x item) bool { return !n.isFixed(x) && !frozen[x] }) {
			frozen[h] = true
		}
	}
	if len(frozen) <= max(fewFrozen, len(order)/5) {
		return
	}
	for _, h := range order {
		if h != start && len(n.heads[h].forms) == 1 && (frozen[h] || len(n.uses(h)) == 1) {
			n.inline(h)
		}
	}
	n.trim()
}

// shareForms gives one type to the phrases that several heads have, such as the noun phrases that
// are both subjects and objects, so that they bear one name wherever they stand.
func (n *network) shareForms() {
	owners := map[string][]item{}
	order := n.reachable()
	for _, h := range order {
		for _, f := range n.heads[h].forms {
			owners[key(f)] = append(owners[key(f)], h)
		}
	}
	shared := map[string]item{} // by owners
	for _, h := range order {
		for i, f := range n.heads[h].forms {
			all := owners[key(f)]
			if len(all) < 2 || len(f) < 2 {
				continue
			}
			x, known := shared[key(all)]
			if !known {
				x = n.add(head{})
				shared[key(all)] = x
			}
			if h == all[0] {
				n.heads[x].forms = append(n.heads[x].forms, f)
			}
			n.heads[h].forms[i] = form{x}
		}
		n.heads[h].forms = distinct(n.heads[h].forms)
	}
}

// includeHeads writes one head for its forms wherever another has them all.
func (n *network) includeHeads() {
	order := n.reachable()
	order = order[:min(len(order), maxCompared)]
	for _, wide := range order {
		for _, narrow := range order[1:] {
			own, part := n.heads[wide].forms, n.heads[narrow].forms
			if len(part) > 1 && len(part) < len(own) && !slices.ContainsFunc(part, func(f form) bool { return !has(own, f) }) {
				n.heads[wide].forms = append([]form{{narrow}}, slices.DeleteFunc(own, func(f form) bool { return has(part, f) })...)
			}
		}
	}
}

// allowEmpty adds the empty sentence. Where the start is optional in all its uses, it takes the
// empty form and the rules without it go: S -> a S b | ε. Otherwise there is a new start.
func (n *network) allowEmpty() {
	uses := n.uses(start)
	without := func(s site) form { return slices.Delete(slices.Clone(n.formAt(s)), s.at, s.at+1) }
	if slices.ContainsFunc(uses, func(s site) bool { return !has(n.heads[s.head].forms, without(s)) }) {
		old := n.add(head{forms: n.heads[start].forms})
		for h := range n.heads {
			for i, f := range n.heads[h].forms {
				n.heads[h].forms[i] = substitute(f, start, []form{{old}})[0]
			}
		}
		n.heads[start].forms = []form{{old}, nil}
		return
	}
	implied := make([][]form, len(n.heads))
	for _, s := range uses {
		implied[s.head] = append(implied[s.head], without(s))
	}
	for h := range n.heads {
		n.heads[h].forms = slices.DeleteFunc(n.heads[h].forms, func(f form) bool { return has(implied[h], f) })
	}
	n.heads[start].forms = append(n.heads[start].forms, nil)
}

// grammar writes a network without stars as rules: the phrases from the top down, then the classes.
func (n *network) grammar() *grammar.Grammar {
	order := n.reachable()
	symbols, classes := map[item]grammar.Symbol{}, []item(nil)
	for i, h := range order {
		symbols[h] = grammar.Symbol(i)
	}
	for _, h := range order {
		for _, f := range n.heads[h].forms {
			for _, x := range f {
				if _, known := symbols[x]; n.isFixed(x) {
					symbols[x] = grammar.Terminal(n.slots[^x][0])
				} else if !known {
					symbols[x], classes = grammar.Symbol(len(order)+len(classes)), append(classes, x)
				}
			}
		}
	}
	g := &grammar.Grammar{Words: n.words, Names: make([]string, len(order)+len(classes))}
	for _, h := range order {
		for _, f := range n.heads[h].forms {
			right := make([]grammar.Symbol, len(f))
			for i, x := range f {
				right[i] = symbols[x]
			}
			g.Rules = append(g.Rules, grammar.Rule{Left: symbols[h], Right: right})
		}
	}
	for _, x := range classes {
		rest, part := n.slots[^x], x
		// A class that holds a smaller one names it, and lists only its other words.
		for _, y := range classes[:min(len(classes), maxCompared)] {
			if y != x && n.within(y, x) && (part == x || len(n.slots[^y]) > len(n.slots[^part])) {
				part = y
			}
		}
		if part != x {
			_, rest = n.sift(x, part)
			g.Rules = append(g.Rules, grammar.Rule{Left: symbols[x], Right: []grammar.Symbol{symbols[part]}})
		}
		for _, w := range rest {
			g.Rules = append(g.Rules, grammar.Rule{Left: symbols[x], Right: []grammar.Symbol{grammar.Terminal(w)}})
		}
	}
	return g
}
