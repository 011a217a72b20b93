package phrase

import "emile.example/emile-playground/learner/words"

// A Role says, for each part of speech and kind of phrase, how likely some words are to be one.
type Role vector

// Like is near 1 if two roles are surely the same, and near 0 if they surely differ.
func (r *Role) Like(other *Role) float64 {
	both := (*vector)(r).times((*vector)(other))
	return min(1, both.sum())
}

// Roles tags sentences that have all their brackets, and returns the role of any run of words in one
// of them. Classes gives each word a number, and words with the same number share their evidence.
func Roles(vocabulary *words.Vocabulary, marks []Marked, classes []int32) func(sentence, from, to int) *Role {
	n, members := &network{words: vocabulary, slotIDs: map[string]item{}, heads: []head{{}}}, map[int32]words.Phrase{}
	for w, class := range classes {
		members[class] = append(members[class], words.Word(w))
	}
	for _, m := range marks {
		var f form
		for _, w := range m.Sentence {
			f = append(f, n.slot(members[classes[w]]))
		}
		n.heads[start].forms = append(n.heads[start].forms, f)
	}
	c := &chunker{network: n, nodeIDs: map[string]tree{}}
	c.begin(nil)
	for i, l := range c.lines {
		m := marking{brackets: marks[i].Brackets}
		for at := range len(l.items) + 1 {
			m.offsets = append(m.offsets, at)
		}
		l.markings, l.thorough = []marking{m}, true
	}
	t, roles := c.tag(), make([][]Role, len(marks))
	for i, l := range c.lines {
		whole, root := t.parse(l)
		t.spread(root)
		for k := range t.inside {
			role := t.inside[k].times(&t.outside[k])
			for x := range role {
				role[x] /= max(whole[clause], 1e-300)
			}
			roles[i] = append(roles[i], Role(role))
		}
	}
	return func(sentence, from, to int) *Role { return &roles[sentence][cell(from, to)] }
}
