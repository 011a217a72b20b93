//go:build !js

package parser_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// Each job is a CFG, a PCFG and sentences. Each sentence gets a line: the probability of
// its likeliest tree, and all its trees.
const parseScript = `
import sys, nltk
def brackets(t):
    return t if isinstance(t, str) else '(' + ' '.join([t.label()] + [brackets(c) for c in t]) + ')'
for job in sys.stdin.read().split('\f'):
    cfg, pcfg, sentences = job.split('\v')
    chart = nltk.ChartParser(nltk.CFG.fromstring(cfg))
    viterbi = nltk.ViterbiParser(nltk.PCFG.fromstring(pcfg))
    for sentence in sentences.splitlines():
        trees = sorted(brackets(t) for t in chart.parse(sentence.split()))
        print(next(viterbi.parse(sentence.split())).prob() if trees else 0, *trees, sep='\t')
`

func TestAgainstNLTK(t *testing.T) {
	type question struct {
		g        *grammar.Grammar
		sentence words.Phrase
	}
	var jobs []string
	var questions []question
	for _, c := range testkit.Cases(t) {
		g := testkit.Grammar(t, c.Target)
		if slices.Contains(g.Nullable(), true) {
			continue // NLTK's Viterbi parser knows no empty rules
		}
		sample := testkit.Sentences(g.Words, c.Samples[0])
		g = parser.Fit(g, sample)
		job := c.Target + "\v" + g.String() + "\v"
		for _, sentence := range sample {
			swapped := slices.Clone(sentence)
			slices.Reverse(swapped[len(swapped)/2:])
			for _, s := range []words.Phrase{sentence, swapped} {
				job, questions = job+g.Words.Text(s)+"\n", append(questions, question{g, s})
			}
		}
		jobs = append(jobs, job)
	}
	lines := slices.Collect(strings.Lines(testkit.NLTK(t, parseScript, strings.Join(jobs, "\f"))))
	if len(lines) != len(questions) {
		t.Fatalf("NLTK gave %d lines for %d sentences", len(lines), len(questions))
	}
	for i, q := range questions {
		want := strings.Split(strings.TrimSpace(lines[i]), "\t")
		f := parser.New(q.g).Parse(q.sentence)
		var trees []string
		for k := range f.Count().N.Int64() {
			trees = append(trees, brackets(q.g, f.Tree(big.NewInt(k))))
		}
		if slices.Sort(trees); !slices.Equal(trees, want[1:]) {
			t.Errorf("%q: got %q, NLTK has %q", q.g.Words.Text(q.sentence), trees, want[1:])
		}
		var best float64
		if _, err := fmt.Sscan(want[0], &best); err != nil {
			t.Fatal(err)
		}
		if got := f.Ranked(1); len(got) > 0 && math.Abs(got[0].Probability/best-1) > 1e-3 {
			t.Errorf("%q: the best tree has %g, NLTK's has %g", q.g.Words.Text(q.sentence), got[0].Probability, best)
		}
	}
}
