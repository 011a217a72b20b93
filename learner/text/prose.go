package text

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A passage is the text of one sentence, with the line on which it begins.
type passage struct {
	text string
	line int
}

// passages cuts the examples into sentences: at line ends or, for Prose, by Unicode's rules.
func (m Mode) passages(source string) (all []passage) {
	lines := Lines(source)
	if m != Prose {
		for i, line := range lines {
			all = append(all, passage{line, i + 1})
		}
		return all
	}
	for _, p := range paragraphs(lines) {
		all = p.appendSentences(all)
	}
	return all
}

// Sentences yields the text of each sentence, with the line on which it begins.
// Unless the mode is Prose these are the lines, blank ones too.
func (m Mode) Sentences(source string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for _, p := range m.passages(source) {
			if !yield(p.line, p.text) {
				return
			}
		}
	}
}

// Overlong lists the lines on which a sentence begins that ReadExamples sets aside.
func Overlong(source string, mode Mode) (lines []int) {
	if mode != Prose {
		return nil
	}
	for _, p := range mode.passages(source) {
		if len(p.text) > MaxWords && len(mode.Split(p.text)) > MaxWords {
			lines = append(lines, p.line)
		}
	}
	return lines
}

// IsProse reports whether a text would be misread as one sentence a line: whether a fifth of the
// sentences in its opening are followed by another on their line.
func IsProse(source string) bool {
	const opening = 1 << 14 // bytes
	sentences, followed := 0, 0
	for _, p := range paragraphs(Lines(strings.ToValidUTF8(source[:min(len(source), opening)], ""))) {
		found := p.appendSentences(nil)
		sentences += len(found)
		for _, s := range found[:max(len(found)-1, 0)] {
			// Formal languages have full stops too, but not at the end of a word.
			if hasLetter(finalWord(s.text)) {
				followed++
			}
		}
	}
	return followed > 0 && 5*followed >= sentences
}

// A paragraph is lines that were wrapped, joined again.
type paragraph struct {
	text   []byte
	line   int   // the first
	starts []int // where in text each line begins
}

// paragraphs joins the lines that a margin broke. A heading, an item of a list or a line of a
// transcript stays by itself.
func paragraphs(lines []string) (all []paragraph) {
	for from := 0; from < len(lines); from++ {
		to, width, punctuated := from, 0, false
		for ; to < len(lines) && hasLetter(lines[to]); to++ {
			width = max(width, utf8.RuneCountInString(strings.TrimSpace(lines[to])))
			punctuated = punctuated || strings.ContainsAny(lines[to], sentenceEnds)
		}
		for i := from; i < to; i++ {
			line := strings.TrimSpace(lines[i])
			if i == from || !punctuated || !wrapped(strings.TrimSpace(lines[i-1]), line, width) {
				all = append(all, paragraph{line: i + 1})
			}
			all[len(all)-1].add(line)
		}
		from = to
	}
	return all
}

// wrapped reports whether a sentence runs on from a line to the next, in a block of some width.
func wrapped(line, next string, width int) bool {
	const narrowest, widest = 30, 80 // characters in a column of text
	first, _ := utf8.DecodeRuneInString(next)
	word := strings.Fields(next)[0]
	if finalWord(line) != "" {
		return goesOn(line, next)
	}
	reach := utf8.RuneCountInString(line + " " + word)
	if unicode.IsLower(first) {
		return 5*reach > 3*min(max(width, narrowest), widest) || strings.HasSuffix(line, ",")
	}
	isBullet := !hasLetter(word)
	return !isBullet && (width >= narrowest && 5*reach > 4*width || strings.HasSuffix(line, ","))
}

func (p *paragraph) add(line string) {
	line = withoutFootnotes(line)
	first, _ := utf8.DecodeRuneInString(line)
	stem, hyphenated := bytes.CutSuffix(p.text, []byte("-"))
	if last, _ := utf8.DecodeLastRune(stem); hyphenated && unicode.IsLower(last) && unicode.IsLower(first) {
		p.text = stem
	} else if len(p.text) > 0 {
		p.text = append(p.text, ' ')
	}
	p.starts, p.text = append(p.starts, len(p.text)), append(p.text, line...)
}

// withoutFootnotes drops numbers in square brackets, which would begin the next sentence.
func withoutFootnotes(line string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(line, "[")
		if kept.WriteString(before); !found {
			return kept.String()
		}
		number := strings.TrimLeftFunc(after, unicode.IsDigit)
		if rest, closed := strings.CutPrefix(number, "]"); closed && number != after {
			line = rest
		} else {
			line = after
			kept.WriteByte('[')
		}
	}
}

// appendSentences follows Unicode's rules (UAX #29), and joins again what goesOn.
func (p *paragraph) appendSentences(all []passage) []passage {
	whole, from, line := string(p.text), 0, 0
	for rest, state := capitalised(whole), -1; rest != ""; {
		_, rest, state = uniseg.FirstSentenceInString(rest, state)
		to := len(whole) - len(rest)
		if rest != "" && goesOn(whole[from:to], whole[to:]) {
			continue
		}
		for line+1 < len(p.starts) && p.starts[line+1] <= from {
			line++
		}
		// A number before the first full stop only counts the items of a list.
		if from > 0 || rest == "" || strings.ContainsFunc(whole[:to], unicode.IsLetter) {
			all = append(all, passage{whole[from:to], p.line + line})
		}
		from = to
	}
	return all
}

// capitalised stands in for a text that was typed without capitals, byte for byte: by Unicode's
// rules no full stop ends a sentence before a small letter.
func capitalised(s string) string {
	if strings.ContainsFunc(s, unicode.IsUpper) {
		return s
	}
	masked := []byte(s)
	for at, r := range s {
		if unicode.IsLower(r) {
			copy(masked[at:at+utf8.RuneLen(r)], "XXXX")
		}
	}
	return string(masked)
}

// goesOn reports whether a sentence continues past a mark that could end it: after "Mr.", in
// "am 3. Mai", or after the quotation in `"Look!" said Tom`.
func goesOn(before, after string) bool {
	before = before[max(0, len(before)-64):] // its last words are enough
	next := strings.TrimLeftFunc(after, func(r rune) bool { return !isLetter(r) && !strings.ContainsRune(sentenceEnds, r) })
	first, _ := utf8.DecodeRuneInString(next)
	between := before[len(trimClosing(before)):] + after[:len(after)-len(next)]
	word, _, _ := strings.Cut(next, " ")
	return abbreviated(before) || isOrdinal(before, word) || isInitial(finalWord(before)) && isInitial(word) ||
		unicode.IsLower(first) && strings.TrimSpace(between) != ""
}

// trimClosing drops the spaces, quotation marks and brackets that may follow the end of a sentence.
func trimClosing(s string) string {
	return strings.TrimRightFunc(s, func(r rune) bool { return !isLetter(r) && !strings.ContainsRune(sentenceEnds, r) })
}

// finalWord is the last word of a text with the marks that end its sentence, or "" if none does.
func finalWord(s string) string {
	s = trimClosing(s)
	if strings.TrimRight(s, sentenceEnds) == s {
		return ""
	}
	return s[strings.LastIndexByte(s, ' ')+1:]
}
