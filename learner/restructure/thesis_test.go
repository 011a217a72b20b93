package restructure

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

var (
	unfoldOnly   = Options{Unfold: true}
	foldOnly     = Options{Fold: true}
	unfoldFold   = Options{Unfold: true, Fold: true}
	preserving   = Options{Hierarchy: true}
	generalising = Options{Hierarchy: true, Generalise: true}
	allSteps     = Options{Hierarchy: true, Unfold: true, Fold: true}
	everything   = Options{Hierarchy: true, Generalise: true, Unfold: true, Fold: true}
)

// A run is a method that has learned from a sample, with the target as its oracle.
type run struct {
	*method.Result
	target    *grammar.Grammar
	questions int
}

// The method "trusting" is the thesis's own graph.
func start(name string, sample method.Sample) (method.Learner, error) {
	switch name {
	case "basic":
		return emile.NewBasic(sample)
	case "pruned":
		return emile.NewPruned(sample)
	case "guided":
		return guided.New(sample), nil
	}
	return emile.NewGraph(sample, name == "trusting")
}

// learn stops after at most so many questions.
func learn(t testkit.Failer, name string, target *grammar.Grammar, examples string, most int) run {
	t.Helper()
	sample := method.Sample{Words: &words.Vocabulary{}}
	sample.Examples = testkit.Sentences(sample.Words, examples)
	learner, err := start(name, sample)
	if err != nil {
		t.Fatalf("%v", err)
	}
	r, teacher := run{target: target}, oracle.NewGrammar(target, sample.Words)
	for q, ok := learner.Next(); ok && r.questions < most; q, ok = learner.Next() {
		answer, err := teacher.Ask(q.Sentence)
		if err != nil {
			t.Fatalf("%v", err)
		}
		learner.Tell(q.Sentence, answer)
		r.questions++
	}
	r.Result = learner.Result()
	return r
}

var runs = map[string]run{}

// experiment is the finished run on Experiment "1" or "2", or on a sample of Experiment 3 such as "40-1".
func experiment(t testing.TB, sample, name string) run {
	t.Helper()
	if r, known := runs[sample+name]; known {
		return r
	}
	target, examples := "john-extended/target.cfg", "thesis/"+sample+".txt"
	if folder, tiny := map[string]string{"1": "tiny/john-loves-mary/", "2": "tiny/abc/"}[sample]; tiny {
		target, examples = folder+"target.cfg", folder+"sample-1.txt"
	}
	runs[sample+name] = learn(t, name, testkit.Grammar(t, testkit.File(t, target)), testkit.File(t, examples), math.MaxInt)
	return runs[sample+name]
}

func (r run) after(o Options) *grammar.Grammar {
	g, _ := Apply(r.Result, o)
	return g
}

// TestThesisTable prints our figures for the first table of docs/thesis.md.
func TestThesisTable(t *testing.T) {
	table := "\n| sample | method | questions | types | rules | U | S | U+S | H | generalising H | HUS | generalising HUS | missing | extra | ambiguity | after U | after U+S |"
	for _, sample := range []string{"1", "2", "40-1"} {
		for _, name := range []string{"basic", "pruned", "trusting", "graph"} {
			r := experiment(t, sample, name)
			table += fmt.Sprintf("\n| %s | %s | %d | %d |", sample, name, r.questions, len(r.Types))
			for _, o := range []Options{{}, unfoldOnly, foldOnly, unfoldFold, preserving, generalising, allSteps, everything} {
				table += fmt.Sprintf(" %d |", len(r.after(o).Rules))
			}
			reference := language.NewReference(r.target)
			c := reference.Compare(r.Grammar)
			table += fmt.Sprintf(" %d | %d | %.1f | %.1f | %.1f |", c.Missing, c.Extra, c.Ambiguity(),
				reference.Compare(r.after(unfoldOnly)).Ambiguity(), reference.Compare(r.after(unfoldFold)).Ambiguity())
			if c.Extra > 0 {
				t.Errorf("%s on %s accepts %v", name, sample, c.ShortestExtra)
			}
		}
	}
	b := experiment(t, "40-1", "basic").target
	c := language.Compare(b, b)
	t.Logf("%s\nAppendix B: %.0f trees, %d sentences, up to %d words", table, c.Trees, c.Target, c.Length)
}

