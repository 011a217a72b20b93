package emile

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// parsing answers each question with a parse of its own.
func parsing(target string) func([]string) bool {
	g := must(grammar.Read(target))
	p := parser.New(g)
	return func(sentence []string) bool { return p.Accepts(g.Words.FindAll(sentence)) }
}

func TestAgreesWithThePlainAlgorithms(t *testing.T) {
	agree := func(examples []string, target string) {
		for name, plain := range map[string]*plainRun{
			"basic":  plainBasic(examples, parsing(target)),
			"pruned": plainPruned(examples, parsing(target)),
		} {
			l := newLesson(name, examples, target).finish()
			if !slices.Equal(l.asked, plain.asked) || !slices.Equal(l.rules(), plain.rules()) {
				t.Fatalf("%s on %q with %s:\nasked %q\nwant  %q\nrules %q\nwant  %q", name, examples, target, l.asked, plain.asked, l.rules(), plain.rules())
			}
		}
	}
	for seed := range seeds(600) {
		agree(randomLanguage(seed))
	}
	// Large enough for the twins to be sought in several parts.
	agree(readLines(t, "thesis/20-1.txt")[:14], target3(t))
}

// A Thue-Morse word and its complement have the same polynomial hash.
func TestEqualHashesAreNotTakenForEqualSentences(t *testing.T) {
	a, b := words.Phrase{0}, words.Phrase{1}
	for range 11 {
		a, b = slices.Concat(a, b), slices.Concat(b, a)
	}
	check(t, "hash", hashPhrase(a), hashPhrase(b))
	check(t, "twins", fmt.Sprint(linkTwins([]words.Context{{}}, []words.Phrase{a, b, a})), "[2 0 -2]")
	table := newAnswerTable()
	check(t, "records", fmt.Sprint(table.enter(a, spelling{}), table.enter(b, spelling{}), table.enter(a, spelling{})), "1 2 1")
}

// An audit checks what must hold between any two answers.
type audit struct {
	*lesson
	t    *testing.T
	told map[string]oracle.Answer // the examples too
}

func (a audit) all() {
	a.question()
	m, result, left := a.Matrix(), a.Result(), map[string]bool{}
	for column, c := range m.Columns() {
		var fitting []int32
		open := false
		for row := range m.Rows() {
			if a.cell(row, column).Fits() {
				fitting = append(fitting, int32(row))
			}
			if m.Cell(row, column) == method.Open {
				open, left[a.Sentence(row, column).Key()] = true, true
			}
		}
		check(a.t, "fitting rows", fmt.Sprint(m.Fitting(column)), fmt.Sprint(fitting))
		if c.Type >= 0 {
			t := result.Types[c.Type]
			check(a.t, "a member of its type", slices.ContainsFunc(t.Members, func(p words.Phrase) bool { return slices.Equal(p, c.Expression) }), true)
			check(a.t, "open but not provisional", open && !t.Provisional, false)
		}
	}
	check(a.t, "questions left", a.Progress().Remaining, len(left))
	for _, r := range result.Grammar.Rules {
		check(a.t, "a word without a type", slices.Contains(r.Right, grammar.Start), false)
	}
}

func (a audit) question() {
	q, waiting := a.Next()
	row, column, ok := a.Matrix().Waiting()
	check(a.t, "a cell waits", ok, waiting)
	check(a.t, "questions are left", a.Progress().Remaining > 0, waiting)
	if !waiting {
		check(a.t, "provisional at the end", strings.Contains(a.types(), "?"), false)
		return
	}
	check(a.t, "earlier answer to the question", a.told[a.sample.Words.Text(q.Sentence)], oracle.Unknown)
	check(a.t, "waiting cell", a.Matrix().Cell(row, column), method.Open)
	context := a.Matrix().Rows()[row].Context
	check(a.t, "question", a.sample.Words.Text(q.Sentence), a.sample.Words.Text(a.Sentence(row, column)))
	check(a.t, "its context", a.sample.Words.ContextText(words.Context{Left: q.Sentence[:q.From], Right: q.Sentence[q.To:]}), a.sample.Words.ContextText(context))
	if q.Like != nil {
		check(a.t, "the likeness", a.told[a.sample.Words.Text(context.Fill(nil, q.Like))], oracle.Yes)
	}
}

// cell checks that a cell shows the real answer if there is one.
func (a audit) cell(row, column int) method.Cell {
	shows := [...]oracle.Answer{
		method.Example: oracle.Yes, method.AnsweredYes: oracle.Yes, method.KnownYes: oracle.Yes,
		method.AnsweredNo: oracle.No, method.KnownNo: oracle.No, method.SkippedCell: oracle.Skipped, method.Pruned: oracle.Unknown,
	}
	cell, sentence := a.Matrix().Cell(row, column), a.sample.Words.Text(a.Sentence(row, column))
	if cell != method.Pruned {
		check(a.t, "the cell of "+sentence, shows[cell], a.told[sentence])
	}
	return cell
}

