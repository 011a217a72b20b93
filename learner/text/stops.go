package text

// Full stops that end no sentence.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// titles stand before a name, and have the shape of a word.
	titles = strings.Fields("Prof Profa Rev Capt Gov Sen Hon Messrs Mme Mlle Sra Srta Dra Dott Sig Ing Dipl")

	// Other languages that write an ordinal with a full stop go on with a small letter, which
	// Unicode's rules respect. German's nouns have capitals. Its "am" is left out for "I am 3."
	beforeOrdinals = strings.Fields("der die das dem den des im vom zum zur beim")
	afterOrdinals  = strings.Fields("Januar Jänner Februar März April Mai Juni Juli August September Oktober November Dezember Tag")
)

// lastWords returns a text's last word without opening punctuation and a full stop, whether it had
// that stop, and the word before it. A lone word counts as its own predecessor.
func lastWords(s string) (previous, stem string, stopped bool) {
	fields := strings.Fields(s)
	if len(fields) == 0 {
		return "", "", false
	}
	stem, stopped = strings.CutSuffix(strings.TrimLeftFunc(fields[len(fields)-1], unicode.IsPunct), ".")
	return fields[max(0, len(fields)-2)], stem, stopped
}

// isOrdinal reports whether a text ends in a German ordinal, given the word that follows.
func isOrdinal(s, next string) bool {
	previous, number, stopped := lastWords(s)
	if !stopped || number == "" || len(number) > 3 || strings.Trim(number, "0123456789") != "" {
		return false
	}
	return slices.Contains(afterOrdinals, strings.TrimRightFunc(next, unicode.IsPunct)) ||
		slices.Contains(beforeOrdinals, strings.ToLower(previous))
}

// isInitial reports whether a word is one letter and a full stop, as both of "z. B." are.
func isInitial(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first) && word[size:] == "."
}

// abbreviated reports whether a text ends in an abbreviation. But for some titles, it goes by
// shape: a few consonants as in "Mrs.", letters between full stops as in "e.g.", or an initial
// that follows no word in small letters.
func abbreviated(s string) bool {
	previous, stem, stopped := lastWords(s)
	runes := []rune(stem)
	switch {
	case stopped && slices.Contains(titles, stem):
		return true
	case !stopped || len(runes) == 0 || len(runes) > 3 || !unicode.IsLetter(runes[0]):
		return false
	case len(runes) == 1:
		return strings.ContainsFunc(previous, unicode.IsUpper) && unicode.IsUpper(runes[0])
	}
	return len(runes) == 3 && runes[1] == '.' || strings.Trim(strings.ToLower(stem), "bcdfghjklmnpqrstvwxz") == ""
}
