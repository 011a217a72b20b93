package emile

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

var methods = []string{"basic", "pruned", "graph", "trusting"}

var (
	experiment1 = []string{"John loves Mary", "Mary walks"}
	experiment2 = []string{"a b c", "a b a b c"}
)

const (
	target1 = "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'"
	target2 = "S -> A 'c'\nA -> 'a' 'b' | A 'a' 'b'"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readLines(t testing.TB, name string) []string {
	return strings.Split(strings.TrimSpace(testkit.File(t, name)), "\n")
}

// target3 is the grammar of Experiment 3.
func target3(t testing.TB) string { return testkit.File(t, "john-extended/target.cfg") }

func sampleOf(examples []string) method.Sample {
	sample := method.Sample{Words: &words.Vocabulary{}}
	for _, example := range examples {
		sample.Examples = append(sample.Examples, sample.Words.AddAll(strings.Fields(example)))
	}
	return sample
}

func newLearner(name string, sample method.Sample) (*Learner, error) {
	switch name {
	case "basic":
		return NewBasic(sample)
	case "pruned":
		return NewPruned(sample)
	}
	return NewGraph(sample, name == "trusting")
}

// A lesson is a learner with its oracle, and the questions asked so far.
type lesson struct {
	*Learner
	oracle   oracle.Oracle
	asked    []string
	accepted int
}

func newLesson(name string, examples []string, target string) *lesson {
	sample := sampleOf(examples)
	return &lesson{Learner: must(newLearner(name, sample)), oracle: oracle.NewGrammar(must(grammar.Read(target)), sample.Words)}
}

func (l *lesson) phrase(text string) words.Phrase { return l.sample.Words.AddAll(strings.Fields(text)) }

// step answers one question, if any is left.
func (l *lesson) step() bool {
	q, ok := l.Next()
	if ok {
		answer := must(l.oracle.Ask(q.Sentence))
		if l.asked = append(l.asked, l.sample.Words.Text(q.Sentence)); answer == oracle.Yes {
			l.accepted++
		}
		l.Tell(q.Sentence, answer)
	}
	return ok
}

func (l *lesson) finish() *lesson {
	for l.step() {
		continue
	}
	return l
}

func (l *lesson) rules() (rules []string) {
	g := l.Result().Grammar
	for _, r := range g.Rules {
		rules = append(rules, g.RuleText(r))
	}
	slices.Sort(rules)
	return rules
}

func (l *lesson) startRules() int {
	return len(slices.DeleteFunc(l.rules(), func(rule string) bool { return !strings.HasPrefix(rule, "S ") }))
}

// types writes each type as its members, with a question mark if it is provisional.
func (l *lesson) types() string {
	var types []string
	for _, t := range l.Result().Types {
		var members []string
		for _, m := range t.Members {
			members = append(members, l.sample.Words.Text(m))
		}
		if types = append(types, strings.Join(members, ", ")); t.Provisional {
			types[len(types)-1] += "?"
		}
	}
	return strings.Join(types, " | ")
}

// picture draws the matrix with one character a cell, in the order of the states' numbers.
func (l *lesson) picture() string {
	var out strings.Builder
	m := l.Matrix()
	for row, r := range m.Rows() {
		out.WriteByte('\n')
		for column := range m.Columns() {
			out.WriteByte(".SYNyn+-?#"[m.Cell(row, column)])
		}
		if fmt.Fprintf(&out, " %s", l.sample.Words.ContextText(r.Context)); r.Dropped {
			out.WriteString(" (left)")
		}
	}
	return out.String()
}

// spaced turns "ab, c" into the sentences "a b" and "c".
func spaced(list string) (sentences []string) {
	for letters := range strings.SplitSeq(list, ", ") {
		sentences = append(sentences, strings.Join(strings.Split(letters, ""), " "))
	}
	return sentences
}

// listing is a grammar for exactly some sentences.
func listing(sentences []string) string {
	quoted := strings.ReplaceAll(strings.Join(sentences, "|"), " ", "' '")
	return "S -> '" + strings.ReplaceAll(quoted, "|", "' | '") + "'"
}

// randomLanguage returns a small grammar over a, b and c, half the time a recursive one, and a sample.
func randomLanguage(seed uint64) (examples []string, target string) {
	r := rand.New(rand.NewPCG(seed, 1))
	letters := 1 + r.IntN(3)
	phrase := func(longest int) string {
		p := make([]string, 1+r.IntN(longest))
		for i := range p {
			p[i] = string(rune('a' + r.IntN(letters)))
		}
		return join(p...)
	}
	for range 1 + r.IntN(3) {
		if example := phrase(5); !slices.Contains(examples, example) {
			examples = append(examples, example)
		}
	}
	sentences := slices.Clone(examples)
	for range r.IntN(12) {
		sentences = append(sentences, phrase(4))
	}
	if r.IntN(2) == 0 {
		sentences = append(sentences, phrase(2)+" S", "S "+phrase(2))
	}
	return examples, strings.ReplaceAll(listing(sentences), "'S'", "S")
}

func check[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// seeds is the number of random cases to try.
func seeds(n uint64) uint64 {
	if testing.Short() {
		return n / 5
	}
	return n
}
