package matrix

import (
	"fmt"
	"strings"

	"emile.example/emile-playground/learner/method"
)

// Limits on the cells of an export. Larger files would defeat the programs that open them.
const (
	MaxCSVCells = 2_000_000
	MaxSVGCells = 500_000
)

// CheckExport fails if a matrix cannot be written in a format, which is "csv" or "svg".
func CheckExport(format string, m method.Matrix) error {
	limit := int64(MaxCSVCells)
	if format == "svg" {
		limit = MaxSVGCells
	} else if format != "csv" {
		return fmt.Errorf("unknown format %q; use csv or svg", format)
	}
	if rows, columns := len(m.Rows()), len(m.Columns()); int64(rows)*int64(columns) > limit {
		return fmt.Errorf("%d contexts × %d expressions is over the limit of %d cells for %s; use fewer or shorter examples",
			rows, columns, limit, strings.ToUpper(format))
	}
	return nil
}

// A Sheet is a whole matrix in words, ready to be written.
type Sheet struct {
	Rows, Columns []Label
	Window        *Window  // filled, with every cell
	Names         []string // by nonterminal
	IDs           []int    // by nonterminal, for the colours that it has on the page
	States        []State
}

// CSV writes a line of expressions, a line of their types, and then a line for each context.
func (s *Sheet) CSV() []byte {
	out := []byte("\ufeffcontext") // without the mark, Excel does not read UTF-8
	for _, column := range s.Columns {
		out = appendField(append(out, ','), column.String())
	}
	out = append(out, "\r\ntype"...)
	for _, column := range s.Columns {
		if out = append(out, ','); column.Type >= 0 {
			out = appendField(out, s.Names[column.Type])
		}
	}
	for i, row := range s.Rows {
		out = appendField(append(out, "\r\n"...), row.String())
		for j := range s.Columns {
			out = append(append(out, ','), s.States[s.Window.column(j)[i]].Name...)
		}
	}
	return append(out, "\r\n"...)
}

// appendField quotes a user's text. An apostrophe keeps a spreadsheet from taking it for a formula.
func appendField(out []byte, text string) []byte {
	if out = append(out, '"'); strings.IndexAny(text, "=+-@\t\r＝＋－＠") == 0 {
		out = append(out, '\'')
	}
	return append(append(out, strings.ReplaceAll(text, `"`, `""`)...), '"')
}
