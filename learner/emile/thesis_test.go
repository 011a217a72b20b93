package emile

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/parser"
)

func TestExplode(t *testing.T) {
	sample := sampleOf(experiment1)
	contexts, expressions := Explode(sample)
	var got []string
	for _, c := range contexts {
		got = append(got, sample.Words.ContextText(c))
	}
	for _, e := range expressions {
		got = append(got, sample.Words.Text(e))
	}
	check(t, "explosion", strings.Join(got, ", "),
		"_ loves Mary, _ Mary, _, John _ Mary, John _, John loves _, _ walks, Mary _, "+
			"John, John loves, John loves Mary, loves, loves Mary, Mary, Mary walks, walks")
}

func TestExperiments(t *testing.T) {
	trees1 := []string{"Mary walks", "John loves Mary"}
	trees2 := spaced("abc, ababc, abababc, ababababc")
	for _, c := range []struct {
		method   string
		examples []string
		target   string
		parsed   []string
		want     string
	}{
		{"basic", experiment1, target1, trees1, "8x8, 44 questions, 0 saved, 5 types, 12 rules, trees [2 5]"},
		{"pruned", experiment1, target1, nil, "8x8, 38 questions, 6 saved, 5 types, 11 rules, trees []"},
		{"trusting", experiment1, target1, nil, "8x8, 37 questions, 7 saved, 5 types, 11 rules, trees []"},
		{"graph", experiment1, target1, nil, "8x8, 37 questions, 7 saved, 5 types, 11 rules, trees []"},
		{"basic", experiment2, target2, trees2, "15x12, 99 questions, 0 saved, 7 types, 23 rules, trees [4 17 69 313]"},
		{"pruned", experiment2, target2, trees2, "15x12, 74 questions, 25 saved, 7 types, 19 rules, trees [4 14 52 228]"},
		{"trusting", experiment2, target2, trees2, "15x12, 73 questions, 26 saved, 7 types, 19 rules, trees [4 14 52 228]"},
		{"graph", experiment2, target2, trees2, "15x12, 73 questions, 26 saved, 7 types, 19 rules, trees [4 14 52 228]"},
	} {
		l := newLesson(c.method, c.examples, c.target).finish()
		m, result := l.Matrix(), l.Result()
		var trees []string
		for _, sentence := range c.parsed {
			trees = append(trees, parser.New(result.Grammar).Parse(l.phrase(sentence)).Count().String())
		}
		check(t, c.method, fmt.Sprintf("%dx%d, %d questions, %d saved, %d types, %d rules, trees %v", len(m.Rows()), len(m.Columns()),
			len(l.asked), l.Progress().Saved, len(result.Types), len(result.Grammar.Rules), trees), c.want)
		comparison := language.Compare(result.Grammar, testkit.Grammar(t, c.target))
		check(t, c.method+" missing and extra", comparison.Missing+comparison.Extra, 0)
	}
}

// The types are figure 7's blocks, and the rules those of section 3.2.5 under other names.
func TestExperiment1StepByStep(t *testing.T) {
	l := newLesson("basic", experiment1, target1)
	check(t, "questions foreseen", l.Progress().Remaining, 44)
	check(t, "types at the start", l.types(), "John? | loves? | Mary? | walks? | John loves? | loves Mary? | Mary walks, John loves Mary?")
	for range 20 {
		l.step()
	}
	check(t, "types after three columns", l.types(), "John, Mary | loves | walks, loves Mary? | John loves? | Mary walks, John loves Mary?")
	l.finish()
	check(t, "accepted", l.accepted, 3)
	check(t, "types", l.types(), "John, Mary | loves | walks, loves Mary | John loves | Mary walks, John loves Mary")
	check(t, "rules", strings.Join(l.rules(), "; "), "A -> 'John'; A -> 'Mary'; B -> 'loves'; C -> 'walks'; C -> B A; D -> A B; "+
		"E -> A B A; E -> A C; S -> A B A; S -> A C; S -> D A; S -> E")
	check(t, "matrix", l.picture(), `
SNYNNNNN _ loves Mary
NNNNSNNn _ Mary
NNNNnnSS _
NSNNNNNN John _ Mary
NNnyNSNn John _
YNSNNnNN John loves _
YNSNnNNn _ walks
NNnSNyNN Mary _`)
}