// A user who answers at random, skips, clicks any cell and changes their mind. One learner is
// looked at after every answer, and its double, which has already run once, only at the end.
func TestAnyAnswersInAnyOrder(t *testing.T) {
	for seed := range seeds(160) {
		r, name := rand.New(rand.NewPCG(seed, 2)), methods[seed%4]
		examples, target := randomLanguage(seed)
		a, double := audit{newLesson(name, examples, target), t, map[string]oracle.Answer{}}, newLesson(name, examples, target)
		double.Learner = double.finish().Restart().(*Learner)
		for _, example := range examples {
			a.told[example] = oracle.Yes
		}
		for afterwards := 5; afterwards > 0; {
			before := a.Result()
			q, waiting := a.Next()
			if !waiting {
				afterwards--
			}
			if m := a.Matrix(); !waiting || r.IntN(4) == 0 {
				q.Sentence = a.Sentence(r.IntN(len(m.Rows())), r.IntN(len(m.Columns())))
			}
			sentence, answer := a.sample.Words.Text(q.Sentence), must(a.oracle.Ask(q.Sentence))
			if r.IntN(20) == 0 {
				answer = oracle.Yes + oracle.Answer(r.IntN(3))
			}
			if inference, ok := a.Explain(q.Sentence); ok && answer == oracle.Skipped {
				answer = inference.Answer
			}
			if !slices.Contains(examples, sentence) && (answer != oracle.Skipped || a.told[sentence] == oracle.Unknown) {
				a.told[sentence] = answer
			}
			a.Tell(q.Sentence, answer)
			double.Tell(double.phrase(sentence), answer)
			a.all()
			check(t, "the result is the same pointer", a.Result() == before, sameResult(a.Result(), before))
			if afterwards > 0 && !t.Failed() {
				continue
			}
			check(t, "looked at or not", fmt.Sprint(a.picture(), a.types(), a.rules(), a.Progress()),
				fmt.Sprint(double.picture(), double.types(), double.rules(), double.Progress()))
			if t.Failed() {
				t.Fatalf("seed %d: %s on %q, after %v to %q:%s", seed, name, examples, answer, sentence, a.picture())
			}
		}
	}
}

func TestProgress(t *testing.T) {
	for _, name := range methods {
		l := newLesson(name, experiment2, target2)
		for ok := true; ok; ok = l.step() {
			p := l.Progress()
			check(t, name+": asked, left and saved", len(l.asked)+p.Remaining+p.Saved, 99)
			check(t, name+": exact", p.Exact, name == "basic" || p.Remaining == 0)
		}
		check(t, name+": stage", l.Progress().Stage, "finished")
	}
}

func TestProgressOfALargeMatrix(t *testing.T) {
	l := newLesson("graph", taught(t, 120), target3(t))
	m, last := l.Matrix(), l.Progress()
	if cells := len(m.Rows()) * len(m.Columns()); cells <= maxCountedCells || last.Remaining > cells || last.Saved != 0 {
		t.Fatalf("%d cells, and %+v", cells, last)
	}
	for l.step() {
		p := l.Progress()
		if p.Remaining >= last.Remaining || p.Saved < last.Saved {
			t.Fatalf("%+v after %+v", p, last)
		}
		last = p
	}
	check(t, "left at the end", last.Remaining, 0)
}

func TestVolunteeredAnswers(t *testing.T) {
	for _, name := range methods {
		plain, l := newLesson(name, experiment1, target1).finish(), newLesson(name, experiment1, target1)
		result := l.Result()
		l.Tell(l.phrase("Mary walks"), oracle.No)
		l.Tell(l.phrase("Bill runs"), oracle.Yes)
		l.Tell(l.phrase(strings.Repeat("Mary ", 5000)), oracle.No)
		l.Tell(words.Phrase{words.Unknown}, oracle.No)
		l.Tell(nil, oracle.Yes)
		l.Tell(l.phrase("John walks"), oracle.Unknown)
		check(t, name+": result after answers outside the open cells", l.Result(), result)
		check(t, name+": left", l.Progress().Remaining, 44)

		l.Tell(l.phrase("John walks"), oracle.Yes)
		check(t, name+": left", l.Progress().Remaining, 43)
		check(t, name+": clicked cell", l.Matrix().Cell(6, 0), method.AnsweredYes)
		check(t, name+": questions", len(l.finish().asked), len(plain.asked)-1)
		check(t, name+": types", l.types(), plain.types())
	}
}

func TestASkippedCellDoesNotFitUntilItIsAnswered(t *testing.T) {
	for _, name := range methods {
		l := newLesson(name, experiment1, target1)
		l.Tell(l.phrase("John walks"), oracle.Skipped)
		check(t, name+": cell", l.finish().Matrix().Cell(6, 0), method.SkippedCell)
		check(t, name+": John stands alone", strings.HasPrefix(l.types(), "John | "), true)
		l.Tell(l.phrase("John walks"), oracle.Yes)
		check(t, name+": types", l.finish().types(), newLesson(name, experiment1, target1).finish().types())
	}
}

func TestShortlexIgnoresCaseExceptInTies(t *testing.T) {
	sample := sampleOf([]string{"b B É a", "é C"})
	var got []string
	for _, c := range must(NewBasic(sample)).Matrix().Columns()[:8] {
		got = append(got, sample.Words.Text(c.Expression))
	}
	check(t, "order", strings.Join(got, ", "), "a, B, b, C, É, é, B É, b B")
}

func TestARepeatedExampleCountsOnce(t *testing.T) {
	for _, name := range methods {
		check(t, name, newLesson(name, slices.Repeat(experiment1, 2), target1).Progress().Remaining, 44)
	}
}

func TestTypeNames(t *testing.T) {
	check(t, "names", join(typeName(0), typeName(17), typeName(18), typeName(24), typeName(25), typeName(251)), "A R T Z A1 B10")
}

func TestBadSamplesAreRefused(t *testing.T) {
	var huge []string
	for i := range 5000 {
		var sentence []string
		for j := range 60 {
			sentence = append(sentence, fmt.Sprint(i, "/", j))
		}
		huge = append(huge, join(sentence...))
	}
	for _, c := range []struct {
		method   string
		examples []string
		want     string
	}{
		{"basic", nil, "there are no examples"},
		{"basic", huge, "limit of 30 million cells; use the pruned"},
		{"pruned", huge, "limit of 400 million cells; use the guided"},
	} {
		if _, err := newLearner(c.method, sampleOf(c.examples)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.method, err, c.want)
		}
	}
}
