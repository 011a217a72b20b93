package course

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// The headings under which course systems and forms list students, best first, in lower case and
// without spaces. A name in two columns is joined.
var (
	wholeNames  = []string{"fullname", "studentname", "yourname", "vollständigername", "nomcomplet", "nombrecompleto", "name", "student", "naam"}
	givenNames  = []string{"firstname", "givenname", "forename", "vorname", "prénom", "nombre", "voornaam"}
	familyNames = []string{"lastname", "surname", "familyname", "nachname", "nom", "apellidos", "achternaam", "name"}
	identifiers = []string{"emailaddress", "email", "username", "studentid", "identifier", "id"}
)

// readRoster reads a table with a row for each student. It reports false for any other text.
func readRoster(lines []string, file string) ([]HandIn, bool) {
	// The header is above the first link, perhaps below a title.
	for i, line := range lines {
		if len(linksIn(line)) > 0 {
			break
		}
		for _, separator := range ",;\t" {
			header, _ := tableReader(line, separator).Read()
			if names := nameColumns(header); len(header) > 1 && names != nil {
				return readRows(tableReader(strings.Join(lines[i+1:], "\n"), separator), names, file, i+1), true
			}
		}
	}
	return nil, false
}

func tableReader(source string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(source))
	r.Comma, r.LazyQuotes, r.FieldsPerRecord, r.TrimLeadingSpace = separator, true, -1, separator != '\t'
	return r
}

func nameColumns(header []string) []int {
	for i, heading := range header {
		header[i] = strings.Join(strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) }), "")
	}
	column := func(headings []string) int {
		for _, heading := range headings {
			if at := slices.Index(header, heading); at >= 0 {
				return at
			}
		}
		return -1
	}
	if given, family := column(givenNames), column(familyNames); given >= 0 && family >= 0 {
		return []int{given, family}
	}
	if whole := column(slices.Concat(wholeNames, familyNames, givenNames, identifiers)); whole >= 0 {
		return []int{whole}
	}
	return nil
}

func readRows(r *csv.Reader, names []int, file string, above int) []HandIn {
	handIns := []HandIn{}
	// With lazy quotes and any number of fields, the only error is the end.
	for row, err := r.Read(); err == nil; row, err = r.Read() {
		line, _ := r.FieldPos(0)
		var name []string
		for _, column := range names {
			if column < len(row) {
				name = append(name, strings.Fields(row[column])...)
			}
		}
		h := HandIn{Student: strings.Join(name, " "), Source: place(file, above+line)}
		h.Label = cmp.Or(h.Student, h.Source)
		// A cell of HTML has its link twice, as address and as text, and the text may be shortened.
		var links []string
		for _, f := range linksIn(strings.Join(row, ",")) {
			if !slices.ContainsFunc(links, func(seen string) bool { return strings.HasPrefix(seen, f.fragment) }) {
				links = append(links, f.fragment)
			}
		}
		for _, h.Text = range links {
			handIns = append(handIns, h)
		}
		if links == nil && hasText(strings.Join(row, "")) {
			handIns = append(handIns, h)
		}
	}
	return handIns
}
