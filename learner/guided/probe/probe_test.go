package probe_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/internal/drafts"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

func anySentence(draft.Form) bool { return true }

func TestFirstProbeTestsTheOpenClaim(t *testing.T) {
	for _, c := range []struct{ grammar, shown, want string }{
		{"T0 > T1 sees T1; T1 > he | it", "he sees it; it sees it", "it sees he"},
		{"T0 > T1 T2; T1 > the | a; T2 > cat | cats", "the cat; a cat; the cats", "a cats"},
		{"T0 > go | please T0", "go; please go", "please please go"},
		{"T0 > T1 T2; T1 > x | a b; T2 > y | c d", "x y; a b y; x c d", "a b c d"},
	} {
		var chart draft.Chart
		var vocabulary words.Vocabulary
		coverage := probe.NewCoverage(probe.NewLayout(drafts.Read(&vocabulary, c.grammar)))
		for _, sentence := range drafts.Forms(&vocabulary, c.shown) {
			coverage.Show(&chart, sentence)
		}
		p, _ := coverage.Best(&chart, probe.Search{Style: probe.Cautious, MaxWords: 12, MinRisk: 1, Usable: anySentence})
		if got := vocabulary.Text(draft.PhraseOf(p.Sentence)); got != c.want && (c.want != "it sees he" || got != "he sees he") {
			t.Errorf("%s: the probe is %q, want %q", c.grammar, got, c.want)
		}
	}
}

func TestProbesAreShortSentencesAndComeToAnEnd(t *testing.T) {
	var chart draft.Chart
	testkit.Check(t, 100, func(t *rapid.T) {
		whole, g := drafts.Random(t)
		g = chart.Simplify(g)
		coverage, seen := probe.NewCoverage(probe.NewLayout(g)), map[string]bool{}
		search := probe.Search{Style: probe.Style(rapid.IntRange(0, 3).Draw(t, "style")), MaxWords: 7, MinRisk: tuning.CheckRisk, Usable: anySentence}
		for p, found := coverage.Best(&chart, search); found; p, found = coverage.Best(&chart, search) {
			text := whole.Words.Text(draft.PhraseOf(p.Sentence))
			if len(p.Sentence) > search.MaxWords || seen[text] || !chart.Accepts(g, p.Sentence) {
				t.Fatalf("%q is no probe of %s", text, g.Text(whole.Words))
			}
			seen[text] = true
			coverage.Show(&chart, p.Sentence)
		}
	})
}

func TestAmbiguousSentenceShowsNeitherParse(t *testing.T) {
	var chart draft.Chart
	var vocabulary words.Vocabulary
	coverage := probe.NewCoverage(probe.NewLayout(drafts.Read(&vocabulary, "T0 > T1 c | a T2; T1 > a b | x; T2 > b c | y")))
	for _, sentence := range drafts.Forms(&vocabulary, "a b c; x c; a y") {
		coverage.Show(&chart, sentence)
	}
	if got, want := coverage.Unproven(), []int{2, 4}; !slices.Equal(got, want) {
		t.Errorf("unproven rules are %v, want %v", got, want)
	}
}

func TestExclusionsTakeOutOneClaimAboutAWord(t *testing.T) {
	for _, c := range []struct{ grammar, shown, no, want string }{
		{"T0 > T1 sees T1; T1 > he | it | you", "he sees it; it sees you; you sees you", "it sees he", "T0 > T1 sees T2; T1 > he | it | you; T2 > it | you"},
		{"T0 > T1 T2; T1 > the | a; T2 > cat | milk", "the cat; a cat; the milk", "a milk", "T0 > a cat | the T1; T1 > cat | milk"},
	} {
		var chart draft.Chart
		var vocabulary words.Vocabulary
		coverage := probe.NewCoverage(probe.NewLayout(drafts.Read(&vocabulary, c.grammar)))
		for _, sentence := range drafts.Forms(&vocabulary, c.shown) {
			coverage.Show(&chart, sentence)
		}
		var got []string
		for _, g := range coverage.Exclusions(&chart, drafts.Form(&vocabulary, c.no)) {
			got = append(got, chart.Simplify(g).Text(&vocabulary))
		}
		if !slices.Equal(got, []string{c.want}) {
			t.Errorf("without %q, %s becomes %q", c.no, c.grammar, got)
		}
	}
}

func TestCompare(t *testing.T) {
	for _, c := range []struct{ sentence, other, want string }{
		{"the girl walks", "john walks", "0:2 john"},
		{"the old cat", "the cat", "0:2 the"},
		{"cat", "old cat", "0:1 old cat"},
	} {
		var vocabulary words.Vocabulary
		k := probe.Compare(drafts.Form(&vocabulary, c.sentence), drafts.Form(&vocabulary, c.other))
		if got := fmt.Sprintf("%d:%d %s", k.From, k.To, vocabulary.Text(draft.PhraseOf(k.Like))); got != c.want {
			t.Errorf("%q against %q: got %s, want %s", c.sentence, c.other, got, c.want)
		}
	}
}
