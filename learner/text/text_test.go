package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var modes = []Mode{Formal, Natural, Characters}

var encodings = []struct{ data, want string }{
	{"", ""},
	{"café\n", "café\n"},
	{"\xef\xbb\xbfa", "a"},
	{"\xff\xfea\x00\xe9\x00=\xd8\x00\xde", "aé😀"},
	{"\xfe\xff\x00a\x00\xe9", "aé"},
	{"é\r\ncaf\xe9", "2:4: this is not UTF-8 text; save the file as UTF-8"},
	{"\xef\xbb\xbfa\xe9", "1:2: this is not UTF-8 text; save the file as UTF-8"},
	{"\xef\xbb\xbf\xc3\u200b\xa9", "1:1: this is not UTF-8 text; save the file as UTF-8"},
	{"a\x00b\x00", "1:2: this is not UTF-8 text; save the file as UTF-8"},
	{"\xff\xfea\x00b", "1:2: this is not UTF-8 text; save the file as UTF-8"},
}

func TestDecode(t *testing.T) {
	for _, test := range encodings {
		got, err := Decode([]byte(test.data))
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q: got %q, want %q", test.data, got, test.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, test := range encodings {
		f.Add([]byte(test.data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var place *Error
		if got, err := Decode(data); !utf8.ValidString(got) || err != nil && !errors.As(err, &place) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestLines(t *testing.T) {
	got := Lines("\ufeffa\r\nb\rc\u2028cafe\u200b\u0301\n")
	if want := []string{"a", "b", "c", "café", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var splits = []struct {
	mode           Mode
	sentence, want string
}{
	{Formal, " A\ta\u00a0( ;  walks. ", "A|a|(|;|walks."},
	{Natural, "Mary walks.", "mary|walks"},
	{Natural, "Mary walks ?! ", "mary|walks"},
	{Natural, "Yes, the dogs’ well-fed (too)!", "yes|,|the|dogs'|well-fed|(|too|)"},
	{Natural, "¿Qué pasa?", "¿|qué|pasa"},
	{Natural, "x := 3.5", "x|:=|3.5"},
	{Natural, "猫が 寝る。", "猫が|寝る"},
	{Natural, "Ο Σκύλος", "ο|σκύλος"},
	{Natural, "...", ""},
	{Characters, "ab (c)", "a|b|(|c|)"},
	{Characters, "e\u0301👩‍👩‍👧🇩🇪", "é|👩‍👩‍👧|🇩🇪"},
}

func TestSplit(t *testing.T) {
	for _, test := range splits {
		if got := strings.Join(test.mode.Split(test.sentence), "|"); got != test.want {
			t.Errorf("%s %q: got %q, want %q", test.mode, test.sentence, got, test.want)
		}
	}
}

func TestModeCheck(t *testing.T) {
	for _, mode := range append(modes, "", "Natural") {
		if err := mode.Check(); (err == nil) != slices.Contains(modes, mode) {
			t.Errorf("%q: %v", mode, err)
		}
	}
}

func numberedLines(n int) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintln(&lines, i)
	}
	return lines.String()
}

func TestReadExamples(t *testing.T) {
	for _, test := range []struct {
		mode         Mode
		source, want string
	}{
		{Formal, "a b\r\n\r\n a  b\r\n* c", "[{[a b] 1 false} {[* c] 4 false}]"},
		{Natural, "Mary walks.\nmary walks\n *Walks Mary\n*", "[{[mary walks] 1 false} {[walks mary] 3 true}]"},
		{Characters, "ab\na b", "[{[a b] 1 false}]"},
		{Formal, " \n", "1:1: there are no examples"},
		{Natural, "*walks", "1:1: there are no examples"},
		{Natural, "Walks.\n*walks", `2:1: "walks" stands both with and without a star (see line 1)`},
		{Characters, "a\n" + strings.Repeat("a", MaxWords+1), "2:1: this line has 61 words"},
		{Formal, numberedLines(MaxExamples + 1), "5001:1: there are more than 5000 examples"},
		{Formal, strings.Repeat("\n", MaxTextBytes+1), "1:1: the examples are over the limit"},
	} {
		examples, err := ReadExamples(test.source, test.mode)
		var read []string
		for _, e := range examples {
			read = append(read, fmt.Sprintf("{%v %d %t}", e.Words, e.Line, e.Ungrammatical))
		}
		got := fmt.Sprint(read)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%s %.40q: got %.80s, want %s", test.mode, test.source, got, test.want)
		}
	}
}

// Answers are stored as words joined by spaces, so reading those again must change nothing.
func FuzzReadExamples(f *testing.F) {
	for _, test := range splits {
		f.Add(test.sentence + "\n*" + test.want)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, mode := range modes {
			examples, err := ReadExamples(source, mode)
			if place := (*Error)(nil); err != nil && !errors.As(err, &place) {
				t.Fatalf("the error has no place: %v", err)
			}
			if !utf8.ValidString(source) {
				continue
			}
			for _, e := range examples {
				if again := mode.Split(strings.Join(e.Words, " ")); !slices.Equal(again, e.Words) {
					t.Fatalf("%s: %+q splits again into %+q", mode, e.Words, again)
				}
				for _, word := range e.Words {
					if word == "" || strings.ContainsFunc(word, unicode.IsSpace) || mode.Fold(word) != word {
						t.Fatalf("%s: %+q is not a word as it stands", mode, word)
					}
				}
			}
		}
	})
}
