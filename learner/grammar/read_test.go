package grammar_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/text"
)

var readable = []struct{ source, want string }{
	// NLTK's notation
	{"S -> NP 'walks'\nNP -> \"John\" | 'Mary'", "S -> NP 'walks'\nNP -> 'John' | 'Mary'"},
	{"# a comment \\\n\n  S -> 'a' # it's another\n", "S -> 'a'"},
	{"A -> 'a'\n%start S\nS -> A", "S -> A\nA -> 'a'"},
	{"S -> 'a' \\\n  'b' | \\\n 'c'", "S -> 'a' 'b' | 'c'"},
	{"  A ->\n  %start S\n  S -> A \\\n  # between\n 'a'", "S -> A 'a'\nA ->"},
	{"S -> 'a' \\", "S -> 'a'"},
	{"S -> | 'a' S\nA ->", "S -> | 'a' S\nA ->"},
	{"S -> 'a'\nA -> 'b'\nS -> A | 'a'", "S -> 'a' | A\nA -> 'b'"},
	{"S->A'b'|'c''d'\nA->S", "S -> A 'b' | 'c' 'd'\nA -> S"},
	{"S -> A'b'\nA ->", "S -> A 'b'\nA ->"},
	{"S -> A'b'A\nA ->", "S -> A 'b' A\nA ->"},
	{"S/NP -> VP^S N-bar X<Y> 'a'", "S/NP -> VP^S N-bar X<Y> 'a'"},
	{`S -> 'S' '->' '|' '#' "don't" '"' '\' '[0.5]' 'ε' '%start'`, `S -> 'S' '->' '|' '#' "don't" '"' '\' '[0.5]' 'ε' '%start'`},
	{"S -> 'New York' | ''", "S -> 'New' 'York' |"},
	// weights
	{"S -> 'a' [0.25] | [.75]", "S -> 'a' [0.25] | [0.75]"},
	{"S -> a [3] | b [1]", "S -> 'a' [0.75] | 'b' [0.25]"},
	{"S -> a [0.5] | b | A\nA -> a", "S -> 'a' [0.5] | 'b' [0.25] | A [0.25]\nA -> 'a' [1]"},
	{"S -> a [0.25] | b [0.5] | a [0.25]", "S -> 'a' [0.5] | 'b' [0.5]"},
	{"S -> a [1e-9] | b [1]", "S -> 'a' [0.000000001] | 'b' [1]"},
	{"S -> a[0.25] | S[0.75]", "S -> 'a' [0.25] | S [0.75]"},
	// textbooks
	{"S → a S b | ε", "S -> 'a' S 'b' |"},
	{"S ⟶ 'a' S | ϵ\nS --> λ", "S -> 'a' S |"},
	{"T -> λ x . T | x", "T -> 'λ' 'x' '.' T | 'x'"},
	{"S -> 'a' | λ ''", "S -> 'a' | λ\nλ -> λ"},
	{"S -> ε\nε -> a", "S -> ε\nε -> 'a'"},
	{"E -> E + E | ( E ) | [ E ] | E < E > E | don't", `E -> E '+' E | '(' E ')' | '[' E ']' | E '<' E '>' E | "don't"`},
	{"E -> T E'\nE' -> + T E'' | ε\nE'' -> E'", "E -> 'T' E_prime\nE_prime -> '+' 'T' E_prime_prime |\nE_prime_prime -> E_prime"},
	{"E -> 'x' E'|E_prime\nE' -> '+'", "E -> 'x' E_prime_2 | E_prime\nE_prime_2 -> '+'"},
	{"S -> rock'n'roll", `S -> "rock'n'roll"`},
	{"<noun phrase> ::= <a>+<b> | <a> <= <a>\n<a> ::= a", "noun_phrase -> a '+' b | a '<=' a\na -> 'a'"},
	{"%start <s>\n⟨t⟩ ::= \"x\"\n<s> ::= ⟨t⟩\"y\"", "s -> t 'y'\nt -> 'x'"},
	{"S -> <b> S </b> | x", "S -> '<b>' S '</b>' | 'x'"},
	{"S -> a\n   | b |\n   c\nA ->\n  d", "S -> 'a' | 'b' | 'c'\nA -> 'd'"},
	{"S -> 0 S 1 | # | S # S", "S -> '0' S '1' | '#' | S '#' S"},
	{"S -> a # the 'only' rule", "S -> 'a'"},
	// word processors and other systems
	{"S -> ‘John’ “walks” „geht“ ‘don’t’ ‘dogs’’", "S -> 'John' 'walks' 'geht' 'don’t' 'dogs’'"},
	{"\ufeffS\u00a0->\t'cafe\u0301'\r\nS -> 'café'\r", "S -> 'café'"},
	{"वाक्य -> 'राम' वाक्य", "व_क_य -> 'राम' व_क_य"},
	{"S -> <a>\n", "S -> '<a>'"},
	{"<s> -> <a>", "s -> a\na -> a"},
}

