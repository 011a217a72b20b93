package grammar

// The second pass of reading cuts right-hand sides into tokens.

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	nameToken tokenKind = iota
	wordToken
	barToken
	weightToken
	commentToken
)

type token struct {
	kind   tokenKind
	text   string // a name as typed, or a word or weight without its delimiters
	length int    // in the source, in bytes
	bare   bool   // it has no delimiters, and no rule
}

// scan returns the token at the beginning of s, which is not empty.
func (o *outline) scan(s span) (token, error) {
	rest := s.rest()
	if rest[0] == '|' {
		return token{kind: barToken, length: 1}, nil
	}
	if n := angleLength(rest); n > 0 && (o.angled || o.quoted) {
		return token{kind: nameToken, text: rest[:n], length: n}, nil
	}
	if n := weightLength(rest); n > 0 {
		return token{kind: weightToken, text: strings.TrimSpace(rest[1 : n-1]), length: n}, nil
	}
	if rest[0] == '#' && (o.quoted || o.readsAsComment(rest)) {
		return token{kind: commentToken, length: len(rest)}, nil
	}
	if arrow := leadingArrow(rest); arrow != "" {
		return token{}, s.errorf("found a second arrow; put each rule on its own line, or write '%s' if it is a word", arrow)
	}
	if o.quoted {
		return o.scanAmongQuotes(s)
	}
	return o.scanUnquoted(rest), nil
}

// scanUnquoted reads a symbol of a grammar that quotes nothing, where all that has no rule is a word.
func (o *outline) scanUnquoted(rest string) token {
	end := len(rest)
	for at, r := range rest {
		weight := rest[at : at+weightLength(rest[at:])] // a[0.5] has a weight, but a[0] is a word
		if endsToken(r) || o.angled && angleLength(rest[at:]) > 0 || strings.Contains(weight, ".") {
			end = at
			break
		}
	}
	if o.defined[rest[:end]] {
		return token{kind: nameToken, text: rest[:end], length: end}
	}
	return token{kind: wordToken, text: rest[:end], length: end, bare: true}
}

// scanAmongQuotes reads a symbol of a grammar that quotes its words.
func (o *outline) scanAmongQuotes(s span) (token, error) {
	rest := s.rest()
	if closingQuotes(rest) != "" {
		return scanQuoted(s)
	}
	near := firstCharacters(rest, MaxNameLength+1, "")
	name := bareToken(near)
	if !o.defined[name] { // a name with a rule may hold more than NLTK allows, as E' does
		name = upTo(near, func(r rune) bool { return !continuesName(r) && !unicode.IsMark(r) })
		name, _, _ = strings.Cut(name, "->")
	}
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case utf8.RuneCountInString(name) > MaxNameLength:
		return token{}, s.errorf("this name is over the limit of %d characters; shorten it", MaxNameLength)
	case o.defined[name] || beginsName(first):
		return token{kind: nameToken, text: name, length: len(name), bare: !o.defined[name]}, nil
	case rest[0] == '[':
		return token{}, s.errorf("found %q; write a weight as [0.5], a bracket as '[', and an optional part as two alternatives", excerpt(bareToken(near)))
	}
	found := excerpt(bareToken(near))
	return token{}, s.errorf("found %q, which is not a name; this grammar quotes its words, so write %s if it is one", found, quote(found))
}

// closingQuotes returns the marks that can close the quote that s begins with, or "".
func closingQuotes(s string) string {
	switch r, _ := utf8.DecodeRuneInString(s); r {
	case '\'', '"':
		return s[:1]
	case '‘', '’', '‚':
		return "’‘'"
	case '“', '”', '„':
		return `”“"`
	}
	return ""
}

func scanQuoted(s span) (token, error) {
	rest := s.rest()
	closers := closingQuotes(rest)
	_, open := utf8.DecodeRuneInString(rest)
	for at, r := range rest[open:] {
		if !strings.ContainsRune(closers, r) {
			continue
		}
		end := open + at + utf8.RuneLen(r)
		// A word processor uses one mark for the apostrophe and the closing quote: ‘don’t’.
		next, _ := utf8.DecodeRuneInString(rest[end:])
		if straight := open == 1; straight || !unicode.IsLetter(next) && next != r {
			return token{kind: wordToken, text: rest[open : open+at], length: end}, nil
		}
	}
	return token{}, s.errorf(`the quote in %s is never closed; close it, and put a word with an apostrophe in double quotes: "don't"`, excerpt(rest))
}

// readsAsComment tells a comment from the word # of formal languages, in a grammar that quotes
// nothing. The word is followed only by names and single characters.
func (o *outline) readsAsComment(rest string) bool {
	for token := range strings.FieldsFuncSeq(firstCharacters(rest, MaxNameLength, ""), endsToken) {
		if utf8.RuneCountInString(token) > 1 && !o.defined[token] && weightLength(token) == 0 {
			return true
		}
	}
	return false
}

func endsToken(r rune) bool { return r == '|' || unicode.IsSpace(r) }

func bareToken(s string) string { return upTo(s, endsToken) }

// angleLength is the length of the <name> that s begins with, or 0.
func angleLength(s string) int {
	if !strings.HasPrefix(s, "<") && !strings.HasPrefix(s, "⟨") {
		return 0
	}
	first, open := utf8.DecodeRuneInString(s)
	closer := ">"
	if first == '⟨' {
		closer = "⟩"
	}
	name := upTo(s[open:], func(r rune) bool { return strings.ContainsRune("<>⟨⟩|", r) })
	initial, _ := utf8.DecodeRuneInString(name)
	if !beginsName(initial) || name != strings.TrimSpace(name) || !strings.HasPrefix(s[open+len(name):], closer) {
		return 0
	}
	return open + len(name) + len(closer)
}

// weightLength is the length of the [weight] that s begins with, or 0.
func weightLength(s string) int {
	if !strings.HasPrefix(s, "[") {
		return 0
	}
	number := upTo(s[1:], func(r rune) bool { return !strings.ContainsRune("0123456789.eE+-", r) })
	if _, err := strconv.ParseFloat(number, 64); err != nil || !strings.HasPrefix(s[1+len(number):], "]") {
		return 0
	}
	return len(number) + 2
}
