package grammar_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/text"
)

func TestReadAs(t *testing.T) {
	for _, test := range []struct {
		mode         text.Mode
		source, want string
	}{
		{text.Formal, "S -> 'Hi,' S '.' | 'id'", "S -> 'Hi,' S '.' | 'id'"},
		{text.Characters, "S -> S '+' S | 'id'", "S -> S '+' S | 'i' 'd'"},
		{text.Natural, "S -> 'Hi,' N '.'\nN -> 'Mr.' 'Fox'", "S -> 'hi' ',' N\nN -> 'mr' '.' 'fox'"},
		{text.Natural, "S -> Q | 'Go!'\nQ -> 'who' End\nEnd -> '?' | '!'", "S -> Q | 'go'\nQ -> 'who'"},
		{text.Natural, "S -> C | C S\nC -> 'a' '.'", "S -> C2 | C S\nC2 -> 'a'\nC -> 'a' '.'"},
	} {
		if got := testkit.Grammar(t, test.source).ReadAs(test.mode).String(); got != test.want+"\n" {
			t.Errorf("%q as %s:\n%swant\n%s", test.source, test.mode, got, test.want)
		}
	}
}

func TestReadAsHasTheSentencesThatTheModeReads(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar").MapWords(strings.NewReplacer("a", ".").Replace)
		read := testkit.Language(g.ReadAs(text.Natural), 4)
		for sentence := range testkit.Language(g, 4) {
			if want := strings.Join(text.Natural.Split(sentence), " "); want != "" && !read[want] {
				t.Fatalf("%q is lost", want)
			}
		}
		for sentence := range read {
			if strings.HasSuffix(sentence, ".") {
				t.Fatalf("%q keeps its full stop", sentence)
			}
		}
	})
}

func TestReadAsPartsMorphemes(t *testing.T) {
	g := testkit.Grammar(t, "S -> 'ni-na' '['").ReadAs(text.Formal, text.Brackets, text.Hyphens)
	if got := g.String(); got != "S -> 'ni' 'na' '['\n" {
		t.Errorf("got %s", got)
	}
}
