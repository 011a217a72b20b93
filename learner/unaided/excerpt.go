package unaided

import (
	"slices"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/words"
)

// A long text cut in every way has billions of cells. Its matrix shows for each type its most frequent
// members, and short examples that they stand in.
const (
	shownMembers  = 6
	shownContexts = 3
	longestMember = 5 // words
	goodLength    = 4 // words in an example that shows a context well
)

// shown lists the members that stand for a type. A type of phrases leaves single words to their
// classes, and is better known by a phrase without punctuation.
func (s *study) shown(k *kind) (members []words.Phrase) {
	for _, member := range s.grounds(k).Seen {
		if len(members) < shownMembers && len(member) <= longestMember && (k.words != nil || len(member) > 1 && !slices.ContainsFunc(member, s.isMark)) {
			members = append(members, member)
		}
	}
	return members
}

func (s *study) isMark(w words.Word) bool {
	return alike.Spell(s.sample.Words.Name(w)).Kind == alike.Mark
}

func (s *study) excerpt(r *reading) *describe.Matrix {
	if len(r.types) == 0 || describe.IsSmall(s.sample) {
		return s.whole.Fork()
	}
	var contexts []words.Context
	var expressions []words.Phrase
	for i, k := range r.types {
		contexts, expressions = append(contexts, r.result.Types[i].Contexts...), append(expressions, s.shown(k)...)
	}
	return describe.NewExcerpt(s.sample, contexts, expressions)
}

// contexts finds each of a type's first members in an example of a good length. Equal contexts count once.
func (s *study) contexts(k *kind) []words.Context {
	members := s.shown(k)
	if len(members) == 0 {
		members = s.grounds(k).Seen
	}
	var found tally[words.Context]
	for _, member := range first(members, shownContexts) {
		var best words.Context
		least := len(s.text)
		for _, x := range k.seen {
			if !slices.Equal(s.text[x.from:x.to], member) {
				continue
			}
			c := s.around(x)
			length := len(c.Left) + len(member) + len(c.Right)
			if off := max(length-goodLength, goodLength-length); off < least {
				best, least = c, off
			}
		}
		found.add(best.Fill(nil, words.Phrase{words.Unknown}), best)
	}
	return found.things
}

// around is the rest of the example that an item is in.
func (s *study) around(x item) words.Context {
	from, to := x.from, x.to
	for s.text[from-1] != words.Unknown {
		from--
	}
	for s.text[to] != words.Unknown {
		to++
	}
	return words.Context{Left: s.text[from:x.from:x.from], Right: s.text[x.to:to:to]}
}
