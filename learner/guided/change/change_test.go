package change_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

// changes lists those of a move. Words with the same first letter are of one class.
func changes(name string, vocabulary *words.Vocabulary, g *draft.Grammar, veto *change.Veto, needing [][]draft.Form) []change.Change {
	move := change.Moves[slices.IndexFunc(change.Moves, func(m change.Move) bool { return m.Name == name })]
	return move.List(change.Situation{
		Grammar: g, Veto: veto,
		Classes: func() (classes []int32) {
			for w := range words.Word(vocabulary.Len()) {
				classes = append(classes, int32(vocabulary.Name(w)[0]))
			}
			return classes
		},
		Users:   func() [][]draft.Form { return make([][]draft.Form, len(g.Rules)) },
		Needing: func() [][]draft.Form { return needing },
	})
}

func newVeto(noes []draft.Form) *change.Veto {
	return &change.Veto{Chart: new(draft.Chart), Noes: noes, Deadline: math.MaxInt64}
}

func proposals(veto *change.Veto, changes []change.Change) (grammars []*draft.Grammar) {
	for _, c := range changes {
		if g := c(veto); g != nil {
			grammars = append(grammars, veto.Chart.Simplify(g))
		}
	}
	return grammars
}

func texts(vocabulary *words.Vocabulary, grammars []*draft.Grammar) (all []string) {
	for _, g := range grammars {
		all = append(all, g.Text(vocabulary))
	}
	return all
}

func TestProposals(t *testing.T) {
	for _, c := range []struct{ move, grammar, noes, want string }{
		{"sort", "T0 > the cat sleeps | a cow | cod it", "cat it", "T0 > the T1 sleeps | a T1 | cod it; T1 > cat | cow | cod"},
		{"fold", "T0 > T1 walks | he sees he; T1 > he | she", "", "T0 > T1 walks | T1 sees T1; T1 > he | she"},
		{"fold", "T0 > T1 walks | it sees it; T1 > it | he", "it sees he", "T0 > T1 walks | T1 sees it; T1 > it | he"},
		{"bridge", "T0 > a b | a a b b", "", "T0 > a b | a T0 b"},
		{"bridge", "T0 > the T1 | the old cat; T1 > cat | dog", "", "T0 > the T1; T1 > cat | dog | old T1"},
		{"bridge", "T0 > the T1 | the old cat; T1 > cat | dog", "the old old cat", "T0 > the T1; T1 > T2 | old T2; T2 > cat | dog"},
		{"equate", "T0 > [ x ] | [ x , x ]", "", "T0 > [ T1 ]; T1 > x | T1 , T1"},
		{"widen", "T0 > T1 him | sees a b; T1 > sees | meets | finds", "meets a b", "T0 > T1 him | T2 a b; T1 > meets | T2; T2 > sees | finds"},
		{"unfold", "T0 > T1 T2 | T2; T1 > - | e; T2 > 0 | 1", "- - 0", "T0 > T1 | - T1 | e T0; T1 > 0 | 1"},
	} {
		var vocabulary words.Vocabulary
		g := drafts.Read(&vocabulary, c.grammar)
		veto := newVeto(drafts.Forms(&vocabulary, c.noes))
		if got := texts(&vocabulary, proposals(veto, changes(c.move, &vocabulary, g, veto, nil))); !slices.Contains(got, c.want) {
			t.Errorf("%s of %s lack\n%s\nthey are\n%s", c.move, c.grammar, c.want, strings.Join(got, "\n"))
		}
	}
}

func TestChangesKeepEverySentenceAndNoNo(t *testing.T) {
	testkit.Check(t, 150, func(t *rapid.T) {
		whole, g := drafts.Random(t)
		veto := newVeto(nil)
		g = veto.Chart.Simplify(g)
		var sentences []draft.Form
		for _, phrase := range testkit.Phrases(whole.Words, 6)[1:] {
			if form := draft.FormOf(phrase); veto.Chart.Accepts(g, form) {
				sentences = append(sentences, form)
			} else if len(form) == 3 && rapid.Bool().Draw(t, "no") {
				veto.Noes = append(veto.Noes, form)
			}
		}
		for _, move := range change.Moves {
			for _, h := range proposals(veto, changes(move.Name, whole.Words, g, veto, nil)) {
				if veto.Chart.Rejected(h, sentences) != nil || veto.Chart.Any(h, veto.Noes) {
					t.Fatalf("%s turns %s into %s", move.Name, g.Text(whole.Words), h.Text(whole.Words))
				}
			}
		}
	})
}

func TestReplacementMovesARuleToABetterType(t *testing.T) {
	var vocabulary words.Vocabulary
	g, veto := drafts.Read(&vocabulary, "T0 > T1 T2 do | if T2 then; T1 > T1 not | while; T2 > p | q"), newVeto(nil)
	needing := [][]draft.Form{2: drafts.Forms(&vocabulary, "while not p do; while not not q do")}
	got, want := texts(&vocabulary, proposals(veto, changes("replace", &vocabulary, g, veto, needing))), "T0 > while T1 do | if T1 then; T1 > p | q | not T1"
	if !slices.Contains(got, want) {
		t.Errorf("replacements lack %s; they are\n%s", want, strings.Join(got, "\n"))
	}
}

func TestVetoPardonsOneNo(t *testing.T) {
	for noes, want := range map[string]int{"a a a b b b": 1, "a a a b b b; a a a a b b b b": 0} {
		var vocabulary words.Vocabulary
		g, veto := drafts.Read(&vocabulary, "T0 > a b | a a b b"), newVeto(drafts.Forms(&vocabulary, noes))
		veto.Pardons = func(draft.Form) bool { return true }
		all := texts(&vocabulary, proposals(veto, changes("bridge", &vocabulary, g, veto, nil)))
		if got := len(slices.DeleteFunc(all, func(text string) bool { return text != "T0 > a b | a T0 b" })); got != want {
			t.Errorf("against %s, the recursion is proposed %d times", noes, got)
		}
	}
}

func TestLateVetoAllowsNothing(t *testing.T) {
	var vocabulary words.Vocabulary
	g, veto := drafts.Read(&vocabulary, "T0 > a b | a a b b"), newVeto(nil)
	changes := changes("bridge", &vocabulary, g, veto, nil)
	if veto.Deadline = 0; len(changes) == 0 || proposals(veto, changes) != nil {
		t.Errorf("%d changes give %d proposals", len(changes), len(proposals(veto, changes)))
	}
}
