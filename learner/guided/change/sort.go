package change

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/words"
)

// sortings lists, for each class of words, the change that puts all of it wherever one of it stands.
func sortings(s Situation) (changes []Change) {
	g, classes := s.Grammar, s.Classes()
	if len(classes) == 0 {
		return nil
	}
	members := make([][]draft.Form, slices.Max(classes)+1)
	for w, class := range classes {
		members[class] = append(members[class], draft.Form{grammar.Terminal(words.Word(w))})
	}
	known := g.Classes(len(classes))
	for _, class := range members {
		apart := func(w draft.Form) bool { return known[w[0].Word()] != known[class[0][0].Word()] }
		if !slices.ContainsFunc(class, apart) {
			continue
		}
		if sites := g.Find(class...); sites != nil {
			with := g.With(g.NewType(), class...)
			changes = append(changes, func(veto *Veto) *draft.Grammar {
				return boldest(veto, sites, draft.Site.Overlaps, func(sites []draft.Site) *draft.Grammar { return with.Replace(g.NewType(), sites...) })
			})
		}
	}
	return changes
}
