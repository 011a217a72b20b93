package parser_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// learned returns the 1,474 rules that the basic method learns from sample 40-1, and 100 sentences that they derive.
func learned(b *testing.B) (*grammar.Grammar, []words.Phrase) {
	sample := method.Sample{Words: &words.Vocabulary{}}
	sample.Examples = testkit.Sentences(sample.Words, testkit.File(b, "thesis/40-1.txt"))
	teacher := oracle.NewGrammar(testkit.Grammar(b, testkit.File(b, "john-extended/target.cfg")), sample.Words)
	learner, err := emile.NewBasic(sample)
	if err != nil {
		b.Fatal(err)
	}
	for q, waiting := learner.Next(); waiting; q, waiting = learner.Next() {
		answer, _ := teacher.Ask(q.Sentence)
		learner.Tell(q.Sentence, answer)
	}
	g := learner.Result().Grammar
	var lines string
	for _, name := range []string{"40-1", "40-2", "40-3", "30-1"} {
		lines += testkit.File(b, "thesis/"+name+".txt")
	}
	p := parser.New(g)
	return g, slices.DeleteFunc(testkit.Sentences(g.Words, lines), func(s words.Phrase) bool { return !p.Accepts(s) })[:100]
}

func countAll(p *parser.Parser, sentences []words.Phrase) {
	for _, sentence := range sentences {
		p.Parse(sentence).Count()
	}
}

func BenchmarkLearnedGrammar(b *testing.B) {
	g, sentences := learned(b)
	b.Run("count", func(b *testing.B) {
		for b.Loop() {
			countAll(parser.New(g), sentences)
		}
	})
	b.Run("fit", func(b *testing.B) {
		for b.Loop() {
			parser.Fit(g, sentences)
		}
	})
	b.Run("rank", func(b *testing.B) {
		p := parser.New(parser.Fit(g, sentences))
		for b.Loop() {
			for _, sentence := range sentences {
				p.Parse(sentence).Ranked(10)
			}
		}
	})
	// NLTK is timed by its own clock, without starting Python or loading the grammar.
	b.Run("nltk-recognise", func(b *testing.B) {
		const script = `
import sys, time, nltk
text, *sentences = sys.stdin.read().split('\f')
parser = nltk.ChartParser(nltk.CFG.fromstring(text))
began = time.perf_counter_ns()
for sentence in sentences:
    parser.chart_parse(sentence.split())
print(time.perf_counter_ns() - began)
`
		input, nanoseconds := g.String(), 0.0
		for _, sentence := range sentences {
			input += "\f" + g.Words.Text(sentence)
		}
		for b.Loop() {
			if _, err := fmt.Sscan(testkit.NLTK(b, script, input), &nanoseconds); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(nanoseconds, "ns/op")
	})
}

// generated returns a grammar of many dialects, each with 300 rules and words of its own,
// and 100 sentences of the first dialect. All but 300 rules are of no use to them.
func generated(rules int) (source, sentences string) {
	const names, rulesEach, vocabulary = 30, 10, 40
	var grammarText, sentenceText strings.Builder
	for d := range rules / (names * rulesEach) {
		random := rand.New(rand.NewPCG(uint64(d), 0))
		fmt.Fprintf(&grammarText, "S -> D%dN0\n", d)
		for n := range names {
			fmt.Fprintf(&grammarText, "D%dN%d -> 'd%[1]dw%[2]d'", d, n)
			for range rulesEach - 1 {
				fmt.Fprintf(&grammarText, " | D%dN%d 'd%[1]dw%[3]d' D%[1]dN%[4]d", d, random.IntN(names), random.IntN(vocabulary), random.IntN(names))
			}
			grammarText.WriteByte('\n')
		}
		if d == 0 {
			g, _ := grammar.Read(grammarText.String())
			for range 100 {
				fmt.Fprintln(&sentenceText, derive(g, grammar.Start, 4, random))
			}
		}
	}
	return grammarText.String(), sentenceText.String()
}

// derive draws a phrase. At depth 0 it takes a nonterminal's first rule, which is one word.
func derive(g *grammar.Grammar, s grammar.Symbol, depth int, random *rand.Rand) (phrase string) {
	if s.IsWord() {
		return g.Name(s) + " "
	}
	rules := g.ByLeft()[s]
	if depth == 0 {
		rules = rules[:1]
	}
	for _, child := range g.Rules[rules[random.IntN(len(rules))]].Right {
		phrase += derive(g, child, depth-1, random)
	}
	return phrase
}

func BenchmarkGeneratedGrammar(b *testing.B) {
	for _, rules := range []int{300, 3_000, 30_000} {
		source, lines := generated(rules)
		b.Run(fmt.Sprint("load/rules=", rules), func(b *testing.B) {
			for b.Loop() {
				parser.New(testkit.Grammar(b, source))
			}
		})
		b.Run(fmt.Sprint("count/rules=", rules), func(b *testing.B) {
			g := testkit.Grammar(b, source)
			p, sentences := parser.New(g), testkit.Sentences(g.Words, lines)
			for b.Loop() {
				countAll(p, sentences)
			}
		})
	}
}

func BenchmarkLongSentence(b *testing.B) {
	for _, test := range []struct{ name, grammar string }{
		{"left", "S -> S a | a"}, {"right", "S -> a S | a"}, {"ambiguous", "S -> S S | a"},
	} {
		for _, length := range []int{30, 300} {
			b.Run(fmt.Sprint(test.name, "/words=", length), func(b *testing.B) {
				g, sentence, _ := parse(b, test.grammar, strings.Repeat("a ", length))
				p := parser.New(g)
				for b.Loop() {
					p.Parse(sentence).Tree(new(big.Int))
				}
			})
		}
	}
}
