package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, or UTF-16 with a byte-order mark.
func Decode(data []byte) (string, error) {
	decoded, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil {
		return "", err
	}
	decoded = strings.ToValidUTF8(decoded, "\ufffd") // after a UTF-8 mark, the decoder checks nothing
	for i, line := range Lines(decoded) {
		if at := strings.IndexAny(line, "\ufffd\x00"); at >= 0 {
			return "", Errorf(i+1, Column(line, at), "this is not UTF-8 text; save the file as UTF-8")
		}
	}
	return decoded, nil
}

// Invisible marks come along with pasted text, and would make equal-looking words differ.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n",
	"\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "", "\u2060", "")

// Lines splits text at any line ending, with accents composed and invisible marks removed.
func Lines(source string) []string {
	return strings.Split(norm.NFC.String(tidy.Replace(source)), "\n")
}

// Column is the 1-based character position of a byte offset in a line.
func Column(line string, offset int) int { return utf8.RuneCountInString(line[:offset]) + 1 }
