package change

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
)

// equations lists the changes that make a type of the two expressions by which two rules differ,
// and put it wherever else either stands.
func equations(s Situation) (changes []Change) {
	g := s.Grammar
	for _, rules := range g.ByType() {
		rules = slices.DeleteFunc(rules, func(i int) bool { return draft.IsLexical(g.Rules[i]) })
		for n, j := range rules {
			for _, i := range rules[:n] {
				for _, cut := range cuts(g.Rules[i].Right, g.Rules[j].Right) {
					if c := equate(g, i, j, cut[0], cut[1]); c != nil {
						changes = append(changes, c)
					}
				}
			}
		}
	}
	return changes
}

// cuts lists the lengths of a prefix and a suffix that two forms share, and between which neither
// is empty. Where one form only adds to the other, the addition can join either neighbour.
func cuts(a, b draft.Form) (found [][2]int) {
	prefix, suffix := draft.Shared(a, b)
	if prefix+suffix < min(len(a), len(b)) {
		return [][2]int{{prefix, suffix}}
	}
	if prefix > 0 {
		found = append(found, [2]int{prefix - 1, suffix})
	}
	if suffix > 0 {
		found = append(found, [2]int{prefix, suffix - 1})
	}
	// What stands at the edge of a rule is more often a keyword than an expression.
	if prefix < 2 || suffix > 1 {
		slices.Reverse(found)
	}
	return found
}

func equate(g *draft.Grammar, i, j, prefix, suffix int) Change {
	a, b := g.Rules[i].Right, g.Rules[j].Right
	a, b = a[prefix:len(a)-suffix], b[prefix:len(b)-suffix]
	if prefix+suffix == 0 || len(g.Find(a, b)) <= 2 {
		return nil
	}
	factored, t := g.Factor([]int{i, j}, prefix, suffix), g.NewType()
	if len(a) < len(b) {
		a, b = b, a
	}
	return fold(factored, t, slices.DeleteFunc(factored.Find(a, b), func(s draft.Site) bool {
		r := factored.Rules[s.Rule]
		return r.Left == t && s.To-s.From == len(r.Right)
	}))
}

// maxUnfolded is the most rules of a type that unfoldings writes out.
const maxUnfolded = 6

// unfoldings lists the folds and equations that appear once a type used in only one place is
// written out. Nothing has shown that its rules are alike anywhere else.
func unfoldings(s Situation) (changes []Change) {
	g, veto := s.Grammar, s.Veto
	for t, rules := range g.ByType() {
		if sites := g.Find(draft.Form{grammar.Symbol(t)}); t > 0 && len(sites) == 1 && len(rules) <= maxUnfolded && !veto.Late() {
			flat := Situation{Grammar: g.Unfold(sites[0]), Veto: veto}
			changes = slices.Concat(changes, folds(flat), equations(flat))
		}
	}
	return changes
}
