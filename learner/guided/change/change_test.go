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

type lister func(*change.Veto, *draft.Grammar) []change.Change

func plain(list func(*draft.Grammar) []change.Change) lister {
	return func(_ *change.Veto, g *draft.Grammar) []change.Change { return list(g) }
}

// These list changes that only add sentences.
var listers = map[string]lister{
	"folds": change.Folds, "bridges": change.Bridges, "repetitions": change.Repetitions, "unfoldings": change.Unfoldings,
	"equations": plain(change.Equations), "overlaps": plain(change.Overlaps), "attachments": plain(change.Attachments),
	"lists":     plain(change.Lists),
	"widenings": plain(func(g *draft.Grammar) []change.Change { return change.Widenings(g, make([]int, len(g.Rules))) }),
	"splices": plain(func(g *draft.Grammar) []change.Change {
		return change.Splices(g, func(int, draft.Form) int { return 0 })
	}),
	"omissions": plain(func(g *draft.Grammar) []change.Change {
		return change.Omissions(g, make([]int, len(g.Rules)), func(int, draft.Form) (int, bool) { return 0, true })
	}),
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
	for _, c := range []struct{ lister, grammar, noes, want string }{
		{"folds", "T0 > T1 walks | he sees he; T1 > he | she", "", "T0 > T1 walks | T1 sees T1; T1 > he | she"},
		{"folds", "T0 > T1 walks | it sees it; T1 > it | he", "it sees he", "T0 > T1 walks | T1 sees it; T1 > it | he"},
		{"bridges", "T0 > a b | a a b b", "", "T0 > a b | a T0 b"},
		{"bridges", "T0 > the T1 | the old cat; T1 > cat | dog", "", "T0 > the T1; T1 > cat | dog | old T1"},
		{"bridges", "T0 > the T1 | the old cat; T1 > cat | dog", "the old old cat", "T0 > the T1; T1 > T2 | old T2; T2 > cat | dog"},
		{"equations", "T0 > [ x ] | [ x , x ]", "", "T0 > [ T1 ]; T1 > x | T1 , T1"},
		{"repetitions", "T0 > x | [ [ T0 ] ]", "", "T0 > x | [ T0 ]"},
		{"lists", "T0 > x | [ a a a ]", "", "T0 > x | [ T1 ]; T1 > T1 T1 | a"},
		{"widenings", "T0 > T1 him | sees a b; T1 > sees | meets | finds", "meets a b", "T0 > T1 him | T2 a b; T1 > meets | T2; T2 > sees | finds"},
		{"overlaps", "T0 > a T1 | T2 b; T1 > x | y; T2 > x | z", "", "T0 > a T1 | T2 b; T1 > y | T2; T2 > x | z"},
		{"unfoldings", "T0 > T1 T2 | T2; T1 > - | e; T2 > 0 | 1", "- - 0", "T0 > T1 | - T1 | e T0; T1 > 0 | 1"},
		{"attachments", "T0 > eat | eat T1; T1 > it | T1 with that", "", "T0 > eat | eat T1 | eat with that; T1 > it | T1 with that"},
		{"splices", "T0 > john runs | the man sees it", "", "T0 > john runs | the man sees it | the man runs"},
		{"omissions", "T0 > if not x", "", "T0 > if not x | if x"},
	} {
		var vocabulary words.Vocabulary
		g := drafts.Read(&vocabulary, c.grammar)
		veto := newVeto(drafts.Forms(&vocabulary, c.noes))
		if got := texts(&vocabulary, proposals(veto, listers[c.lister](veto, g))); !slices.Contains(got, c.want) {
			t.Errorf("%s of %s lack\n%s\nthey are\n%s", c.lister, c.grammar, c.want, strings.Join(got, "\n"))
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
		for name, list := range listers {
			for _, h := range proposals(veto, list(veto, g)) {
				if veto.Chart.Any(h, sentences, false) || veto.Chart.Any(h, veto.Noes, true) {
					t.Fatalf("%s turn %s into %s", name, g.Text(whole.Words), h.Text(whole.Words))
				}
			}
		}
	})
}

func TestReplacementMovesARuleToABetterType(t *testing.T) {
	var vocabulary words.Vocabulary
	g, veto := drafts.Read(&vocabulary, "T0 > T1 T2 do | if T2 then; T1 > T1 not | while; T2 > p | q"), newVeto(nil)
	changes := change.Replacements(veto, g, 2, drafts.Forms(&vocabulary, "while not p do; while not not q do"))
	got, want := texts(&vocabulary, proposals(veto, changes)), "T0 > while T1 do | if T1 then; T1 > p | q | not T1"
	if !slices.Contains(got, want) {
		t.Errorf("replacements lack %s; they are\n%s", want, strings.Join(got, "\n"))
	}
}

func TestFirstGuessHasTheLikestNeighbours(t *testing.T) {
	var vocabulary words.Vocabulary
	g, veto := drafts.Read(&vocabulary, "T0 > the cat sleeps | the dog sees it"), newVeto(nil)
	var sightings []change.Sighting
	for _, r := range g.Rules {
		sightings = change.Sight(sightings, r.Right, nil)
	}
	got := texts(&vocabulary, proposals(veto, change.Guesses(g, sightings, 0, false)))
	if want := "T0 > the T1 sleeps | the T1 sees it; T1 > cat | dog"; got[0] != want {
		t.Errorf("the first guess is %s, want %s", got[0], want)
	}
}

func TestLateVetoAllowsNothing(t *testing.T) {
	var vocabulary words.Vocabulary
	g, veto := drafts.Read(&vocabulary, "T0 > a b | a a b b"), newVeto(nil)
	changes := change.Bridges(veto, g)
	if veto.Deadline = 0; len(changes) == 0 || proposals(veto, changes) != nil {
		t.Errorf("%d changes give %d proposals", len(changes), len(proposals(veto, changes)))
	}
}
