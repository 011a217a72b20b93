//go:build !js

package grammar_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

func TestDCGText(t *testing.T) {
	g := testkit.Grammar(t, "S -> S np | ε\nnp -> \"it's\"")
	for withTrees, want := range map[bool]string{
		false: ":- table 'S'//0.\n\nsentence --> 'S'.\n\n'S' --> 'S', 'N_np'.\n'S' --> [].\n\n'N_np' --> ['it\\'s'].\n",
		true: ":- table 'S'//1.\n\nsentence(Tree) --> 'S'(Tree).\n\n'S'('S'(X0, X1)) --> 'S'(X0), 'N_np'(X1).\n'S'('S') --> [].\n\n" +
			"'N_np'('N_np'('it\\'s')) --> ['it\\'s'].\n",
	} {
		if _, got, _ := strings.Cut(g.DCG(withTrees), "utf8).\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// prologCounts loads a DCG in SWI-Prolog and counts the solutions for each sentence. Warnings fail the test.
// Words are passed as character codes, so that the test does not rely on the quoting that it checks.
func prologCounts(t *testing.T, g *grammar.Grammar, withTrees bool, sentences [][]string) string {
	t.Helper()
	goal, script := "once(phrase(sentence, Words))", g.DCG(withTrees)
	if withTrees {
		goal = "phrase(sentence(_), Words)"
	}
	for _, sentence := range sentences {
		var codes []string
		for _, word := range sentence {
			codes = append(codes, strings.ReplaceAll(fmt.Sprint([]rune(word)), " ", ","))
		}
		script += "case([" + strings.Join(codes, ",") + "]).\n"
	}
	script += "run :- forall(case(Codes), (maplist(atom_codes, Words, Codes), aggregate_all(count, " + goal + ", N), write(N), nl)).\n"
	file := filepath.Join(t.TempDir(), "grammar.pl")
	if err := os.WriteFile(file, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	output, err := exec.CommandContext(ctx, testkit.Tool(t, "swipl"), "-q", "-f", "none", "-g", "run", "-t", "halt", file).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s\n%s", err, output, script)
	}
	return strings.Join(strings.Fields(string(output)), " ")
}

func TestDCGInProlog(t *testing.T) {
	for _, c := range []struct{ name, grammar, sentences, accepted, trees string }{
		{"left recursion", "E -> E '+' E | 'x'", "x, x + x + x + x, x +", "1 1 0", "1 5 0"},
		{"hidden left recursion", "S -> O A 'a' | 'b'\nA -> S\nO -> ε", "b a a, a", "1 0", "1 0"},
		{"unit cycle", "S -> A | 'a'\nA -> S", "a, a a", "1 0", "1 0"},
		{"empty cycle", "S -> S S | 'a' | ε", "a a a,, b", "1 1 0", "1 1 0"},
		{"scattered rules", "S -> A\nA -> 'a'\nS -> 'a'", "a", "1", "2"},
		{"Appendix B", testkit.File(t, "john-extended/target.cfg"), "john sees mary with a telescope, john sees", "1 0", "2 0"},
	} {
		var sentences [][]string
		for sentence := range strings.SplitSeq(c.sentences, ",") {
			sentences = append(sentences, strings.Fields(sentence))
		}
		g := testkit.Grammar(t, c.grammar)
		if accepted, trees := prologCounts(t, g, false, sentences), prologCounts(t, g, true, sentences); accepted != c.accepted || trees != c.trees {
			t.Errorf("%s: accepted %s with %s trees, want %s with %s", c.name, accepted, trees, c.accepted, c.trees)
		}
	}
}

// Each awkward text is both a word and the name of a left-recursive nonterminal.
func TestDCGKeepsTextInert(t *testing.T) {
	awkward := []string{
		"np", "NP", "Np", "N_np", "sentence", "phrase", "call", "append", "halt", "table", "is", "end_of_file", "run",
		"!", ",", ";", "|", ".", "[]", "{}", "[|]", "-->", ":-", "\\+", "\\", "'", "\"", "`", "%", "/*", "_", "X0", "42", "1.5",
		"a'. :- write(oops). '", "A\\'", "two words", "line\nbreak", "\t", "größe", "Ärger", "猫", "🙂", "e\u0301", "\u202e", "$VAR",
	}
	g := &grammar.Grammar{Words: &words.Vocabulary{}, Names: append([]string{"S", "Undefined"}, awkward...)}
	g.Rules = []grammar.Rule{{Left: grammar.Start, Right: []grammar.Symbol{1}}}
	var sentences [][]string
	for i, text := range awkward {
		name, word := grammar.Symbol(i+2), grammar.Terminal(g.Words.Add(text))
		g.Rules = append(g.Rules, grammar.Rule{Left: grammar.Start, Right: []grammar.Symbol{name}},
			grammar.Rule{Left: name, Right: []grammar.Symbol{word}}, grammar.Rule{Left: name, Right: []grammar.Symbol{name, word}})
		sentences = append(sentences, []string{text, text}, []string{text, awkward[(i+1)%len(awkward)]})
	}
	want := strings.TrimSpace(strings.Repeat("1 0 ", len(awkward)))
	for _, withTrees := range []bool{false, true} {
		if got := prologCounts(t, g, withTrees, sentences); got != want {
			t.Errorf("with trees %v: got %s", withTrees, got)
		}
	}
}