// TestThesisTotals prints the second table of docs/thesis.md.
func TestThesisTotals(t *testing.T) {
	for _, name := range []string{"basic", "pruned", "trusting", "graph"} {
		questions, overgenerating := 0, 0
		for _, sample := range strings.Fields("20-1 20-2 20-3 30-1 30-2 30-3 40-1 40-2 40-3") {
			r := experiment(t, sample, name)
			questions += r.questions
			overgenerating += min(1, language.Compare(r.Grammar, r.target).Extra)
		}
		t.Logf("%s: %d questions, %d of 9 grammars overgenerate", name, questions, overgenerating)
		if name != "trusting" && overgenerating > 0 {
			t.Errorf("%s overgenerates", name)
		}
	}
}

func TestRuleCounts(t *testing.T) {
	for _, c := range []struct {
		sample, method string
		options        Options
		rules          int
	}{
		{"1", "basic", unfoldOnly, 9},
		{"1", "basic", foldOnly, 11},
		{"1", "basic", unfoldFold, 9},
		{"1", "basic", generalising, 12},
		{"1", "basic", everything, 9},
		{"2", "basic", unfoldOnly, 16},
		{"2", "basic", foldOnly, 22},
		{"2", "basic", unfoldFold, 14},
		{"2", "basic", preserving, 23},
		{"2", "basic", generalising, 22},
		{"2", "trusting", unfoldFold, 14},
		{"2", "graph", unfoldFold, 14},
	} {
		if got := len(experiment(t, c.sample, c.method).after(c.options).Rules); got != c.rules {
			t.Errorf("Experiment %s, %s, %+v: %d rules, want %d", c.sample, c.method, c.options, got, c.rules)
		}
	}
}

// expected.tsv comes from an independent implementation. Counts after folding depend on how ties are broken.
func TestSamplesOfExperiment3(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(testkit.File(t, "thesis/expected.tsv")), "\n")
	header := strings.Fields(lines[0])
	for _, line := range lines[1:] {
		row, want := strings.Fields(line), map[string]float64{}
		for i := 2; i < len(row); i++ {
			want[header[i]], _ = strconv.ParseFloat(row[i], 64)
		}
		if row[1] == "graph" { // its grammar depends on how contradictions are settled
			continue
		}
		t.Run(row[0]+"/"+row[1], func(t *testing.T) {
			r := experiment(t, row[0], row[1])
			check := func(column string, got int, tolerance float64) {
				if math.Abs(float64(got)-want[column]) > tolerance*want[column] {
					t.Errorf("%s = %d, want %.0f", column, got, want[column])
				}
			}
			check("rules", len(r.Grammar.Rules), 0)
			check("rules_U", len(r.after(unfoldOnly).Rules), 0)
			check("rules_S", len(r.after(foldOnly).Rules), 0.02)
			check("rules_US", len(r.after(unfoldFold).Rules), 0.02)
			c := language.Compare(r.Grammar, r.target)
			check("sentences", c.Learned, 0)
			check("trees", int(c.Trees), 0)
			check("missing", c.Missing, 0)
			check("extra", c.Extra, 0)
			if same := language.Compare(r.after(allSteps), r.Grammar); !c.Complete || !same.Complete || same.F1() != 1 {
				t.Errorf("against the target %+v, and restructured %+v", c, same)
			}
		})
	}
}

func BenchmarkApply(b *testing.B) {
	for _, name := range []string{"basic", "pruned"} {
		r := experiment(b, "40-1", name)
		for i, o := range []Options{preserving, unfoldOnly, foldOnly, allSteps} {
			b.Run(name+"/"+[]string{"hierarchy", "unfold", "fold", "all"}[i], func(b *testing.B) {
				for b.Loop() {
					Apply(r.Result, o)
				}
			})
		}
	}
}

func BenchmarkCompareLearned(b *testing.B) {
	r := experiment(b, "40-1", "basic")
	reference := language.NewReference(r.target)
	for b.Loop() {
		reference.Compare(r.Grammar)
	}
}
