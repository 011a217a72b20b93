package matrix_test

import (
	"slices"
	"testing"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/view/matrix"

	"emile.example/emile-playground/learner/internal/testkit"
)

func TestBlocks(t *testing.T) {
	for _, c := range []struct{ name, examples, target, want string }{
		{"figure 7 of Dörnenburg 1997", johnExamples, johnTarget, `
0 0: John, Mary in S / loves Mary, John loves \ S, S / walks
3 2: loves in John \ S / Mary
4 3: walks, loves Mary in John \ S, Mary \ S
6 5: John loves in S / Mary
7 6: Mary walks, John loves Mary in S
`},
		{"a word of two types overlaps both", "a x\nb y\nc x", "S -> 'a' 'x' | 'b' 'y' | 'c' 'x' | 'c' 'y'", `
0 0: a in S / x
1 1: b in S / y
0 2: c in S / x, S / y
2 3: x in a \ S, c \ S
3 4: y in c \ S, b \ S
5 5: a x, b y, c x in S
`},
	} {
		if got := blocks(sheetOf(learn(t, "basic", c.examples, c.target, session.ToTheEnd), true)); got != c.want {
			t.Errorf("%s: got %swant %s", c.name, got, c.want)
		}
	}
}

func TestBlocksAreExactlyTheFittingCells(t *testing.T) {
	examples, target := testkit.File(t, "thesis/20-1.txt"), testkit.File(t, "john-extended/target.cfg")
	for _, answers := range []int{0, 700, session.ToTheEnd} {
		m, l := reordered(learn(t, "basic", examples, target, answers))
		inBlock := map[[2]int]bool{}
		for _, band := range l.Bands {
			for _, rows := range band.Blocks {
				for row := rows[0]; row < rows[1]; row++ {
					for column := band.Columns[0]; column < band.Columns[1]; column++ {
						inBlock[[2]int{row, column}] = true
					}
				}
			}
		}
		for i, row := range l.Rows.At {
			for j, column := range l.Columns.At {
				if fits := m.Cell(int(row), int(column)).Fits(); fits != inBlock[[2]int{i, j}] {
					t.Fatalf("after %d answers, cell %d, %d: fits is %v, but its block says otherwise", answers, i, j, fits)
				}
			}
		}
	}
}

func TestGuessesMoveNoRows(t *testing.T) {
	_, l := reordered(learn(t, "basic", testkit.File(t, "thesis/20-1.txt"), testkit.File(t, "john-extended/target.cfg"), 30))
	if !slices.IsSorted(l.Rows.At) {
		t.Errorf("before any type is settled, the rows are %v", l.Rows.At)
	}
}

func TestWhatHasLeftComesLast(t *testing.T) {
	s := sheetOf(learn(t, "pruned", johnExamples, johnTarget, session.ToTheEnd), false)
	for _, labels := range [][]matrix.Label{s.Rows, s.Columns} {
		first := slices.IndexFunc(labels, func(l matrix.Label) bool { return l.Dropped })
		if first < 0 || slices.ContainsFunc(labels[first:], func(l matrix.Label) bool { return !l.Dropped }) {
			t.Errorf("those that have left are not last in %v", labels)
		}
	}
	if got := s.Rows[len(s.Rows)-1].String(); got != "Mary _ → John _" {
		t.Errorf("the last row is %q", got)
	}
}

func TestOriginalOrder(t *testing.T) {
	l := matrix.Original(learn(t, "basic", johnExamples, johnTarget, session.ToTheEnd).Learner.Matrix())
	if !slices.IsSorted(l.Rows.At) || !slices.IsSorted(l.Columns.At) || len(l.Bands) != 7 || l.Bands[0].Blocks != nil {
		t.Errorf("got %+v", l)
	}
}

func TestCoarseWindowsKeepEveryFittingCell(t *testing.T) {
	examples, target := testkit.File(t, "thesis/20-1.txt"), testkit.File(t, "john-extended/target.cfg")
	for _, name := range []string{"basic", "pruned", "graph"} {
		m, l := reordered(learn(t, name, examples, target, session.ToTheEnd))
		coarse := whole(m, l, 8, 3)
		want := make([]bool, len(coarse.Cells))
		for i, row := range l.Rows.At {
			for j, column := range l.Columns.At {
				if m.Cell(int(row), int(column)).Fits() {
					want[j/3*coarse.Rows.Count+i/8] = true
				}
			}
		}
		for bin, cell := range coarse.Cells {
			if method.Cell(cell).Fits() != want[bin] {
				t.Fatalf("%s: bin %d shows state %d", name, bin, cell)
			}
		}
		paused := l.Window(coarse.Rows, coarse.Columns)
		for done := false; !done; {
			done = paused.Fill(m, func() bool { return true })
		}
		if !slices.Equal(paused.Cells, coarse.Cells) {
			t.Errorf("%s: pausing changes the window", name)
		}
	}
}

func TestStressShowsARealNo(t *testing.T) {
	run := learn(t, "basic", johnExamples, johnTarget, 2)
	m, l := reordered(run)
	sentence, _, _ := run.Log.At(1)
	w := whole(m, l, 8, 8)
	if w.Stress(m, append(run.Accepted(), sentence)); method.Cell(w.Cells[0]).Fits() || w.Cells[0] == byte(method.Open) {
		t.Errorf("%q shows as state %d", run.Sample.Words.Text(sentence), w.Cells[0])
	}
}

func TestRangesAreCutDown(t *testing.T) {
	const huge = 1<<31 - 1
	for _, c := range [][2]matrix.Range{
		{{From: -5, Count: huge, Step: -1}, {From: 0, Count: 20, Step: 1}},
		{{From: 95, Count: 9, Step: 2}, {From: 95, Count: 3, Step: 2}},
		{{From: huge, Count: 9, Step: huge}, {From: 100, Count: 0, Step: 100}},
		{{From: 3, Count: -1, Step: 1}, {From: 3, Count: 0, Step: 1}},
	} {
		if got := c[0].Within(100, 20); got != c[1] {
			t.Errorf("%v: got %v, want %v", c[0], got, c[1])
		}
	}
}
