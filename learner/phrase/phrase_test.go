package phrase_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/phrase"
)

func read(t testing.TB, rules string) *grammar.Grammar {
	return testkit.Grammar(t, strings.ReplaceAll(rules, "; ", "\n"))
}

const (
	english = `S -> The N Rest | 'she' Rest | S P The N; The -> 'the' | 'a' | The 'big'; Rest -> 'sleeps' | 'chases' The N;
		N -> 'dog' | 'cat' | 'mat'; P -> 'on' | 'in'`
	sums = `E -> E Op E | 'x' | 'y' | 'z' | '(' E ')'; Op -> '+' | '-' | '*'`
)

// Each row has a grammar, what is marked ({…} is no phrase), and sentences with their only tree.
func TestTrees(t *testing.T) {
	for _, c := range []struct{ rules, marked, want string }{
		{english, "", "[the [big dog]] [[chases [a cat]] [on [the mat]]]; she sleeps"},
		{
			`S -> N X; X -> 'ga' Y | 'wa' Y; Y -> 'neru' | N 'o' V; N -> 'inu' | 'neko' | 'sakana' | 'ookii' N; V -> 'miru' | 'taberu'`,
			"", "[[ookii inu] ga] [[sakana o] taberu]",
		},
		{
			`S -> D X Y; D -> 'the' | 'a' | D X 'near' D; X -> N | A N; Y -> V | V D X; A -> 'old' | 'small'; N -> 'doctor' | 'teacher' | 'horse'; V -> 'sees' | 'follows'`,
			"", "[the doctor] [follows [a horse]]",
		},
		{`S -> 'john' 'loves' 'mary' | 'mary' 'walks' 'home'`, "", "john loves mary"},
		{`S -> 'the' X; X -> N 'barks' | Ns 'bark'; N -> 'dog' | 'cat'; Ns -> 'dogs' | 'cats'`, "", "[the dog] barks; [the cats] bark"},
		{`S -> N X; X -> 'uyu' T | N V T; N -> 'kedi' | 'kitap' | 'elma'; V -> 'oku' | 'bul'; T -> 'iyor' | 'di'`, "", "kedi [[kitap oku] iyor]"},
		{
			`S -> X 'ga' 'neru' | X 'ga' X 'o' V; X -> N | 'watashi' | X Y; Y -> 'no' N; N -> 'inu' | 'neko' | 'sakana' | 'kodomo'; V -> 'miru' | 'taberu'`,
			"", "[[[watashi no] inu] ga] [[sakana o] taberu]; [[[[[watashi no] kodomo] no] neko] ga] neru",
		},
		{
			`S -> 'ritheann' X | V X X | S 'ar' X; X -> N | 'an' N | X 'dubh'; N -> 'fear' | 'madra' | 'bord'; V -> 'feiceann' | 'itheann'`,
			"", "[feiceann [an fear] [an [madra dubh]]] [ar [an bord]]",
		},
		{
			`S -> X V | X 'itu' V | X 'sudah' V | X 'itu' 'sudah' V; V -> 'tidur' | T X | T X 'itu'; T -> 'makan' | 'melihat';
			X -> 'anjing' | 'kucing' | 'ikan' | X 'besar'`,
			"", "[kucing itu] tidur; kucing [sudah tidur]",
		},
		{
			`S -> X 'sleeps' | X 'chases' X; X -> N | Y N; Y -> 'the' | A | Y A; A -> 'little' | 'black'; N -> 'dogs' | 'cats' | 'birds'`,
			"", "[the [little [black dogs]]] [chases [little [black cats]]]",
		},
		{`S -> 'switch' O X | 'switch' X O | 'clean' X | 'please' 'clean' X; O -> 'on' | 'off'; X -> 'the' 'light' | 'the' 'radio'`, "", "switch on the light"},
		{
			`S -> X | S 'in' 'gardens'; X -> N 'sleep' | N 'chase' N; N -> 'dogs' | 'cats' | 'birds'`,
			"", "dogs [sleep [in gardens]]",
		},
		{`S -> 'a' X; X -> 'b' | 'a' X 'b'`, "", "a [a [a b] b] b"},
		{`S -> X S | 'x'; X -> S '+'`, "", "x + [x + x]"},
		{`S -> S S | '(' S ')' | `, "", "[( [( )] )] [( )]"},
		{`S -> '<' 'k' ':' X '>' | 'v'; X -> S | X ',' 'k' ':' X`, "", "< [[k : v] , [k : v]] >"},

		{sums, "x + [y * z]", "[x * y] + [z * x]; [x - y] + z; x * [( [y + z] )]"},
		{sums, "x + [y + z]", "x - [y - z]"},
		{sums, "[x + y] * z; x * [y + z]", "[x + y] * [z + x]"},
		{english, "[the dog chases] a cat", "[[a cat] chases] [the dog]"},
		{english, "[the big] dog sleeps", "[[a big] cat] sleeps"},
		{english, "she {chases a cat}; the dog sleeps; a cat sleeps on the mat", "she chases [a cat]"},
		{english, "[the big dog] chases [a cat]; [a cat] sleeps [on [the mat]]", "[a big mat] chases [the dog]"},
	} {
		g := read(t, c.rules)
		var marked []phrase.Marked
		if c.marked != "" {
			marked = marks(g, strings.Split(c.marked, "; ")...)
		}
		h := phrase.Rewrite(g, marked)
		for want := range strings.SplitSeq(c.want, "; ") {
			if got := drawn(h, want); got != want {
				t.Errorf("marked %q:\ngot  %s\nwant %s\n%s", c.marked, got, want, show(h))
			}
		}
	}
}

