package session

import (
	"fmt"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/text"
)

// BenchmarkRun learns the language of Experiment 3 from a usual sample, and from ten times as many examples.
func BenchmarkRun(b *testing.B) {
	target := testkit.File(b, "john-extended/target.cfg")
	for _, method := range registry.Names() {
		for _, n := range []int{30, 300} {
			s := &Session{Format: Format, Words: text.Formal, Method: method, Target: target, Steps: []Step{finish}}
			for _, sentence := range language.Teach(testkit.Grammar(b, target), 7, n) {
				s.Examples += strings.Join(sentence, " ") + "\n"
			}
			b.Run(fmt.Sprint(method, "/", n), func(b *testing.B) {
				var r *Run
				for b.Loop() {
					r = replay(b, s)
					r.Learned(s)
				}
				b.ReportMetric(float64(r.Answered), "questions")
			})
		}
	}
}
