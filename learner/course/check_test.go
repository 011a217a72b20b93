package course

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

func TestCheck(t *testing.T) {
	type problem = session.Problem
	asksFor := func(a, b string) func(*problem) {
		return func(p *problem) { p.Kind, p.Expressions = session.Context, []string{a, b} }
	}
	for want, edit := range map[string]func(*problem){
		"From the starting examples, 44 right answers solve it": func(*problem) {},
		"Students must add examples":                            func(p *problem) { p.Examples = "John loves Mary" },
		"A shortest answer is “John _”":                         asksFor("walks", "loves"),

		"{target There are no rules":            func(p *problem) { p.Target = "" },
		"{target Line 1, column 6":              func(p *problem) { p.Target = "S -> 'a" },
		"{target Np is undefined":               func(p *problem) { p.Target = "S -> Np 'walks'\nNP -> 'John'" },
		"{target NP is unreachable":             func(p *problem) { p.Target = "S -> Np walks\nNP -> John" },
		"{target Np has no rule":                func(p *problem) { p.Target = "S -> NP loves Np\nNP -> John | Mary" },
		"{target PN has no rule":                func(p *problem) { p.Target = "S -> NP loves PN\nNP -> John | Mary" },
		"{examples Line 2: the grammar rejects": func(p *problem) { p.Examples = "Mary walks\nMary loves" },
		"{examples Line 2: “john walks” has a star": func(p *problem) {
			p.Words, p.Examples = text.Natural, "Mary walks\n*John walks"
		},
		"{examples The starting examples solve this with no answer": func(p *problem) { p.Target = "S -> 'John' 'loves' 'Mary' | 'Mary' 'walks'" },
		"{examples Students cannot add examples, and 10 right":      func(p *problem) { p.Panels, p.MaxQuestions = []string{"question"}, 10 },
		"{panels Students need the Question panel":                  func(p *problem) { p.Panels = nil },
		"{panels Without the Examples panel":                        func(p *problem) { p.Panels, p.Examples = []string{"question"}, "" },
		"{maxExamples The 2 starting examples":                      func(p *problem) { p.MaxExamples = 1 },
		"{task Describe the language":                               func(p *problem) { p.Kind = session.Write },
		"{expressions No context tells “John” from “Mary”":          asksFor("John", "Mary"),
		"{expressions “Sue” is not a word":                          asksFor("John", "Sue"),
		"{expressions Give two expressions":                         asksFor("John", ""),
	} {
		p := problem{
			Kind: session.Teach, Words: text.Formal, Target: johnAndMary, Examples: "John loves Mary\nMary walks",
			Method: "basic", Panels: []string{"examples", "question"},
		}
		edit(&p)
		if review := Check(p); !strings.Contains(fmt.Sprint(review), want) || (len(review.Flaws) > 0) != strings.HasPrefix(want, "{") {
			t.Errorf("got %v, want %s", review, want)
		}
	}
}

// Whatever the reading of words, a problem that passes has sentences that a student can type.
func TestCheckOfWords(t *testing.T) {
	for _, c := range []struct {
		mode          text.Mode
		target, typed string
	}{
		{text.Characters, "S -> 'id' | 'id' '+' S", "id+id"},
		{text.Natural, "S -> 'John' 'walks' '.'", "John walks."},
		{text.Natural, "S -> 'f(x)' 'grows'", "f(x) grows"},
	} {
		review := Check(session.Problem{Kind: session.Guess, Words: c.mode, Target: c.target})
		if got, _ := mustRead(t, c.target, c.mode).Ask(c.typed); len(review.Flaws) == 0 && !got.Accepted {
			t.Errorf("%s passes, and %s is not in it", c.target, c.typed)
		}
	}
}

func readySheet(t testing.TB, name string) *session.Exercise {
	data, err := os.ReadFile("sheets/" + name + ".json")
	var sheet session.Exercise
	if err == nil {
		err = json.Unmarshal(data, &sheet)
	}
	if err != nil || sheet.Validate() != nil {
		t.Fatal(err, sheet.Validate())
	}
	return &sheet
}

// solutions answer the ready sheets in other words than their targets. A Teach problem's are its examples.
var solutions = map[string][]string{
	"linguistics": {
		"Kim _ the dog.",
		"The dog barks.\nThe dogs bark.\nThe cat sleeps.\nThe cats sleep.",
		"S -> NP sleeps\nNP -> the N | NP on NP\nN -> old N | cat | mat",
		"V -> Su T O St\nSu -> a | ni | tu\nT -> li | na | ta\nO -> ku | m | ε\nSt -> ona | penda | saidia",
	},
	"formal-languages": {
		"_bb",
		"S -> a | b | a T a | b T b\nT -> S | ε",
		"()\n(())\n()()",
		"S -> a T b | a T b b\nT -> S | ε",
	},
}

// solve fills in a sheet from the solutions.
func solve(t testing.TB, name string) *session.Exercise {
	sheet := readySheet(t, name)
	for i, solution := range solutions[name] {
		if p := &sheet.Problems[i]; p.Kind == session.Teach {
			p.Work = taught(t, p.Method, p.Words, solution, p.Target)
		} else {
			p.Answer = solution
		}
	}
	return sheet
}

func TestReadySheetsPassTheCheckAndCanBeSolved(t *testing.T) {
	for name := range solutions {
		for _, p := range solve(t, name).Problems {
			if review := Check(p); len(review.Flaws) > 0 {
				t.Errorf("%s: %v", p.Title, review.Flaws)
			}
			if v := Feedback(p); !v.Right {
				t.Errorf("%s: %+v", p.Title, v)
			}
		}
	}
}
