package skeleton

import (
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/phrase"
)

// guessRoles guesses each node's part of speech or kind of phrase.
func (b *bank) guessRoles(e guess.Evidence) (roles []*phrase.Role) {
	var marks []phrase.Marked
	for _, n := range b.nodes {
		if n.side == top {
			marks = append(marks, phrase.Marked{Sentence: draft.PhraseOf(n.sentence)})
		} else if m := &marks[len(marks)-1]; n.children != nil {
			m.Brackets = append(m.Brackets, method.Bracket{From: n.from, To: n.to})
		}
	}
	role, sentence := phrase.Roles(e.Words, marks, e.Classes), -1
	for _, n := range b.nodes {
		sentence += one(n.side == top)
		roles = append(roles, role(sentence, n.from, n.to))
	}
	return roles
}

// likeRoles is a logarithm: 0 for less than one chance in 250 that two nodes have the same role, and
// about 200 for certainty. Without roles it is halfway.
func (t *table) likeRoles(x, y int) int {
	if t.roles == nil {
		return whole
	}
	return log(int(250*t.roles[x].Like(t.roles[y]))) / 4
}