func TestRead(t *testing.T) {
	for _, test := range readable {
		if got := testkit.Grammar(t, test.source).String(); got != test.want+"\n" {
			t.Errorf("%q reads as\n%swant\n%s", test.source, got, test.want)
		}
	}
}

var unreadable = []struct{ source, want string }{
	{"", "1:1: the grammar has no rules"},
	{"# nothing\n%start S", "1:1: the grammar has no rules"},
	{"S -> a\nNP VP", `2:4: expected an arrow after "NP", found "VP"`},
	{"S", `1:2: expected an arrow after "S", found the end of the line`},
	{"S is 'a'", `1:3: expected an arrow after "S", found "is"`},
	{"| a", `1:1: found | with no rule before it`},
	{" -> a", "1:2: nothing stands before the arrow"},
	{"a B -> a b", `1:3: found "a B" before the arrow`},
	{"'a' -> b", "1:1: found the word 'a' before the arrow"},
	{"S → 'é' 'b", "1:9: the quote in 'b is never closed"},
	{"S -> 'don't'", "1:12: the quote in ' is never closed"},
	{"S -> ‘a", "1:6: the quote in ‘a is never closed"},
	{"S -> 'a' \\\n + S", `2:2: found "+", which is not a name; this grammar quotes its words, so write '+'`},
	{"S -> a A -> b", "1:10: found a second arrow"},
	{"S -> 'a' A->'b'", "1:11: found a second arrow"},
	{"S -> 'a' [x", `1:10: this [ has no partner`},
	{"S -> ['a' [0.5]]", `1:11: found a weight within brackets`},
	{"F -> ( F ) | 'x'", "1:6: this grammar quotes its words, so write '(' and ')'"},
	{"E -> E*E | 'x'", `1:7: found "*", which is not a name`},
	{"S -> ASU | GSC", "1:6: ASU may be one word or several symbols; write 'ASU' or A S U"},
	{"VP -> V, V NP\nNP -> John, Mary", "1:8: this comma may be a word"},
	{"<e> ::= <t> { + <t> }\n<t> ::= x [ <e> ]", "2:11: [ ] may be two words here"},
	{"<structure><type>fa</type></structure>", `1:1: this JFLAP file holds a "fa"`},
	{"<structure><type>grammar</type>\n<production><left>aS</left></production></structure>", `2:1: found "aS" before the arrow`},
	{"<structure><type>grammar</type><production><left>S</left><right>a", "1:1: this JFLAP file is cut short"},
	{"S -> 'a' [0.5] [0.5]", "1:16: found a second weight"},
	{"S -> 'a' [-1]", "1:10: the weight [-1] is out of range"},
	{"S -> A\nA -> 'a' [0]", "2:1: every rule of A has weight 0"},
	{"%begin S", `1:1: unknown directive "%begin"`},
	{"%start", "1:7: %start needs a name"},
	{"%start X\nS -> a", `1:8: the start symbol "X" has no rule`},
	{strings.Repeat("N", 201) + " -> a", "1:1: this name is over the limit of 200"},
	{"S -> 'a' " + strings.Repeat("N", 201), "1:10: this name is over the limit of 200"},
}

func TestReadErrors(t *testing.T) {
	for _, test := range unreadable {
		if _, err := grammar.Read(test.source); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %s", test.source, err, test.want)
		}
	}
}

func TestLimits(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat(" ", grammar.MaxBytes+1):              "over the limit of 8 MB",
		"S -> " + strings.Repeat("a ", grammar.MaxSymbols+1): "over the limit of 1000000 symbols",
		"S -> " + strings.Repeat("|", grammar.MaxRules+1):    "over the limit of 200000 rules",
	} {
		if _, err := grammar.Read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range slices.Concat(readable, unreadable, asPeopleWrite) {
		f.Add(test.source)
	}
	f.Fuzz(func(t *testing.T, source string) { checkReading(t, source) })
}

func TestAnyMixOfNotations(t *testing.T) {
	pieces := append(strings.Fields(`S S A NP <s> a b ab 'a' ( ) [ ] { } , . ; * + ? | ∣ ε λ ' \ # [0.5] -> é`), " ", " ", " ", "\nA -> ", "\nNP -> ", "\n ")
	testkit.Check(t, 5000, func(t *rapid.T) {
		start := rapid.SampledFrom([]string{"S -> ", "S = ", "<s> ::= ", "S --> "}).Draw(t, "start")
		checkReading(t, start+strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14).Draw(t, "pieces"), ""))
	})
}

// checkReading wants an error with a place, or a grammar that can be written and read again.
func checkReading(t testkit.Failer, source string) {
	g, err := grammar.Read(source)
	if err != nil {
		var place *text.Error
		lines := text.Lines(source)
		if !errors.As(err, &place) || place.Column < 1 || place.Column > utf8.RuneCountInString(lines[place.Line-1])+1 {
			t.Fatalf("the error has no place in the text: %v", err)
		}
		return
	}
	g.Check()
	if utf8.ValidString(source) {
		checkRoundTrip(t, g)
	}
}
