package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Markup is a convention of printed examples that is no part of their sentences.
// Each is read only on request, since its marks may be words. Prose has none.
type Markup string

const (
	// Brackets mark phrases: see brackets.go.
	Brackets Markup = "brackets"
	// Hyphens part the morphemes of a word, each of which then counts as a word.
	Hyphens Markup = "hyphens"
	// Glosses follow their example, after a tab or in quotation marks.
	Glosses Markup = "glosses"
)

// CheckMarkup refuses a markup that does not exist.
func CheckMarkup(markup []Markup) error {
	for _, m := range markup {
		if m != Brackets && m != Hyphens && m != Glosses {
			return fmt.Errorf("unknown markup %q: use brackets, hyphens or glosses", string(m))
		}
	}
	return nil
}

// MarkupIn lists the markup that the opening of a text seems to have.
func MarkupIn(source string, mode Mode) (seen []Markup) {
	const opening = 1 << 14 // bytes
	if mode == Prose {
		return nil
	}
	var lines, bracketed, hyphenated, glossed int
	for _, line := range Lines(strings.ToValidUTF8(source[:min(len(source), opening)], "")) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		lines++
		if sentence, gloss := cutGloss(line); gloss != "" && !strings.Contains(gloss, "\t") {
			line, glossed = sentence, glossed+1
		}
		runes := []rune(line)
		for at := range runes {
			if partsMorphemes(runes, at) {
				hyphenated++
				break
			}
		}
		if looksBracketed(line, mode) {
			bracketed++
		}
	}
	if bracketed > 0 {
		seen = append(seen, Brackets)
	}
	if 2*hyphenated >= max(lines, 1) && mode != Characters {
		seen = append(seen, Hyphens)
	}
	if 2*glossed >= max(lines, 1) {
		seen = append(seen, Glosses)
	}
	return seen
}

const quotes = `'"‘’“”„‚«»`

// cutGloss parts a line at its first tab, or before a quotation that ends it.
func cutGloss(line string) (sentence, gloss string) {
	indent := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
	whole := strings.TrimSpace(line)
	at := strings.IndexByte(whole, '\t')
	if unstopped := strings.TrimRight(whole, sentenceEnds); at < 0 && strings.TrimRight(unstopped, quotes) != unstopped {
		afterSpace := false
		at = strings.IndexFunc(strings.TrimRight(unstopped, quotes), func(r rune) bool {
			opens := afterSpace && strings.ContainsRune(quotes, r)
			afterSpace = unicode.IsSpace(r)
			return opens
		})
		whole = unstopped
	}
	if at < 0 {
		return line, ""
	}
	return line[:indent+at], strings.Trim(strings.TrimSpace(whole[at:]), quotes)
}

// partsMorphemes reports whether a character is a hyphen inside a word. Brackets may come between.
func partsMorphemes(line []rune, at int) bool {
	inWord := func(step int) bool {
		i := at + step
		for i >= 0 && i < len(line) && strings.ContainsRune("[]", line[i]) {
			i += step
		}
		return i >= 0 && i < len(line) && (isLetter(line[i]) || unicode.IsMark(line[i]) || strings.ContainsRune("'’∅", line[i]))
	}
	return strings.ContainsRune("-‐‑", line[at]) && inWord(-1) && inWord(1)
}

// SplitMarked is Split for a sentence that may have markup. Faulty markup is taken for words.
func (m Mode) SplitMarked(sentence string, markup []Markup) []string {
	if m == Prose || len(markup) == 0 {
		return m.Split(sentence)
	}
	r := newReader(sentence, m, markup)
	if e, _, err := r.read([]passage{{strings.Join(Lines(sentence), " "), 1}}); err == nil {
		return e.Words
	}
	return m.Split(sentence)
}

// Joints say which morphemes the examples write with a hyphen, so that new sentences can be
// written alike. Two are joined if one always has a hyphen towards the other, which at times has.
type Joints struct {
	// Each maps the morphemes that have a hyphen on that side to whether they always do.
	After  map[string]bool `json:"after"`
	Before map[string]bool `json:"before"`
}

// JointsOf collects the hyphens of some examples.
func JointsOf(examples []Example) Joints {
	j := Joints{map[string]bool{}, map[string]bool{}}
	for _, e := range examples {
		for _, at := range e.Hyphens {
			j.After[e.Words[at-1]], j.Before[e.Words[at]] = true, true
		}
	}
	for _, e := range examples {
		for at, word := range e.Words {
			if j.Before[word] && !slices.Contains(e.Hyphens, at) {
				j.Before[word] = false
			}
			if j.After[word] && !slices.Contains(e.Hyphens, at+1) {
				j.After[word] = false
			}
		}
	}
	return j
}
