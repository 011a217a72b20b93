package course

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/link"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

func linkTo(t testing.TB, sheet session.Exercise) string {
	var encoder link.Encoder
	fragment, err := encoder.Encode(&session.Session{Format: session.Format, Words: text.Formal, Method: "guided", Exercise: &sheet})
	if err != nil {
		t.Fatal(err)
	}
	return "https://example.org/#" + fragment
}

// table marks a text of hand-ins, and returns the rows of the CSV by their headings.
func table(t testing.TB, key, handIns string) (rows []map[string]string) {
	k, err := ReadKey(key)
	if err != nil {
		t.Fatal(err)
	}
	var marks []Mark
	for _, h := range ReadHandIns(handIns, "class") {
		marks = append(marks, k.Mark(h))
	}
	records, err := csv.NewReader(strings.NewReader(CSV(marks))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, cell := range record {
			row[records[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// class makes sixty hand-ins of the sheet on formal languages, and what their rows must hold.
func class(t testing.TB) (links string, want []map[string]string) {
	solved := solve(t, "formal-languages")
	for i := range 60 {
		sheet := *solved
		sheet.Name, sheet.Problems = fmt.Sprint("Student ", i), slices.Clone(solved.Problems)
		p := sheet.Problems
		// No two students' grammars are spelled alike.
		p[1].Answer, p[3].Answer = strings.ReplaceAll(p[1].Answer, "T", fmt.Sprint("T", i)), strings.ReplaceAll(p[3].Answer, "T", fmt.Sprint("T", i))
		row := map[string]string{"name": sheet.Name, "verdict": Wrong, "solved": "3"}
		switch i % 10 {
		case 0:
			p[1].Answer = "S -> a S a | b S b | a a | b b | a"
			row["counterexample"], row["verdict_2"], row["verdict_3"] = "b", Wrong, Right
		case 1:
			p[3].Target, p[3].Answer = anbn, anbn
			row["counterexample"], row["remarks"] = "a b b", "Problem 4 is not as you set it, and was judged as you set it."
		case 2:
			p[3].MaxQuestions, p[3].Asked = 0, slices.Repeat([]string{"a"}, 21)
			row["verdict_4"], row["questions_4"] = Wrong, "21"
		case 3:
			p[0].Expressions, p[0].Answer = []string{"ab", "b"}, "_"
			row["counterexample"] = "a a b"
		case 4:
			sheet.Problems = p[:3]
			row["remarks"] = "Problem 4 is not in this hand-in."
		default:
			row["verdict"], row["solved"], row["counterexample"], row["wrong_answers"] = Right, "4", "", "0"
		}
		url := linkTo(t, sheet)
		if i%10 == 5 {
			url, row = url[:len(url)-i], map[string]string{"name": fmt.Sprint("class:", i+1), "verdict": Unreadable, "questions": ""}
		}
		links, want = links+url+"\n", append(want, row)
	}
	return links, want
}

func TestSixtyHandIns(t *testing.T) {
	links, want := class(t)
	rows := table(t, linkTo(t, *readySheet(t, "formal-languages")), links)
	if len(rows) != len(want) {
		t.Fatalf("got %d rows", len(rows))
	}
	for i, row := range rows {
		for column, cell := range want[i] {
			if row[column] != cell {
				t.Errorf("row %d: %s is %q, want %q in %v", i, column, row[column], cell, row)
			}
		}
	}
}

func BenchmarkSixtyHandIns(b *testing.B) {
	links, _ := class(b)
	key := linkTo(b, *readySheet(b, "formal-languages"))
	for b.Loop() {
		table(b, key, links)
	}
}

func TestFormat1IsMarkedByTheTeachersGrammar(t *testing.T) {
	for _, name := range []string{"format-1/experiment-1.link", "format-1/experiment-1.json"} {
		handIn := testkit.File(t, name)
		if row := table(t, johnAndMary, handIn)[0]; row["verdict"] != Right || row["questions"] == "0" {
			t.Errorf("%s: got %v", name, row)
		}
		if row := table(t, johnAndMary+" | 'Sue'", handIn)[0]; row["verdict"] != Wrong || row["counterexample"] != "Sue walks" {
			t.Errorf("%s against another grammar: got %v", name, row)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	sheet := session.Exercise{Problems: []session.Problem{{Kind: session.Write, Words: text.Formal}}}
	for name, want := range map[string]string{"=1+1": "'=1+1", "\t@SUM(A1)": "'@SUM(A1)", `Zoë "Z", O'Neil`: `Zoë "Z", O'Neil`} {
		sheet.Name, sheet.Note = name, "-2\nlines"
		if row := table(t, anbn, linkTo(t, sheet))[0]; row["name"] != want || row["note"] != "'-2\nlines" {
			t.Errorf("got %q", row)
		}
	}
}

func TestTheCourseSystemNamesTheStudent(t *testing.T) {
	url := linkTo(t, session.Exercise{Name: "Ada Lovelace", Problems: []session.Problem{{Kind: session.Write, Words: text.Formal}}})
	rows := table(t, anbn, "Student,Link\n\"Lovelace, Ada\","+url+"\nKurt Gödel,"+url)
	if got := fmt.Sprint(rows[0]["name"], "|", rows[0]["remarks"], "|", rows[1]["name"], "|", rows[1]["remarks"]); got != "Lovelace, Ada||Kurt Gödel|It is signed Ada Lovelace." {
		t.Errorf("got %s", got)
	}
}

func TestAStoredGrammarKeepsItsMarkAndIsRemarkedOnIfItDiffers(t *testing.T) {
	work := &session.Session{Format: session.Format, Words: text.Formal, Method: "guided", Examples: "John loves Mary\nMary walks"}
	run, err := session.Start(work, nil)
	if err != nil {
		t.Fatal(err)
	}
	run.Finish()
	work = work.WithResult(run, work)
	work.Result.Grammar = johnAndMary
	sheet := session.Exercise{Open: 1, Problems: []session.Problem{
		{Kind: session.Teach, Words: text.Formal, Method: "guided", Work: work}, {Kind: session.Write, Words: text.Formal},
	}}
	if row := table(t, johnAndMary, linkTo(t, sheet))[0]; row["verdict_1"] != Right || !strings.Contains(row["remarks"], "or it was forged") {
		t.Errorf("got %v", row)
	}
}
