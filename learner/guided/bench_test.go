package guided_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/oracle"
)

func BenchmarkJohnExtended(b *testing.B) {
	for b.Loop() {
		teachCase(b, "john-extended").finish().Result()
	}
}

func Benchmark500Examples(b *testing.B) {
	target := testkit.File(b, "john-extended/target.cfg")
	var lines []string
	for _, sentence := range language.Generate(testkit.Grammar(b, target), 1, 800, nil) {
		if len(sentence) <= 14 && len(lines) < 500 {
			lines = append(lines, strings.Join(sentence, " "))
		}
	}
	for b.Loop() {
		teach(b, target, strings.Join(lines, "\n")).finish().Result()
	}
}

// BenchmarkClick times an answer with all that the page then asks for.
func BenchmarkClick(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		r := teachCase(b, "john-extended")
		for began := time.Now(); r.step(); began = time.Now() {
			r.Clone()
			m := r.Matrix()
			for column, c := range m.Columns() {
				if c.Type >= 0 {
					m.Fitting(column)
				}
			}
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
}

// BenchmarkNoLanguage times runs that can only end at a limit, and their longest step.
func BenchmarkNoLanguage(b *testing.B) {
	for _, c := range []struct{ name, examples string }{
		{"2-words", noise(1, 5000, 60, 2)},
		{"30-words", noise(1, 5000, 14, 30)},
		{"5000-words", noise(1, 5000, 14, 5000)},
	} {
		for name, answers := range map[string][]oracle.Answer{"no": {oracle.No}, "yes": {oracle.Yes}, "random": {oracle.Yes, oracle.No}} {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				var longest time.Duration
				var r *run
				for b.Loop() {
					r = start(b, c.examples)
					r.answer = liar(answers...)
					for more := true; more; {
						began := time.Now()
						more = r.step()
						r.Result()
						longest = max(longest, time.Since(began))
					}
				}
				b.ReportMetric(longest.Seconds()*1000, "longest-ms")
				b.ReportMetric(float64(r.asked), "questions")
			})
		}
	}
}
