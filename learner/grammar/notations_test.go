package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
)

const jflap = `<?xml version="1.0" encoding="UTF-8" standalone="no"?><!--Created with JFLAP 7.1.--><structure>&#13;
	<type>grammar</type>&#13;
	<!--The list of productions.-->&#13;
	<production>&#13;
		<left>S</left>&#13;
		<right>&lt;Sb&#233;</right>&#13;
	</production>&#13;
	<production>&#13;
		<left>S</left>&#13;
		<right/>&#13;
	</production>&#13;
</structure>`

// In want, words have no quotes and rules are parted by " / ".
var asPeopleWrite = []struct{ source, want string }{
	// without spaces
	{"S → aSb | ε", "S -> a S b |"},
	{"S → aSb | ab", "S -> a S b | a b"},
	{"S→0S1|01", "S -> 0 S 1 | 0 1"},
	{"S → a S b | SS | ε", "S -> a S b | S S |"},
	{"S → a S b | bSa | ab", "S -> a S b | b S a | a b"},
	{"S -> a S b | ab", "S -> a S b | a b"},
	{"S → (S) | SS | ()", "S -> ( S ) | S S | ( )"},
	{"S → (S)S | [S]S | {S}S | ε", "S -> ( S ) S | [ S ] S | { S } S |"},
	{"S → SS+ | SS* | a", "S -> S S + | S S * | a"},
	{"S → iEtS | iEtSeS | a\nE → b", "S -> i E t S | i E t S e S | a / E -> b"},
	{"S → Sa | Sbc | ε", "S -> S a | S b c |"},
	{"S → AB\nA → aA | aa\nB → Bb | b", "S -> A B / A -> a A | a a / B -> B b | b"},
	{"S → S1 | S₂\nS1 → aS1b | #\nS₂ → S₂0 | λ", "S -> S1 | S₂ / S1 -> a S1 b | # / S₂ -> S₂ 0 |"},
	{"E → E+T | T\nT → T*F | F\nF → (E) | id", "E -> E + T | T / T -> T * F | F / F -> ( E ) | id"},
	{"E → TE'\nE' → +TE' | ε\nT → -E | E<=E | num", "E -> T E_prime / E_prime -> + T E_prime | / T -> - E | E <= E | num"},
	{"E -> E + F | F\nF -> (E) | id | id(E)", "E -> E + F | F / F -> ( E ) | id | id ( E )"},
	{"Expr -> Expr+Expr | (Expr) | number", "Expr -> Expr + Expr | ( Expr ) | number"},
	{"S → (L) | a\nL → L,S | S", "S -> ( L ) | a / L -> L , S | S"},
	{"R → R+R | RR | R* | (R) | a", "R -> R + R | R R | R * | ( R ) | a"},
	// words that only look so
	{"S -> Sam | Sue | ab", "S -> Sam | Sue | ab"},
	{"S -> N V\nN -> Nancy | Vera | USA | iPhone | N-word\nV -> runs", "S -> N V / N -> Nancy | Vera | USA | iPhone | N-word / V -> runs"},
	{"S -> a S | 1 | 2 | 12 | 3.14 | a[0] | :-) | c++ | what? | 1,000", "S -> a S | 1 | 2 | 12 | 3.14 | a[0] | :-) | c++ | what? | 1,000"},
	{"S -> ( X | E sq) | (* *)\nX -> Var ( Var + X )\nVar ->", "S -> ( X | E sq) | (* *) / X -> Var ( Var + X ) / Var ->"},
	{"S -> if (E) S | x\nE -> true", "S -> if ( E ) S | x / E -> true"},
	// bars, arrows and the empty phrase
	{"S → a ∣ b\n  ∣ c", "S -> a | b | c"},
	{"S -> a S | epsilon\nA -> Λ | eps x", "S -> a S | / A -> | eps x"},
	{"<s> ::= a <s> | <empty>", "s -> a s |"},
	{"S => a S\nS => b", "S -> a S | b"},
	{"list : item\n     | list ',' item\n     ;\nitem : 'x' | %empty ;", "list -> item | list , item / item -> x |"},
	{"S → aSb / ε", "S -> a S b |"},
	{"S → aS/Ab\nA → a/b", "S -> a S | A b / A -> a | b"},
	{"S → NP runs\nNP → John / Mary", "S -> NP runs / NP -> John | Mary"},
	{"E -> E / T\nE -> T\nT -> and/or", "E -> E / T | T / T -> and/or"},
	{"1. S → NP runs\n(2a) NP → {John}", "S -> NP runs / NP -> John"},
	// marks that end rules
	{"S → NP VP,\nNP → John,\nVP → runs.", "S -> NP VP / NP -> John / VP -> runs"},
	{"S -> a S b .\nS -> .", "S -> a S b |"},
	{"S -> a S b | . # empty", "S -> a S b |"},
	{"S -> NP walks.\nNP -> John | Mary.", "S -> NP walks / NP -> John | Mary"},
	{"S -> NP walks .\nNP -> John", "S -> NP walks . / NP -> John"},
	{"S -> yes . | no .", "S -> yes . | no ."},
	{"s --> np, [walks].\nnp --> [the, np] | [].", "s -> np walks / np -> the np |"},
	// commas
	{"S → NP runs\nNP → John, Mary, the dog", "S -> NP runs / NP -> John | Mary | the dog"},
	{"D → 0,1,2", "D -> 0 | 1 | 2"},
	{"NP -> 'John', 'Mary'", "NP -> John | Mary"},
	{"L -> E, L\nL -> E\nE -> a , b", "L -> E , L | E / E -> a , b"},
	// EBNF
	{"<n> ::= <d> { <d> }\n<d> ::= 0 | 1", "n -> d d_list | d / d -> 0 | 1 / d_list -> d | d d_list"},
	{"<n> ::= [-] <d>+\n<d> ::= 0", "n -> - d_list | d_list / d -> 0 / d_list -> d | d d_list"},
	{"n = d, { d } ;\nd = \"0\" | \"1\" ;", "n -> d d_list | d / d -> 0 | 1 / d_list -> d | d d_list"},
	{"(* numbers *)\nn = d,\n  { d } ;\nd = 0 | 1 ;", "n -> d d_list | d / d -> 0 | 1 / d_list -> d | d d_list"},
	{"<e> ::= <t> { (+|-) <t> }\n<t> ::= ( <e> ) | x", "e -> t t_list | t / t -> ( e ) | x / t_list -> + t | + t t_list | - t | - t t_list"},
	{"<s> ::= if x <s> [ else <s> ] | y", "s -> if x s else s | if x s | y"},
	{"E -> T { + T }\nT -> x", "E -> T T_list | T / T -> x / T_list -> + T | + T T_list"},
	{"S -> ('a' | 'b')+ 'c'?", "S -> S_list c | S_list / S_list -> a | a S_list | b | b S_list"},
	{"S -> ('a'?)*", "S -> S_list | / S_list -> a | a S_list"},
	{"S -> 'a' ['b'] [0.5] | 'c'", "S -> a b [0.25] | a [0.25] | c [0.5]"},
	{"<n> ::= {<d>}+\n<d> ::= 0", "n -> d_list / d -> 0 / d_list -> d | d d_list"},
	// brackets that are words
	{"obj -> {pair} | {}\npair -> x", "obj -> { pair } | { } / pair -> x"},
	{"<b> ::= { <l> } | while ( x ) { <l> }\n<l> ::= <b> <l> | x", "b -> { l } | while ( x ) { l } / l -> b l | x"},
	{"<v> ::= [ <v> ] | [ ] | { } | x", "v -> [ v ] | [ ] | { } | x"},
	{"S -> if x { B } else { B }\nB -> S | y", "S -> if x { B } else { B } / B -> S | y"},
	// linguists
	{"NP → (Det) N (PP)\nPP → of NP\nDet → a\nN → b", "NP -> Det N PP | Det N | N PP | N / PP -> of NP / Det -> a / N -> b"},
	{"NP -> (Det) N\nDet -> 'a'\nN -> 'b'", "NP -> Det N | N / Det -> a / N -> b"},
	{"NP → {N, it} (A)*\nN → b\nA → very+ c", "NP -> N A_list | N | it A_list | it / N -> b / A -> A_list2 c / A_list -> A | A A_list / A_list2 -> very | very A_list2"},
	{"S -> (please) go", "S -> please go | go"},
	// files and escapes
	{jflap, "S -> < S b é |"},
	{`S -> 'manager\'s' 'dogs\'' '\' 'a'`, `S -> "managers" "dogs" \ a`},
}

