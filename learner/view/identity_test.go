package view

import (
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/session"
)

func addSteps(t *testing.T, p *Page, steps ...session.Step) {
	t.Helper()
	if _, err := p.update(Update{Keep: len(p.session.Steps), Add: steps}); err != nil {
		t.Fatal(err)
	}
	p.run.Finish()
}

func shownTypes(t *testing.T, p *Page) []Type {
	t.Helper()
	return replyTo[Grammar](t, p, "grammar", grammarQuery{Types: 100}).Types
}

func rightSide(r Rule) string {
	return strings.Join(each(r.Right, func(s GrammarSymbol) string { return s.Text }), " ")
}

func TestAPinFollowsItsThingOrSaysThatItHasGone(t *testing.T) {
	p := answeredByTarget(t, "basic", "John loves Mary\nMary walks", "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'", session.ToTheEnd)
	rules, types := map[string]int{}, map[string]int{}
	for _, typ := range shownTypes(t, p) {
		for _, r := range typ.Rules {
			rules[rightSide(r)], types[rightSide(r)] = r.ID, typ.Symbol.Type
		}
	}
	explains := func(word string) bool {
		v := replyTo[Why](t, p, "why", Selection{Rule: new(rules[word]), Type: new(types[word])})
		if v.Rule == nil && (v.Type != nil || v.Expression != "") || v.Rule != nil && rightSide(*v.Rule) != word {
			t.Errorf("the rule for %s became %+v", word, v)
		}
		return v.Rule != nil
	}
	addSteps(t, p, session.Step{Sentence: "Mary loves Mary", Answer: "no"})
	if explains("Mary") || !explains("John") || !explains("walks") {
		t.Error("Mary has a type of its own now, and the other words keep theirs")
	}
	if v := replyTo[Why](t, p, "why", Selection{Type: new(types["walks"])}); v.Type == nil || !slices.Contains(v.Type.Members, "walks") {
		t.Errorf("the type of walks became %+v", v.Type)
	}
	addSteps(t, p, session.Step{Sentence: "Mary loves Mary", Answer: "yes"})
	if !explains("Mary") {
		t.Error("the rule is back, and its pin is not")
	}
}

func TestTypesThatShareAMemberAreToldApart(t *testing.T) {
	p := answeredByTarget(t, "guided", testkit.File(t, "john-extended/sample-1.txt"), testkit.File(t, "john-extended/target.cfg"), session.ToTheEnd)
	keys := map[string]bool{}
	for _, typ := range shownTypes(t, p)[1:] {
		v := replyTo[Why](t, p, "why", Selection{Type: &typ.Symbol.Type})
		if keys[typ.Key] || slices.Contains(v.Others, v.Expression) || v.CellCount == 0 {
			t.Errorf("%s, with the key %q: %q fits %d contexts, and is offered against %q", typ.Symbol.Text, typ.Key, v.Expression, v.CellCount, v.Others)
		}
		keys[typ.Key] = true
		for _, r := range typ.Rules {
			if v := replyTo[Why](t, p, "why", Selection{Rule: &r.ID}); strings.HasPrefix(v.Expression, "loves ") {
				if v.CellCount < 2 {
					t.Errorf("%q fits %d contexts", v.Expression, v.CellCount)
				}
			}
		}
	}
	if lattice := replyTo[Lattice](t, p, "lattice", 0); len(lattice.Inclusions) == 0 && slices.ContainsFunc(p.learned().Grammar.Rules, isUnit) {
		t.Errorf("no arrows for\n%s", p.learned().Grammar)
	}
}

func isUnit(r grammar.Rule) bool {
	return r.Left != grammar.Start && len(r.Right) == 1 && r.Right[0] > grammar.Start
}
