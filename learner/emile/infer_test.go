package emile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// inferredCells lists the row and column of each inferred cell.
func (l *lesson) inferredCells() (cells [][2]int) {
	m := l.Matrix()
	for column := range m.Columns() {
		for row := range m.Rows() {
			if c := m.Cell(row, column); c == method.InferredYes || c == method.InferredNo {
				cells = append(cells, [2]int{row, column})
			}
		}
	}
	return cells
}

func (l *lesson) explain(sentence string) string {
	inference, ok := l.Explain(l.phrase(sentence))
	if !ok {
		return ""
	}
	text := fmt.Sprint(inference.Answer, " like ", l.sample.Words.Text(inference.Witness))
	for _, e := range inference.Equations {
		text += "; " + l.sample.Words.Text(e.Expression) + " = " + l.sample.Words.Text(e.Representative)
	}
	return text
}

func TestExplain(t *testing.T) {
	l := newLesson("graph", experiment1, target1).finish()
	for _, c := range [][2]string{
		{"John walks John", ""},
		{"Mary loves John", "yes like John loves John; Mary = John"},
		{"John loves Mary", ""},
		{"John walks", ""},
		{"Bill walks", ""},
		{"walks walks walks walks", ""},
	} {
		check(t, c[0], l.explain(c[0]), c[1])
	}
	for _, name := range []string{"basic", "pruned"} {
		l := newLesson(name, experiment1, target1).finish()
		check(t, name+" explains", l.explain("Mary loves John"), "")
		check(t, name+" has a graph", l.Graph() != nil, false)
	}
}

// derives reports whether equations turn one phrase into another, by way of phrases not much longer.
func derives(from, to string, equations [][2]string) bool {
	queue, seen := []string{" " + from + " "}, map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if s == " "+to+" " {
			return true
		}
		for _, e := range equations {
			for at := range s {
				if rest, ok := strings.CutPrefix(s[at:], " "+e[0]+" "); ok {
					if next := s[:at] + " " + e[1] + " " + rest; !seen[next] && len(next) <= 2*max(len(from), len(to))+10 {
						seen[next], queue = true, append(queue, next)
					}
				}
			}
		}
	}
	return false
}

func TestEveryInferredCellIsExplained(t *testing.T) {
	explained := 0
	audit := func(l *lesson, every int) {
		for i, cell := range l.inferredCells() {
			if i%every != 0 {
				continue
			}
			sentence := l.Sentence(cell[0], cell[1])
			inference, ok := l.Explain(sentence)
			var equations [][2]string
			for _, e := range inference.Equations {
				a, b := l.sample.Words.Text(e.Expression), l.sample.Words.Text(e.Representative)
				equations = append(equations, [2]string{a, b}, [2]string{b, a})
			}
			if !ok || (inference.Answer == oracle.Yes) != l.Matrix().Cell(cell[0], cell[1]).Fits() ||
				must(l.oracle.Ask(inference.Witness)) != inference.Answer || len(inference.Equations) > 6 ||
				!derives(l.sample.Words.Text(sentence), l.sample.Words.Text(inference.Witness), equations) {
				t.Fatalf("%s: %s", l.sample.Words.Text(sentence), l.explain(l.sample.Words.Text(sentence)))
			}
			explained++
		}
	}
	for seed := range uint64(300) {
		examples, target := randomLanguage(seed)
		audit(newLesson("trusting", examples, target).finish(), 1)
	}
	audit(newLesson("trusting", readLines(t, "thesis/20-2.txt"), target3(t)).finish(), 40)
	if explained < 200 {
		t.Errorf("only %d inferred cells, too few to show anything", explained)
	}
}

func TestAnInferredYesIsConfirmedUnlessTrusted(t *testing.T) {
	examples, target := readLines(t, "thesis/20-2.txt"), target3(t)
	for _, name := range []string{"graph", "trusting"} {
		l, confirmed := newLesson(name, examples, target), 0
		for q, ok := l.Next(); ok; q, ok = l.Next() {
			check(t, "to be confirmed", q.Purpose == method.Confirm, l.Graph().Lookup(q.Sentence) == oracle.Yes)
			if q.Purpose == method.Confirm {
				confirmed++
			}
			l.step()
		}
		check(t, name+" confirms", confirmed > 0, name == "graph")
		check(t, name+" has an inferred yes", strings.Contains(l.picture(), "+"), name == "trusting")
		// Every equation from this sample holds in the whole language.
		for _, cell := range l.inferredCells() {
			truth := must(l.oracle.Ask(l.Sentence(cell[0], cell[1])))
			check(t, "inferred cell fits", l.Matrix().Cell(cell[0], cell[1]).Fits(), truth == oracle.Yes)
		}
	}
}

func TestARealAnswerOutranksAnInferredOne(t *testing.T) {
	start := func() (l *lesson, row, column int, sentence words.Phrase) {
		l = newLesson("graph", experiment1, target1).finish()
		cell := l.inferredCells()[0]
		return l, cell[0], cell[1], l.Sentence(cell[0], cell[1])
	}
	l, row, column, sentence := start()
	result, graph := l.Result(), l.Graph()
	l.Tell(sentence, oracle.Skipped)
	check(t, "skipped", l.Matrix().Cell(row, column), method.InferredNo)
	l.Tell(sentence, oracle.No)
	check(t, "agreed", l.Matrix().Cell(row, column), method.AnsweredNo)
	check(t, "nothing else changes", l.Result() == result && l.Graph() == graph, true)

	l, row, column, sentence = start()
	l.Tell(sentence, oracle.Yes)
	check(t, "contradicted", l.Matrix().Cell(row, column), method.AnsweredYes)
	check(t, "learned", slices.Equal(l.finish().rules(), newLesson("graph", experiment1, target1).finish().rules()), false)
	check(t, "repeated questions", len(slices.Compact(slices.Sorted(slices.Values(l.asked)))), len(l.asked))

	// An answer about an equal sentence casts doubt on the inference, so the oracle is asked.
	l, _, _, sentence = start()
	l.Tell(l.phrase(strings.ReplaceAll(l.sample.Words.Text(sentence), "John", "Mary")), oracle.Yes)
	q, _ := l.Next()
	check(t, "question", l.sample.Words.Text(q.Sentence), l.sample.Words.Text(sentence))
}
