package restructure

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/method"
)

// checkApply tries random steps, and compares languages by brute force.
func checkApply(t *rapid.T, result *method.Result, length int) {
	off := func(label string) bool { return rapid.IntRange(0, 2).Draw(t, label) == 2 }
	o := Options{Hierarchy: !off("no hierarchy"), Generalise: off("generalise"), Unfold: !off("no unfold"), Fold: !off("no fold")}
	source := result.Grammar.String()
	g, changes := Apply(result, o)
	if result.Grammar.String() != source {
		t.Fatalf("the input was changed")
	}
	before, after := testkit.Language(result.Grammar, length), testkit.Language(g, length)
	if o.Generalise && o.Hierarchy {
		maps.DeleteFunc(after, func(sentence string, _ bool) bool { return !before[sentence] })
	}
	if !maps.Equal(before, after) {
		t.Fatalf("%+v changed the language of\n%s\nby\n%s", o, source, describe(g, changes))
	}
	if replayed := replay(t, result.Grammar, changes); !slices.Equal(replayed, ruleTexts(g)) {
		t.Fatalf("the changes lead to %q, not to\n%s", replayed, g)
	}
}

func ruleTexts(g *grammar.Grammar) (texts []string) {
	for _, r := range g.Rules {
		texts = append(texts, g.RuleText(r))
	}
	slices.Sort(texts)
	return texts
}

// replay makes the changes one by one. Each must remove a present rule or add an absent one,
// and give as reasons only rules that the grammar has had.
func replay(t *rapid.T, g *grammar.Grammar, changes []Change) []string {
	present := map[string]bool{}
	for _, text := range ruleTexts(g) {
		present[text] = true
	}
	for _, c := range changes {
		for _, r := range c.Because {
			if _, had := present[g.RuleText(r)]; !had {
				t.Fatalf("%s is no rule", g.RuleText(r))
			}
		}
		for i, r := range []*grammar.Rule{c.Before, c.After} {
			if r == nil {
				continue
			}
			if present[g.RuleText(*r)] != (i == 0) {
				t.Fatalf("cannot make the change %s", describe(g, []Change{c}))
			}
			present[g.RuleText(*r)] = i == 1
		}
	}
	maps.DeleteFunc(present, func(_ string, is bool) bool { return !is })
	return slices.Sorted(maps.Keys(present))
}

func TestLearnedLanguagesAreKept(t *testing.T) {
	sentence := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c"}), 1, 4), func(w []string) string { return strings.Join(w, " ") })
	testkit.Check(t, 600, func(t *rapid.T) {
		sentences := rapid.SliceOfNDistinct(sentence, 2, 12, rapid.ID).Draw(t, "language")
		sample := sentences[:rapid.IntRange(1, min(3, len(sentences))).Draw(t, "examples")]
		name := rapid.SampledFrom([]string{"basic", "pruned", "graph", "trusting"}).Draw(t, "method")
		questions := rapid.SampledFrom([]int{10_000, 60, 20, 0}).Draw(t, "questions")
		checkApply(t, learn(t, name, finite(t, sentences), strings.Join(sample, "\n"), questions).Result, 5)
	})
}

func TestGuidedLanguagesAreKept(t *testing.T) {
	for _, c := range testkit.Cases(t) {
		for _, questions := range []int{5, 30} {
			r := learn(t, "guided", testkit.Grammar(t, c.Target), c.Samples[0], questions)
			if same := language.Compare(r.after(allSteps), r.Grammar); same.F1() != 1 {
				t.Errorf("%s after %d questions: %+v", c.Name, questions, same)
			}
		}
	}
}

// The inclusions here have nothing to do with the rules, so the hierarchy cannot rely on them.
func TestAnyLanguageIsKept(t *testing.T) {
	testkit.Check(t, 1500, func(t *rapid.T) {
		g := withNearCopies(t, testkit.Grammars().Draw(t, "grammar"))
		order := rapid.Permutation([]string{"A", "B", "C"}).Draw(t, "order")
		middle := order[rapid.IntRange(0, 1).Draw(t, "middle")]
		checkApply(t, typed(g, [2]string{order[0], order[1]}, [2]string{middle, order[2]}), 5)
	})
}

// withNearCopies adds rules that differ from others in one place, which gives every step work to do.
func withNearCopies(t *rapid.T, g *grammar.Grammar) *grammar.Grammar {
	more := *g
	for range min(len(g.Rules), rapid.IntRange(0, 6).Draw(t, "copies")) {
		r, other := rapid.SampledFrom(more.Rules).Draw(t, "rule"), rapid.SampledFrom(g.Rules).Draw(t, "other")
		if len(r.Right) == 0 {
			continue
		}
		at := rapid.IntRange(0, len(r.Right)-1).Draw(t, "at")
		part := rapid.SampledFrom([][]grammar.Symbol{{other.Left}, other.Right}).Draw(t, "part")
		r.Right = slices.Concat(r.Right[:at], part, r.Right[at+1:])
		if newIndex(more.Rules).find(r) == nil {
			more.Rules = append(slices.Clip(more.Rules), r)
		}
	}
	return &more
}
