package view

import (
	"slices"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/session"
)

func TestTheGraphExplainsAnInference(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`update {` + settingsOf("graph", twoExamples, twoRules) + `}`},
		{`graph {"rows":12,"selection":{"type":-1}}`, `"total":6,"hidden":0`, `"lit":1`, `"equations":[]`},
		{`inferred 0`, `{"rows":[],"next":0}`},
		{`update {"add":[{"target":-1}]}`},
		{`inferred 0`, `"words":["loves","John"]`, `"answer":"no"`},
		{
			`graph {"rows":12,"equations":9,"selection":{"type":-1,"sentence":"loves John"}}`,
			`"equations":[["Mary","John"],["loves John","walks"]]`, `"witness":"walks"`,
			`"words":["loves"],"lit":2`, `"words":["walks"],"lit":4`,
		},
		{`graph {"rows":12,"selection":{"type":1}}`, `"words":["John","Mary"],"lit":8`},
		{`graph {"rows":12,"apart":true,"selection":{"type":-1}}`, `{"path":"Mary","answer":"no","sentence":"Mary","merged":1`},
		{`graph {"rows":-5,"equations":-1,"open":["?"],"selection":{"type":99,"sentence":"?"}}`, `{"path":"?","merged":0,"lit":2}`},
		{`inferred -7`, `"words":["loves","John"]`},
		{`graphDot {}`, `shape=doublecircle`, `label=\"walks\"`},
	})
}

func TestRestructuringGivesReasonsInTheUsersNames(t *testing.T) {
	const settings = `"settings":{"format":1,"words":"formal","method":"graph","examples":"a b c\na b a b c",` +
		`"target":"S -> 'a' 'b' 'c' | 'a' 'b' S","restructure":["unfold","fold"],"names":{"a":"First"}}`
	converse(t, NewPage(), [][]string{
		{`update {` + settings + `,"add":[{"target":-1}]}`},
		{`restructuring 0`, `"before":19,"after":14`, `"reason":"it follows from other rules"`, `"step":"fold"`, `"text":"First"`},
		{`restructuring 99`, `"page":0,"pages":1`},
		{`restructuring -1`, `"page":0,"pages":1`},
		{`lattice 0`, `"text":"First"`, `"centre":0`},
		{`latticeDot {}`, `First\\na`},
	})
}

func TestALargeLatticeShowsANeighbourhood(t *testing.T) {
	p := answeredByTarget(t, "graph", testkit.File(t, "thesis/20-1.txt"), testkit.File(t, "john-extended/target.cfg"), session.ToTheEnd)
	types, inclusions := p.learned().Result.Types, 0
	for centre := range len(types) + 2 {
		v := replyTo[Lattice](t, p, "lattice", centre)
		centred := slices.ContainsFunc(v.Types, func(t LatticeType) bool { return t.Symbol.Type == v.Centre })
		if !centred || len(v.Types) > maxLatticeTypes || v.Centre != centre && centre >= 1 && centre <= len(types) {
			t.Fatalf("around %d: %d types around %d", centre, len(v.Types), v.Centre)
		}
		for _, i := range v.Inclusions {
			if inclusions++; v.Types[i[0]].Contexts >= v.Types[i[1]].Contexts {
				t.Errorf("%v is not narrower than %v", v.Types[i[0]], v.Types[i[1]])
			}
		}
	}
	if inclusions == 0 {
		t.Error("no inclusion is shown")
	}
}

func TestPagesHoldEveryChange(t *testing.T) {
	p := answeredByTarget(t, "graph", testkit.File(t, "thesis/20-1.txt"), testkit.File(t, "john-extended/target.cfg"), session.ToTheEnd)
	p.session.Restructure = []string{"hierarchy", "unfold", "fold"}
	v := replyTo[Restructuring](t, p, "restructuring", 0)
	rules := v.Before
	for page := range v.Pages {
		for _, c := range replyTo[Restructuring](t, p, "restructuring", page).Changes {
			if c.Before != nil {
				rules--
			}
			if c.After != nil {
				rules++
			}
		}
	}
	if v.Pages < 2 || rules != v.After {
		t.Errorf("%d pages lead from %d rules to %d, not %d", v.Pages, v.Before, rules, v.After)
	}
}
