package restructure

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/method"
)

// typed adds inclusions to a grammar, each as the names of a narrow type and a wide one.
func typed(g *grammar.Grammar, inclusions ...[2]string) *method.Result {
	return &method.Result{Grammar: g, Inclusions: func() (found []method.Inclusion) {
		for _, names := range inclusions {
			if narrow, wide := slices.Index(g.Names, names[0]), slices.Index(g.Names, names[1]); narrow > 0 && wide > 0 {
				found = append(found, method.Inclusion{Narrow: narrow - 1, Wide: wide - 1})
			}
		}
		return found
	}}
}

// describe writes changes as "before => after (because)", one a line.
func describe(g *grammar.Grammar, changes []Change) string {
	spell := func(r *grammar.Rule) string {
		if r == nil {
			return "none"
		}
		names := []string{g.Name(r.Left) + ":"}
		for _, s := range r.Right {
			names = append(names, g.Name(s))
		}
		return strings.Join(names, " ")
	}
	var lines []string
	for _, c := range changes {
		var because []string
		for _, r := range c.Because {
			because = append(because, spell(&r))
		}
		lines = append(lines, fmt.Sprintf("%s => %s (%s)", spell(c.Before), spell(c.After), strings.Join(because, ", ")))
	}
	return strings.Join(lines, "\n")
}

func TestChanges(t *testing.T) {
	const covered = "S -> A 'x' | X 'x' | X 'y'; A -> 'a'; X -> 'b'"
	const hierarchyChanges = "none => A: X ()\nS: X x => none (S: A x, A: X)"
	for _, c := range []struct {
		name, grammar string
		options       Options
		want          string
	}{
		{"unfold", "S -> 'a' 'b' 'c' | Y 'c'; Y -> 'a' 'b' | 'd'", unfoldOnly, "S: a b c => none (S: Y c, Y: a b)"},
		{"unfold a symbol that also matches as it is", "S -> C 'b' C 'c' | C 'c'; C -> C 'b' C | 'a'", unfoldOnly, "S: C b C c => none (S: C c, C: C b C)"},
		{"unfold only once", "S -> 'a' 'b' 'c' | Z; Z -> Y 'c'; Y -> 'a' 'b'", unfoldOnly, ""},
		{"unit cycle", "S -> X 'c' | Y 'c'; X -> Y | 'a'; Y -> X | 'a'", unfoldOnly, ""},
		{"rule for itself", "S -> S | 'a' 'b'", unfoldOnly, ""},
		{"fold twice", "S -> 'a' 'b' 'c' 'd'; Y -> 'a' 'b'; Z -> Y 'c'", foldOnly, "S: a b c d => S: Z d (Z: Y c, Y: a b)"},
		{"fold from the right", "S -> 'a' 'b' 'c'; Y -> 'a' 'b'; Z -> 'b' 'c'", foldOnly, "S: a b c => S: a Z (Z: b c)"},
		{"fold into a rule", "S -> 'a' 'b' 'c' | Y 'c'; Y -> 'a' 'b'", foldOnly, "S: a b c => none (S: Y c, Y: a b)"},
		{"fold with no type of two rules", "S -> 'a' 'b' 'c'; Y -> 'a' 'b' | 'd'", foldOnly, ""},
		{"fold equal types one way", "S -> Y | Z; Y -> 'a' 'b'; Z -> 'a' 'b'", foldOnly, "Y: a b => Y: Z (Z: a b)"},
		{"hierarchy", covered, preserving, hierarchyChanges},
		{"hierarchy would add a sentence", covered + "; S -> 'z' A", preserving, ""},
		{"hierarchy may add it", covered + "; S -> 'z' A", generalising, hierarchyChanges},
		{"the sentence is there already", covered + "; S -> 'z' A | Z; Z -> 'z' X", preserving, hierarchyChanges},
	} {
		g := testkit.Grammar(t, strings.ReplaceAll(c.grammar, "; ", "\n"))
		_, changes := Apply(typed(g, [2]string{"A", "X"}), c.options)
		if got := describe(g, changes); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

// finite makes a grammar for exactly these sentences.
func finite(t testkit.Failer, sentences []string) *grammar.Grammar {
	var source strings.Builder
	for _, sentence := range sentences {
		fmt.Fprintf(&source, "S -> '%s'\n", strings.Join(strings.Fields(sentence), "' '"))
	}
	return testkit.Grammar(t, source.String())
}

func TestWhatTheHierarchyAdds(t *testing.T) {
	appendixB := testkit.Grammar(t, testkit.File(t, "john-extended/target.cfg"))
	for _, c := range []struct {
		name, sample string
		target       *grammar.Grammar
		right, wrong int // sentences gained by generalising; an infinite language counts up to 20 words
	}{
		{"wrongly", "a a", finite(t, []string{"a a", "a a a"}), 0, 17},
		{"mostly wrongly", "john with a flower loves the man", appendixB, 6, 92},
		{"rightly", "a\na b", finite(t, []string{"a", "a a", "a b", "b a", "b b"}), 1, 0},
		{"nothing, where the printed direction loses d", "d\nb d", finite(t, []string{"d", "b d"}), 0, 0},
	} {
		r := learn(t, "basic", c.target, c.sample, math.MaxInt)
		if same := language.Compare(r.after(preserving), r.Grammar); same.F1() != 1 {
			t.Errorf("%s: without generalising, %+v", c.name, same)
		}
		before, after := language.Compare(r.Grammar, c.target), language.Compare(r.after(generalising), c.target)
		if right := before.Missing - after.Missing; before.Extra != 0 || right != c.right || after.Extra != c.wrong {
			t.Errorf("%s: gained %d right and %d wrong, want %d and %d; before %+v", c.name, right, after.Extra, c.right, c.wrong, before)
		}
	}
}