func TestGrammarsAsPeopleWriteThem(t *testing.T) {
	plain := strings.NewReplacer("'", "", "\n", " / ")
	for _, test := range asPeopleWrite {
		g, err := grammar.Read(test.source)
		if err != nil {
			t.Errorf("%q: %v", test.source, err)
		} else if got := plain.Replace(strings.TrimSpace(g.String())); got != test.want {
			t.Errorf("%q reads as\n%s\nwant\n%s", test.source, got, test.want)
		}
	}
}

func TestNotesSayHowAGrammarWasRead(t *testing.T) {
	for source, want := range map[string][]string{
		"S -> a S b | ε":       nil,
		"S -> Smn | k":         {"Smn is one word. If it holds a name, put spaces between its symbols."},
		"S -> aSb | ab":        {"Symbols need no spaces between them: aSb is a S b."},
		"NP -> (a) N\nN -> b":  {"( ) marks an optional part."},
		"S -> N .\nN -> a, b.": {"The “.” that ends each rule is not a word.", "Commas in a list of words part alternatives."},
	} {
		if got := testkit.Grammar(t, source).Notes; !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestManyOptionalPartsStaySmall(t *testing.T) {
	g := testkit.Grammar(t, "S ->"+strings.Repeat(" ['a'] ['b']", 100))
	if len(g.Rules) > 100 || !testkit.Language(g, 2)["b a"] {
		t.Errorf("%d rules", len(g.Rules))
	}
}
