package text

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A Mode says what counts as a word.
type Mode string

const (
	// Formal words are what stands between spaces, exactly as typed.
	Formal Mode = "formal"
	// Natural words are in lower case. Marks at a word's edge are words of their own,
	// and those that end the sentence are dropped.
	Natural Mode = "natural"
	// Characters makes each grapheme a word, and ignores spaces.
	Characters Mode = "characters"
	// Prose is running text, whose sentences end at full stops and not with the line.
	// Its words are Natural ones, without quotation marks and brackets.
	Prose Mode = "prose"
)

// IsNatural reports whether the words are those of a natural language.
func (m Mode) IsNatural() bool { return m == Natural || m == Prose }

// Check refuses a mode that does not exist.
func (m Mode) Check() error {
	if m != Formal && m != Characters && !m.IsNatural() {
		return fmt.Errorf("unknown way to read words %q: use formal, natural, prose or characters", string(m))
	}
	return nil
}

// Split returns the words of a sentence. Joined by spaces, they split into the same words.
func (m Mode) Split(sentence string) []string {
	fields := strings.Fields(m.Fold(strings.Join(Lines(sentence), " ")))
	var split []string
	switch m {
	case Characters:
		for _, field := range fields {
			for state := -1; field != ""; {
				var grapheme string
				grapheme, field, _, state = uniseg.FirstGraphemeClusterInString(field, state)
				split = append(split, grapheme)
			}
		}
	case Natural:
		for _, field := range fields {
			split = appendUnpunctuated(split, field)
		}
		for len(split) > 0 && strings.Trim(split[len(split)-1], sentenceEnds) == "" {
			split = split[:len(split)-1]
		}
	case Prose:
		for _, field := range fields {
			split = appendProseWords(split, field)
		}
		for len(split) > 0 && !hasLetter(split[len(split)-1]) {
			split = split[:len(split)-1]
		}
	default:
		return fields
	}
	return split
}

// Fold spells one word as Split would, so that a grammar's words match the examples'.
func (m Mode) Fold(word string) string {
	if !m.IsNatural() {
		return word
	}
	return Lines(strings.ReplaceAll(strings.ToLower(word), "’", "'"))[0]
}

const sentenceEnds = ".!?…。！？؟।"

// Apostrophes and hyphens belong to their word, as in "dogs'" and "-ing".
func isMark(r rune) bool { return unicode.IsPunct(r) && r != '\'' && r != '-' }

func appendUnpunctuated(split []string, field string) []string {
	rest := strings.TrimLeftFunc(field, isMark)
	core := strings.TrimRightFunc(rest, isMark)
	if !hasLetter(core) {
		return append(split, field) // a symbol such as :=
	}
	split = append(split, strings.Split(field[:len(field)-len(rest)], "")...)
	return append(append(split, core), strings.Split(rest[len(core):], "")...)
}

func isLetter(r rune) bool    { return unicode.IsLetter(r) || unicode.IsNumber(r) }
func hasLetter(s string) bool { return strings.ContainsFunc(s, isLetter) }

// Pauses say where phrases end, so prose keeps them as words.
const pauses = ",;:!?—،؛、，；："

// appendProseWords keeps other marks only singly and within a word, as in "don't" and "3.14".
// Where a script leaves no spaces and has a character a morpheme, each character is a word.
func appendProseWords(split []string, field string) []string {
	runes, from := []rune(strings.ReplaceAll(field, "--", "—")), 0
	alone := func(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }
	within := func(at int, is func(rune) bool) bool {
		return at > from && at+1 < len(runes) && is(runes[at-1]) && is(runes[at+1]) && !alone(runes[at+1])
	}
	inWord := func(r rune) bool { return isLetter(r) || unicode.IsMark(r) }
	for at, r := range runes {
		pause := strings.ContainsRune(pauses, r)
		if !alone(r) && (isLetter(r) || at > from && inWord(r) || within(at, unicode.IsDigit) || !pause && within(at, inWord)) {
			continue
		}
		if at > from {
			split = append(split, string(runes[from:at]))
		}
		if from = at + 1; alone(r) || pause && len(split) > 0 && hasLetter(split[len(split)-1]) {
			split = append(split, string(r))
		}
	}
	if from < len(runes) {
		split = append(split, string(runes[from:]))
	}
	return split
}
