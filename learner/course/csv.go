package course

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
)

// CSV writes a row for each mark. The first columns sum up the hand-in. If any has several
// problems, each problem has its own columns after those.
func CSV(marks []Mark) string {
	problems := 0
	for _, m := range marks {
		problems = max(problems, len(m.Problems))
	}
	header := []string{"name", "verdict", "counterexample", "questions", "wrong_answers", "solved", "reason", "remarks", "note", "source"}
	for i := 1; i <= problems && problems > 1; i++ {
		for _, column := range header[1:5] {
			header = append(header, column+"_"+strconv.Itoa(i))
		}
	}
	var out strings.Builder
	w := csv.NewWriter(&out)
	_ = w.Write(header) // writing to memory cannot fail
	for _, m := range marks {
		row := make([]string, len(header))
		for i, cell := range m.cells()[:min(len(m.cells()), len(row))] {
			row[i] = asText(cell)
		}
		_ = w.Write(row)
	}
	w.Flush()
	return out.String()
}

func (m Mark) cells() []string {
	var firstWrong Verdict
	var questions, wrongAnswers, solved int
	var each []string
	for _, v := range slices.Backward(m.Problems) {
		verdict := Right
		if v.Right {
			solved++
		} else {
			verdict, firstWrong = Wrong, v
		}
		questions, wrongAnswers = questions+v.Questions, wrongAnswers+len(v.WrongAnswers)
		each = append([]string{verdict, v.Counterexample, strconv.Itoa(v.Questions), strconv.Itoa(len(v.WrongAnswers))}, each...)
	}
	if len(m.Problems) == 1 {
		firstWrong = m.Problems[0] // how far a right one was compared
	}
	sums := []string{strconv.Itoa(questions), strconv.Itoa(wrongAnswers), strconv.Itoa(solved)}
	if m.Verdict == Unreadable {
		clear(sums)
	}
	return slices.Concat([]string{m.Name, m.Verdict, firstWrong.Counterexample}, sums,
		[]string{firstWrong.Reason, strings.Join(m.Remarks, " "), m.Note, m.Source}, each)
}

// asText keeps a spreadsheet from running what a student typed as a formula.
func asText(cell string) string {
	if trimmed := strings.TrimSpace(cell); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + cell
	}
	return cell
}
