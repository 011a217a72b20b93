package digest

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

// spell writes the columns, then a line a row: * example, + yes, - no, o predicted yes, ? waiting.
func spell(d *Digest, vocabulary *words.Vocabulary) string {
	var heads []string
	for _, c := range d.Columns() {
		heads = append(heads, vocabulary.Text(c.Expression))
	}
	text := strings.Join(heads, ", ")
	for i, row := range d.Rows() {
		text += "\n"
		for j := range heads {
			if r, c, waits := d.Waiting(); waits && r == i && c == j {
				text += "?"
			} else {
				text += string(" *+-+-o.  "[d.Cell(i, j)])
			}
		}
		text += " " + vocabulary.ContextText(row.Context)
	}
	return text
}

func TestBlocksGoDownTheDiagonal(t *testing.T) {
	g := testkit.Grammar(t, "S -> 'the' N V\nN -> 'dog' | 'cat'\nV -> 'runs' | 'sits'")
	said := testkit.Sentences(g.Words, "the dog runs\nthe cat sits\nthe cat runs\nthe runs runs\nthe dog the")
	answers := []method.Answered{{Sentence: said[2], Answer: oracle.Yes}, {Sentence: said[3], Answer: oracle.No}}
	pool := Predicted(describe.Result(g, false), said[:2], answers, []method.Question{{Sentence: said[4], From: 2, To: 3}})
	want := `dog, cat, runs, sits, the dog runs, the
*+-... the _ runs
..+*.. the cat _
....*. _
..*o.? the dog _`
	if got := spell(pool.Digest(Room{4, 6, 5, 7}, -1), g.Words); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// checkBlocks fails unless the blocks are a diagonal whose first cells fit.
func checkBlocks(t testkit.Failer, d *Digest, vocabulary *words.Vocabulary) {
	var row, column int
	for _, b := range d.Blocks {
		if b.Rows[0] != row || b.Columns[0] != column || !d.Cell(row, column).Fits() {
			t.Fatalf("block %v of\n%s", b, spell(d, vocabulary))
		}
		row, column = b.Rows[1], b.Columns[1]
	}
}

func TestAsManyTypesHaveABlockAsTheRoomHolds(t *testing.T) {
	for _, c := range testkit.Cases(t) {
		g := testkit.Grammar(t, c.Target)
		pool := Predicted(describe.Result(g, false), testkit.Sentences(g.Words, c.Samples[0]), nil, nil)
		for _, room := range []Room{{25, 28, 40, 40}, {6, 14, 8, 20}, {20, 6, 25, 7}} {
			d := pool.Digest(room, -1)
			checkBlocks(t, d, g.Words)
			if len(d.Rows()) > room.MostRows || len(d.Columns()) > room.MostColumns {
				t.Errorf("%s: %d × %d in %v", c.Name, len(d.Rows()), len(d.Columns()), room)
			}
			want := min(len(g.Names), room.MostRows, room.MostColumns)
			if len(g.Names) <= manyTypes && (len(d.Blocks) != want || d.Omitted != len(g.Names)-want) {
				t.Errorf("%s: %d blocks and %d omitted in %v, want %d blocks", c.Name, len(d.Blocks), d.Omitted, room, want)
			}
		}
	}
}

func TestCellsAreTrueOfAnyGrammar(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		g := testkit.Grammars().Draw(t, "grammar")
		d, p := Predicted(describe.Result(g, false), nil, nil, nil).Digest(Room{9, 9, 12, 12}, 1), parser.New(g)
		checkBlocks(t, d, g.Words)
		for i, row := range d.Rows() {
			for j, column := range d.Columns() {
				if d.Cell(i, j).Fits() != p.Accepts(row.Context.Fill(nil, column.Expression)) {
					t.Fatalf("%v\ncell %d, %d of\n%s", g, i, j, spell(d, g.Words))
				}
			}
		}
	})
}

func TestTheWaitingQuestionIsAlwaysACell(t *testing.T) {
	g := testkit.Grammar(t, "S -> 'a' 'b' 'c' | 'a' 'b' S")
	sample, p := method.Sample{Words: g.Words, Examples: testkit.Sentences(g.Words, "a b c\na b a b c")}, parser.New(g)
	for _, start := range []func(method.Sample) (*emile.Learner, error){emile.NewBasic, emile.NewPruned} {
		l, err := start(sample)
		if err != nil {
			t.Fatal(err)
		}
		for q, waits := l.Next(); waits; q, waits = l.Next() {
			d := Of(l.Matrix(), l.Result().Types).Digest(Room{6, 6, 6, 6}, -1)
			checkBlocks(t, d, g.Words)
			row, column, _ := d.Waiting()
			if got := d.Rows()[row].Context.Fill(nil, d.Columns()[column].Expression); !slices.Equal(got, q.Sentence) {
				t.Fatalf("the cell of %q reads %q", g.Words.Text(q.Sentence), g.Words.Text(got))
			}
			answer := oracle.No
			if p.Accepts(q.Sentence) {
				answer = oracle.Yes
			}
			l.Tell(q.Sentence, answer)
		}
	}
}
