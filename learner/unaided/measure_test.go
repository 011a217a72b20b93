package unaided

import (
	"flag"
	"math"
	"os"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

var tagged = flag.String("tagged", "", "score the classes of `NAME`.txt against NAME.tags, which has a tag for each word")

// TestVMeasure scores the word classes of the reader against its grammar's, or those of a tagged text.
func TestVMeasure(t *testing.T) {
	var l *Learner
	var tokens words.Phrase
	var tags []string
	if *tagged == "" {
		l = reader(t)
		target, tagOf := testkit.Grammar(t, testkit.File(t, "reader/grammar.cfg")), map[string]string{}
		for _, rule := range target.Rules {
			if len(rule.Right) == 1 {
				tagOf[target.Name(rule.Right[0])] = target.Name(rule.Left)
			}
		}
		for _, example := range l.sample.Examples {
			for _, w := range example {
				tokens, tags = append(tokens, w), append(tags, tagOf[l.sample.Words.Name(w)])
			}
		}
	} else {
		read := func(ending string) string {
			data, err := os.ReadFile(*tagged + ending)
			if err != nil {
				t.Fatal(err)
			}
			return string(data)
		}
		l = New(sampleOf(t, read(".txt"), text.Formal), level(UsualLevel))
		tokens, tags = l.sample.Words.FindAll(strings.Fields(read(".txt"))), strings.Fields(read(".tags"))
	}
	if len(tokens) != len(tags) {
		t.Fatalf("%d words have %d tags", len(tokens), len(tags))
	}
	classOf := map[words.Word]grammar.Symbol{}
	for i, k := range l.reading().types {
		for _, w := range k.words {
			classOf[w] = grammar.Symbol(i + 1)
		}
	}
	entropy := func(of func(i int) any) (h float64) {
		counts, n := map[any]float64{}, float64(len(tokens))
		for i := range tokens {
			counts[of(i)]++
		}
		for _, count := range counts {
			h -= count / n * math.Log(count/n)
		}
		return h
	}
	both := entropy(func(i int) any { return [2]any{classOf[tokens[i]], tags[i]} })
	v := 2 - 2*both/(entropy(func(i int) any { return classOf[tokens[i]] })+entropy(func(i int) any { return tags[i] }))
	if t.Logf("V-measure %.3f", v); *tagged == "" && v < 0.8 {
		t.Error("the reader's classes have become worse")
	}
}
