package main

import (
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
	"emile.example/emile-playground/learner/words"
)

// A trialCase is one sample of a language, whose target.cfg lies beside it.
type trialCase struct {
	path     string
	examples [][]string
	target   target
}

func (c trialCase) language() string { return filepath.Dir(c.path) }

func readCases(folder string) (cases []trialCase, err error) {
	own, _ := filepath.Glob(filepath.Join(folder, "sample-*.txt")) // the pattern is well formed
	below, _ := filepath.Glob(filepath.Join(folder, "*", "sample-*.txt"))
	for _, path := range slices.Concat(own, below) {
		c := trialCase{path: path}
		sample, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(sample)) {
			c.examples = append(c.examples, strings.Fields(line))
		}
		source, err := os.ReadFile(filepath.Join(c.language(), "target.cfg"))
		if err != nil {
			return nil, err
		}
		if c.target, err = readTarget(string(source), c.examples); err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// conditions say how a run differs from the usual one.
type conditions struct {
	without      string  // a move or stage to leave out
	brackets     bool    // the examples have the brackets of their trees in the target
	maxQuestions int     // or 0
	slips        float64 // the share of first answers that are wrong
	seed         byte    // chooses which
}

// An outcome is what a run learned, and what it cost.
type outcome struct {
	score
	questions, doubts, words int
	screens                  int // groups of questions, doubts included
}

func (c trialCase) sample(brackets bool) method.Sample {
	s, seen := method.Sample{Words: &words.Vocabulary{}}, map[string]bool{}
	for _, example := range c.examples {
		sentence := s.Words.AddAll(example)
		if seen[sentence.Key()] {
			continue
		}
		s.Examples, seen[sentence.Key()] = append(s.Examples, sentence), true
		if g := c.target.allowed; brackets {
			s.Brackets = append(s.Brackets, phrase.Of(phrase.Closest(parser.New(g).Parse(g.Words.FindAll(example)), nil)))
		}
	}
	return s
}

// run lets the target answer. It answers a doubt rightly, and a changed answer replays the run,
// as it does in a session.
func (c trialCase) run(under conditions) (o outcome) {
	sample := c.sample(under.brackets)
	l, truth := guided.NewWithout(sample, under.without), oracle.NewGrammar(c.target.allowed, sample.Words)
	var told []method.Answered
	for left := 0; under.maxQuestions == 0 || o.questions < under.maxQuestions; left-- {
		q, waiting := l.Next()
		if !waiting {
			break
		}
		if left == 0 {
			o.screens, left = o.screens+1, len(l.Group())
		}
		sentence := slices.Clone(q.Sentence)
		answer, _ := truth.Ask(sentence) // a grammar never fails to answer
		changed := false
		if q.Purpose == method.Doubt {
			first := &told[slices.IndexFunc(told, func(a method.Answered) bool { return slices.Equal(a.Sentence, sentence) })]
			o.doubts, changed, first.Answer = o.doubts+1, first.Answer != answer, answer
		} else {
			o.questions, o.words = o.questions+1, o.words+len(sentence)
			if under.slip(sample.Words.Text(sentence)) {
				answer = oracle.Yes + oracle.No - answer
			}
		}
		if told = append(told, method.Answered{Sentence: sentence, Answer: answer}); changed {
			l = guided.NewWithout(sample, under.without)
			l.TellAll(told)
		} else {
			l.Tell(sentence, answer)
		}
	}
	o.score = c.target.score(l.Result().Grammar)
	return o
}

func (under conditions) slip(sentence string) bool {
	hash := fnv.New32a()
	hash.Write(append([]byte{under.seed}, sentence...))
	return float64(hash.Sum32()%10007)/10007 < under.slips
}