func TestTheTelescopeHasPrepositionalPhrases(t *testing.T) {
	const want = "[a [girl [with [the telescope]]]] [walks [with john]]"
	if got := drawn(phrase.Rewrite(testkit.Grammar(t, testkit.File(t, "john-extended/target.cfg")), nil), want); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheEmptySentenceKeepsRulesShort(t *testing.T) {
	if got := show(phrase.Rewrite(read(t, "S -> X | ; X -> 'a' 'b' | 'a' X 'b'"), nil)); got != "X0 -> a X0 b |\n" {
		t.Errorf("got %s", got)
	}
}

func TestBareExamplesGetFewTypes(t *testing.T) {
	var rules []string
	for line := range strings.Lines(strings.ToLower(strings.ReplaceAll(testkit.File(t, "gallery/english.txt"), ".", ""))) {
		rules = append(rules, "S -> '"+strings.Join(strings.Fields(line), "' '")+"'")
	}
	if h := phrase.Rewrite(read(t, strings.Join(rules, "; ")), nil); len(h.Names) > 4 {
		t.Errorf("got\n%s", show(h))
	}
}

func TestALaterGroupingOverrules(t *testing.T) {
	g := read(t, english)
	all := marks(g, "[the big] dog sleeps")
	all = phrase.Add(all, all[0].Sentence, method.Bracket{From: 1, To: 3})
	if got := drawn(phrase.Rewrite(g, all), "the big dog sleeps"); got != "[the [big dog]] sleeps" {
		t.Errorf("got %s", got)
	}
}

func TestLabelsNameTypes(t *testing.T) {
	g := read(t, english)
	all := marks(g, "[the [dog]] [chases [a cat]]", "she [sleeps]")
	for i, label := range []string{"N", "NP", "NP", "VP"} {
		all[0].Brackets[i].Label = label
	}
	all[1].Brackets[0].Label = "VP"
	h := phrase.Rewrite(g, all)
	for name, member := range map[string]string{"N": "mat", "NP": "a dog", "VP": "chases the mat"} {
		at := slices.Index(h.Names, name)
		from := &grammar.Grammar{Words: h.Words, Names: h.Names, Rules: []grammar.Rule{{Right: []grammar.Symbol{grammar.Symbol(max(at, 0))}}}}
		from.Rules = append(from.Rules, slices.DeleteFunc(slices.Clone(h.Rules), func(r grammar.Rule) bool { return r.Left == grammar.Start })...)
		if !testkit.Language(from, 3)[member] {
			t.Errorf("%q is no %s among %q in\n%s", member, name, h.Names, show(h))
		}
	}
}

// The languages are model-written. Each sample's rules are recut at random, and rewritten.
// With -v this prints the bracket scores that docs/trees.md gives.
func TestLanguagesOfEveryWordOrder(t *testing.T) {
	for _, set := range []struct {
		name            string
		bare, bracketed float64 // the least mean scores
	}{{"development", 0.9, 0.97}, {"held-out", 0.85, 0.95}} {
		folders, _ := filepath.Glob(testkit.Path("phrases/" + set.name + "/*"))
		var bare, bracketed float64
		for _, folder := range folders {
			a, b := scores(t, folder)
			t.Logf("%s: %.2f, with brackets %.2f", filepath.Base(folder), a, b)
			bare, bracketed = bare+a/float64(len(folders)), bracketed+b/float64(len(folders))
		}
		t.Logf("%s: %.2f, with brackets %.2f", set.name, bare, bracketed)
		if bare < set.bare || bracketed < set.bracketed {
			t.Errorf("%s falls short", set.name)
		}
	}
}

// scores are the means over a language's samples.
func scores(t *testing.T, folder string) (bare, bracketed float64) {
	source, _ := os.ReadFile(filepath.Join(folder, "target.cfg"))
	samples, _ := filepath.Glob(filepath.Join(folder, "*.txt"))
	for seed, name := range samples {
		text, _ := os.ReadFile(name)
		sample := sentences(string(text))
		target := shown(testkit.Grammar(t, string(source)), sample)
		drawn := slices.DeleteFunc(language.Generate(target, 1, 100, nil), func(s []string) bool { return len(s) > 9 })
		spoiled := recut(target, uint64(seed))
		bare += phrase.Compare(phrase.Rewrite(spoiled, nil), target, drawn).F1() / float64(len(samples))
		bracketed += phrase.Compare(phrase.Rewrite(spoiled, treebank(target, sample)), target, drawn).F1() / float64(len(samples))
	}
	return bare, bracketed
}

func BenchmarkRewrite(b *testing.B) {
	var tangle strings.Builder
	for i := range 400 {
		fmt.Fprintf(&tangle, "X%d -> 'w%d' | X%d 'v%d' X%d | 'u%d' X%d; ", i, i, (i*7+1)%400, i%50, (i*13+2)%400, i%30, (i+1)%400)
	}
	for name, g := range map[string]*grammar.Grammar{
		"telescope":  testkit.Grammar(b, testkit.File(b, "john-extended/target.cfg")),
		"english":    testkit.Grammar(b, testkit.File(b, "gallery/english.cfg")),
		"broad":      testkit.Grammar(b, testkit.File(b, "typed/development/english/target.cfg")),
		"1200 rules": read(b, tangle.String()),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(phrase.Rewrite(g, nil).Rules))/float64(len(g.Rules)), "growth")
			}
		})
	}
}
