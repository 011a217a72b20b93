package matrix_test

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/view/matrix"
)

var hostile = []string{`=1+1`, `+x`, `-2`, `@SUM(A1)`, `＝1`, `a,"b";=c`, `</text><script>x()</script>`, `&amp;]]>`, `%s%d`, `שלום`, `猫`}

func hostileSheet(t *testing.T) *matrix.Sheet {
	s := sheetOf(learn(t, "basic", strings.Join(hostile, " end\nstart ")+"\n"+hostile[1]+" end", "", 0), false)
	s.Names = slices.Clone(s.Names)
	s.Names[1] = "=<b>"
	return s
}

func TestCSV(t *testing.T) {
	want := "\ufeff" + `context,"a","b","a b"
type,"A","B","C"
"_ b",example,open,open
"a _",answered no,example,open
"_",open,open,example
`
	run := learn(t, "basic", "a b", "S -> 'a' 'b'", 0)
	run.Learner.Next()
	run.Learner.Tell(run.Sample.Words.FindAll([]string{"a", "a"}), oracle.No)
	if got := strings.ReplaceAll(string(sheetOf(run, false).CSV()), "\r\n", "\n"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestCSVHasNoFormulas(t *testing.T) {
	records, err := csv.NewReader(bytes.NewReader(hostileSheet(t).CSV())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range slices.Concat(records...) {
		if strings.IndexAny(field, "=+-@＝") == 0 {
			t.Errorf("%q is a formula", field)
		}
	}
	for _, word := range hostile {
		if !slices.Contains(records[0], word) && !slices.Contains(records[0], "'"+word) {
			t.Errorf("%q is not a heading", word)
		}
	}
}

func TestSVGKeepsWordsAsText(t *testing.T) {
	s := hostileSheet(t)
	s.Rows[0].Text = "\x01\uffff"
	var texts []string
	for decoder := xml.NewDecoder(bytes.NewReader(s.SVG())); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			texts = append(texts, string(token))
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "title", "rect", "pattern", "path", "text"}, token.Name.Local) {
				t.Errorf("unexpected element %s", token.Name.Local)
			}
		}
	}
	for _, word := range append(hostile, "=<b>") {
		if !slices.Contains(texts, word) {
			t.Errorf("%q is not a text", word)
		}
	}
}

// sized is a matrix with headings only: a refusal must not read its cells.
type sized struct {
	method.Matrix
	rows, columns int
}

func (m sized) Rows() []method.Row       { return make([]method.Row, m.rows) }
func (m sized) Columns() []method.Column { return make([]method.Column, m.columns) }

func TestExportLimits(t *testing.T) {
	for _, c := range []struct {
		format        string
		rows, columns int
		want          string
	}{
		{"svg", 1000, 500, ""},
		{"svg", 1001, 500, "over the limit of 500000 cells for SVG"},
		{"csv", 2000, 1000, ""},
		{"csv", 2001, 1000, "over the limit of 2000000 cells for CSV"},
		{"png", 1, 1, "unknown format"},
	} {
		err := matrix.CheckExport(c.format, sized{rows: c.rows, columns: c.columns})
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
