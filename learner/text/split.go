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
)

// Check refuses a mode that does not exist.
func (m Mode) Check() error {
	if m != Formal && m != Natural && m != Characters {
		return fmt.Errorf("unknown way to read words %q: use formal, natural or characters", string(m))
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
	default:
		return fields
	}
	return split
}

// Fold spells one word as Split would, so that a grammar's words match the examples'.
func (m Mode) Fold(word string) string {
	if m != Natural {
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
	if !strings.ContainsFunc(core, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return append(split, field) // a symbol such as :=
	}
	split = append(split, strings.Split(field[:len(field)-len(rest)], "")...)
	return append(append(split, core), strings.Split(rest[len(core):], "")...)
}