func TestExperiment1WithTheGraph(t *testing.T) {
	l := newLesson("graph", experiment1, target1).finish()
	check(t, "matrix", l.picture(), `
SNYNNNN# _ walks
NNNNyNn# _ John
NNNNn-y# _
NSNNNNN# John _ John
NNnyNyN# John _
YNSNNnN# John loves _
YNSNnNN# _ walks (left)
NNn##### John _ (left)`)
	var columns []string
	for _, c := range l.Matrix().Columns()[5:] {
		columns = append(columns, fmt.Sprint(l.sample.Words.Text(c.Original), " > ", l.sample.Words.Text(c.Expression), " ", c.Dropped, c.Type))
	}
	check(t, "columns", strings.Join(columns, "; "),
		"loves Mary > loves John false 2; Mary walks > John walks false 4; John loves Mary > John walks true -1")
}

// Experiment 3, against the figures of an independent implementation.
func TestExperiment3(t *testing.T) {
	source := target3(t)
	reference := language.NewReference(testkit.Grammar(t, source))
	for _, line := range readLines(t, "thesis/expected.tsv")[1:] {
		row := strings.Split(line, "\t")
		if testing.Short() && row[0] != "20-1" {
			continue
		}
		t.Run(row[0]+"/"+row[1], func(t *testing.T) {
			// The table's graph method is the trusting one.
			examples := readLines(t, "thesis/"+row[0]+".txt")
			l := newLesson(strings.Replace(row[1], "graph", "trusting", 1), examples, source).finish()
			questions := must(strconv.Atoi(row[4]))
			if row[1] == "graph" && row[15] != "0" {
				// A false equation was trusted. What follows depends on how contradictions are
				// handled, and here a contradicted state never answers again.
				check(t, "questions within 6%", max(len(l.asked)-questions, questions-len(l.asked)) < questions*6/100, true)
				return
			}
			m, result := l.Matrix(), l.Result()
			c := reference.Compare(result.Grammar)
			check(t, "figures", fmt.Sprint(len(m.Rows()), len(m.Columns()), len(l.asked), l.accepted, len(result.Types),
				len(result.Grammar.Rules), l.startRules(), c.Learned, c.Trees, c.Missing, c.Extra), join(append(row[2:9:9], row[12:]...)...))
			if row[1] == "pruned" {
				confirming := newLesson("graph", examples, source).finish()
				c = reference.Compare(confirming.Result().Grammar)
				check(t, "the graph method asks fewer", len(confirming.asked) < questions, true)
				check(t, "and has no extra sentence", c.Complete && c.Extra == 0, true)
			}
		})
	}
}

func TestTrustingTheGraphOvergenerates(t *testing.T) {
	source := target3(t)
	l := newLesson("trusting", readLines(t, "thesis/40-2.txt"), source).finish()
	check(t, "extra sentences", language.Compare(l.Result().Grammar, testkit.Grammar(t, source)).Extra, 720)
}

// Equal contexts in the sample do not prove an equation, so each method can overgenerate.
func TestCounterexamples(t *testing.T) {
	for _, c := range []struct{ method, sample, language, extra string }{
		{"basic", "bb", "b, bb, bbb", "bbbb, bbbbb, bbbbbb"},
		{"basic", "aaa, ba", "aaa, ba, ab, bab, bbab", ""},
		{"pruned", "aaa, ba", "aaa, ba, ab, bab, bbab", "aaab, baaa, aaaaa"},
		{"pruned", "bb, a", "a, b, ab, ba, bb", "aa"},
		{"pruned", "bbab", "bbab, babb, baba, bbba, aaba", ""},
		{"trusting", "bbab", "bbab, babb, baba, bbba, aaba", "abbb"},
		{"graph", "bbab", "bbab, babb, baba, bbba, aaba", ""},
	} {
		target := listing(spaced(c.language))
		l := newLesson(c.method, spaced(c.sample), target).finish()
		var extra []string
		for _, sentence := range language.Compare(l.Result().Grammar, testkit.Grammar(t, target)).ShortestExtra {
			if len(sentence) <= 6 {
				extra = append(extra, strings.Join(sentence, ""))
			}
		}
		check(t, c.method+" on "+c.sample, strings.Join(extra, ", "), c.extra)
	}
}

func TestAWrongEquationCanLeaveATypeWithoutContexts(t *testing.T) {
	l := newLesson("pruned", spaced("bb, a"), listing(spaced("a, b, ab, ba, bb"))).finish()
	check(t, "types", l.types(), "a, b | a a")
	check(t, "contexts of the second", len(l.Result().Types[1].Contexts), 0)
}
