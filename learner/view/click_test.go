package view

import (
	"fmt"
	"strconv"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
)

// BenchmarkViewsOfAnAnswer times a view over the first answers of Experiment 3.
func BenchmarkViewsOfAnAnswer(b *testing.B) {
	const answers = 60
	settings := fmt.Sprintf(`"settings":{"format":2,"words":"formal","method":"guided","examples":%s,"target":%s}`,
		strconv.Quote(testkit.File(b, "thesis/40-1.txt")), strconv.Quote(testkit.File(b, "john-extended/target.cfg")))
	for kind, query := range map[string]string{
		"story": `false`, "learned": `{}`,
		"matrix": `{"look":{"room":{"rows":19,"columns":24}},"rows":{"count":99},"columns":{"count":99}}`,
	} {
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				p := NewPage()
				for n := 1; n <= answers; n++ {
					b.StopTimer()
					p.Call("update", fmt.Appendf(nil, `{%s,"add":[{"target":%d}]}`, settings, n), nil)
					p.run.Finish()
					p.Call("grammar", []byte(`{}`), nil)
					b.StartTimer()
					p.Call(kind, []byte(query), nil)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*answers), "ms/answer")
		})
	}
}
