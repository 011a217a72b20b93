package emile

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/oracle"
)

// taught draws examples of up to 14 words from the language of Experiment 3.
func taught(t testing.TB, n int) (examples []string) {
	for _, sentence := range language.Teach(testkit.Grammar(t, target3(t)), 1, n) {
		examples = append(examples, strings.Join(sentence, " "))
	}
	return examples
}

// drive answers up to limit questions, and counts them.
func drive(l *lesson, limit int) (questions int) {
	for q, ok := l.Next(); ok && questions < limit; q, ok = l.Next() {
		l.Tell(q.Sentence, must(l.oracle.Ask(q.Sentence)))
		questions++
	}
	return questions
}

const everything = 1 << 30

// benchmarkRun times a run from the examples to the grammar, the oracle included.
func benchmarkRun(b *testing.B, name string, examples []string) {
	target := target3(b)
	var l *lesson
	questions := 0
	b.ReportAllocs()
	for b.Loop() {
		l = newLesson(name, examples, target)
		questions = drive(l, everything)
		l.Result()
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-live")
	b.ReportMetric(float64(len(l.Matrix().Rows())*len(l.Matrix().Columns())), "cells")
	b.ReportMetric(float64(questions), "questions")
}

func BenchmarkSample40(b *testing.B) {
	examples := readLines(b, "thesis/40-1.txt")
	b.Run("plain", func(b *testing.B) {
		target := target3(b)
		for b.Loop() {
			plainBasic(examples, parsing(target)).rules()
		}
	})
	for _, name := range methods[:3] {
		b.Run(name, func(b *testing.B) { benchmarkRun(b, name, examples) })
	}
}

// For the basic method, 250 examples make over 10 million cells.
func BenchmarkExamples(b *testing.B) {
	b.Run("basic/250", func(b *testing.B) { benchmarkRun(b, "basic", taught(b, 250)) })
	all := taught(b, 7470)
	for _, name := range methods[1:3] {
		for _, n := range []int{50, 500} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) { benchmarkRun(b, name, taught(b, n)) })
		}
		// The teacher comes to the most complex sentences last.
		b.Run(name+"/500-long", func(b *testing.B) { benchmarkRun(b, name, all[len(all)-500:]) })
	}
}

// BenchmarkClick times the dearest kind of answer, a yes that changes the result.
func BenchmarkClick(b *testing.B) {
	examples, target := readLines(b, "thesis/40-1.txt"), target3(b)
	for _, name := range methods[:3] {
		for _, answers := range []int{0, 5000, 40_000} {
			b.Run(fmt.Sprint(name, "/after-", answers), func(b *testing.B) {
				var l *lesson
				for i := 0; b.Loop(); i++ {
					if i%50 == 0 {
						b.StopTimer()
						l = newLesson(name, examples, target)
						drive(l, answers)
						l.Result()
						l.Progress()
						b.StartTimer()
					}
					q, _ := l.Next()
					l.Tell(q.Sentence, oracle.Yes)
					l.Result()
					l.Progress()
				}
			})
		}
	}
}

// BenchmarkStart times what comes before the first question is shown.
func BenchmarkStart(b *testing.B) {
	atTwoSizes(b, func(b *testing.B, name string, examples []string) {
		for b.Loop() {
			l := must(newLearner(name, sampleOf(examples)))
			l.Result()
			l.Progress()
		}
	})
}

// BenchmarkUndo times a replay of 5,000 answers, up to what the page shows.
func BenchmarkUndo(b *testing.B) {
	atTwoSizes(b, func(b *testing.B, name string, examples []string) {
		l := newLesson(name, examples, target3(b))
		l.Progress()
		for b.Loop() {
			l.Learner = l.Restart().(*Learner)
			drive(l, 5000)
			l.Result()
			l.Progress()
		}
	})
}

func atTwoSizes(b *testing.B, run func(b *testing.B, name string, examples []string)) {
	for _, examples := range [][]string{readLines(b, "thesis/40-1.txt"), taught(b, 250)} {
		for _, name := range methods[:3] {
			b.Run(fmt.Sprint(name, "/", len(examples)), func(b *testing.B) { run(b, name, examples) })
		}
	}
}
