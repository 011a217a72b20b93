package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Guess says how the lines at the opening of a text are most likely meant: what a word is, and
// whether hyphens part morphemes. Running text is for IsProse to tell.
func Guess(source string) (mode Mode, hyphens bool) {
	const opening = 1 << 14 // bytes
	var lines, unspaced, long, symbolic int
	for _, line := range Lines(strings.ToValidUTF8(source[:min(len(source), opening)], "")) {
		sentence, _ := cutGloss(line)
		fields := strings.Fields(sentence)
		if len(fields) == 0 {
			continue
		}
		lines++
		if len(fields) == 1 {
			unspaced++
			if uniseg.GraphemeClusterCount(fields[0]) > 1 {
				long++
			}
		}
		if isSymbolic(fields) {
			symbolic++
		}
	}
	switch seen := MarkupIn(source, Natural); {
	case slices.Contains(seen, Hyphens) && 2*unspaced > lines && !strings.ContainsFunc(source, isOperator):
		return Natural, true
	// One word may be the beginning of a sentence that is still being typed.
	case unspaced == lines && long > 0 && (lines > 1 || symbolic > 0):
		return Characters, false
	case 2*symbolic > lines && !strings.ContainsAny(source, "[") && !isPenn(source):
		return Formal, false
	}
	return Natural, false
}

// isOperator tells a-b+c from ni-na-ku-penda.
func isOperator(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune("+/=()", r) }

// isSymbolic tells a line that has a symbol where natural language has words and punctuation.
func isSymbolic(fields []string) bool {
	for i, field := range fields {
		starred := i == 0 && field == "*"
		if !starred && !hasLetter(field) && strings.ContainsFunc(field, isSymbol) {
			return true
		}
	}
	return false
}

func isSymbol(r rune) bool { return !strings.ContainsRune(sentenceEnds+pauses+quotes+"-–", r) }

// Line writes a sentence as a line of examples, which the mode reads as that sentence again.
func (m Mode) Line(sentence []string) string {
	line := Spell(sentence)
	if m == Natural && strings.HasPrefix(line, "*") {
		return `\` + line
	}
	return line
}
