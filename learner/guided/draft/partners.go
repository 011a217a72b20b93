package draft

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// Partners are pairs of words that every example has equally often, as it has an opening and
// a closing bracket. A rule that has one without the other is seldom a natural one.
type Partners [][2]grammar.Symbol

// FindPartners pairs each word with the last before it that occurs just as it does, in at least two
// examples and not always right beside it.
func FindPartners(examples []Form) (partners Partners) {
	var order Form
	uses := map[grammar.Symbol]Form{} // the number of the example, once for each occurrence
	for i, example := range examples {
		for _, w := range example {
			if uses[w] == nil {
				order = append(order, w)
			}
			uses[w] = append(uses[w], grammar.Symbol(i))
		}
	}
	latest := map[string]grammar.Symbol{}
	for _, w := range order {
		own := uses[w]
		before, found := latest[Key(own)]
		apart := func(i grammar.Symbol) bool {
			at := slices.Index(examples[i], before)
			return at+1 == len(examples[i]) || examples[i][at+1] != w
		}
		if found && own[0] != own[len(own)-1] && slices.ContainsFunc(own, apart) {
			partners = append(partners, [2]grammar.Symbol{before, w})
		}
		latest[Key(own)] = w
	}
	return partners
}

// Parts reports whether a form has two partners unequally often.
func (p Partners) Parts(form Form) bool {
	for _, pair := range p {
		balance := 0
		for _, s := range form {
			switch s {
			case pair[0]:
				balance++
			case pair[1]:
				balance--
			}
		}
		if balance != 0 {
			return true
		}
	}
	return false
}

// Parted counts the rules of a grammar that part two partners.
func (p Partners) Parted(g *Grammar) (count int) {
	for _, r := range g.Rules {
		if p.Parts(r.Right) {
			count++
		}
	}
	return count
}
