// Measure prints the tables of docs/guided.md: what the guided method learns from each folder of
// cases and at what cost, and what is lost when a part of it is left out.
//
//	go run ./learner/guided/measure            the folders in learner/testdata
//	go run ./learner/guided/measure FOLDER...  others, each with LANGUAGE/target.cfg and LANGUAGE/sample-*.txt
//
// With -parts it adds the table of parts, and with -each a line for every run that is not exact.
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/guided"
)

// The folders of learner/testdata. Parts are weighed on those that the method was tuned on.
var (
	tuned   = []string{"typed/development", "small/development", "sheet/development", "vocabulary", "john-extended", "toy", "tiny", "languages/development"}
	heldOut = []string{"typed/held-out", "small/held-out", "sheet/held-out", "languages/held-out", "phrases/held-out"}
)

// How a person is taken to slip, and in how many different ways each sample is tried with that.
const (
	slipShare = 0.05
	slipSeeds = 3
)

var (
	parts = flag.Bool("parts", false, "also print what is lost without each part")
	each  = flag.Bool("each", false, "print each run that is not exact")
)

func main() {
	flag.Parse()
	root, folders, weighed := "", flag.Args(), flag.Args()
	if len(folders) == 0 {
		root, folders, weighed = "learner/testdata", slices.Concat(tuned, heldOut), tuned
	}
	cases := map[string][]trialCase{}
	fmt.Println("| cases | runs | mean F1 | exact | median questions | most | median screens | doubts a run | words a question |\n|---|---|---|---|---|---|---|---|---|")
	for _, folder := range folders {
		var err error
		if cases[folder], err = readCases(filepath.Join(root, folder)); err != nil || cases[folder] == nil {
			log.Fatalf("no cases could be read in %s: %v", filepath.Join(root, folder), err)
		}
		measure(cases[folder], conditions{}).print("`" + folder + "`")
	}
	if root != "" {
		measure(cases[tuned[0]], conditions{maxQuestions: 80}).print("`" + tuned[0] + "`, stopped after 80")
		for _, folder := range []string{tuned[0], heldOut[0], "phrases/held-out", "toy"} {
			measure(cases[folder], conditions{brackets: true}).print("`" + folder + "`, with brackets")
		}
		var slipping []conditions
		for seed := range byte(slipSeeds) {
			slipping = append(slipping, conditions{slips: slipShare, seed: seed})
		}
		measure(cases["toy"], slipping...).print("`toy`, 1 answer in 20 wrong")
	}
	if *parts {
		printParts(weighed, cases)
	}
}

func printParts(folders []string, cases map[string][]trialCase) {
	fmt.Println("\n| without | mean F1 | exact runs | questions in all | loses most on |\n|---|---|---|---|---|")
	var usual []summary
	for _, part := range append([]string{"nothing"}, guided.Parts()...) {
		var f1, loss float64
		var exact, runs, questions int
		worst := ""
		for i, folder := range folders {
			s := measure(cases[folder], conditions{without: part})
			if len(usual) == i {
				usual = append(usual, s)
			}
			if lost := usual[i].f1 - s.f1; lost > max(loss, 0.0005) {
				loss, worst = lost, fmt.Sprintf("`%s`, F1 %.3f", folder, s.f1)
			}
			f1, exact, runs, questions = f1+s.f1/float64(len(folders)), exact+s.exact, runs+s.runs, questions+s.questions
		}
		fmt.Printf("| %s | %.3f | %d of %d | %d | %s |\n", part, f1, exact, runs, questions, worst)
	}
}

// A summary weighs each language equally in its mean and its median.
type summary struct {
	f1, median, screens                         float64
	runs, exact, questions, most, doubts, words int
}

func measure(cases []trialCase, all ...conditions) (s summary) {
	var medians, screenMedians []float64
	for len(cases) > 0 {
		n := slices.IndexFunc(cases, func(c trialCase) bool { return c.language() != cases[0].language() })
		if n < 0 {
			n = len(cases)
		}
		var questions, screens []float64
		for _, c := range cases[:n] {
			for _, under := range all {
				o := c.run(under)
				s.add(o, 1/float64(n*len(all)))
				questions, screens = append(questions, float64(o.questions)), append(screens, float64(o.screens))
				if *each && !o.exact {
					log.Printf("%s: F1 %.2f after %d questions; missing %q, extra %q", c.path, o.f1(), o.questions, strings.Join(o.missing, " "), strings.Join(o.extra, " "))
				}
			}
		}
		medians, screenMedians, cases = append(medians, median(questions)), append(screenMedians, median(screens)), cases[n:]
	}
	s.f1, s.median, s.screens = s.f1/float64(len(medians)), median(medians), median(screenMedians)
	return s
}

func (s *summary) add(o outcome, weight float64) {
	s.f1, s.runs, s.most = s.f1+weight*o.f1(), s.runs+1, max(s.most, o.questions)
	s.questions, s.doubts, s.words = s.questions+o.questions, s.doubts+o.doubts, s.words+o.words
	if o.exact {
		s.exact++
	}
}

func (s summary) print(name string) {
	fmt.Printf("| %s | %d | %.3f | %d%% | %.0f | %d | %.0f | %.1f | %.1f |\n", name, s.runs, s.f1, 100*s.exact/s.runs, s.median, s.most, s.screens,
		float64(s.doubts)/float64(s.runs), float64(s.words)/float64(max(1, s.questions)))
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
