package grammar

// The second pass of reading cuts right-hand sides into tokens.

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	nameToken
	wordToken
	barToken
	weightToken
	commentToken
	// Later passes make these of bare words.
	openToken
	closeToken
	suffixToken
)

type token struct {
	text     string // a name as typed, or a word or weight without its delimiters
	line, at int32  // an index into its definition's lines, and a byte offset there
	length   int32  // in the source, in bytes
	kind     tokenKind
	times    times // of an operator
	bare     bool  // it has no delimiters
	glued    bool  // no space comes before it
}

func (t token) isBar() bool    { return t.kind == barToken }
func (t token) isName() bool   { return t.kind == nameToken }
func (t token) isSymbol() bool { return t.kind == nameToken || t.kind == wordToken }
func (t token) joins() bool    { return t.isSymbol() && t.bare }

// is reports whether t is one of some unquoted words. Like the other small helpers
// of the passes, it is called from so many places that inlining it would add to the download.
//
//go:noinline
func (t token) is(words ...string) bool {
	return t.kind == wordToken && t.bare && slices.Contains(words, t.text)
}

// Each of these marks is a token, until a later pass knows whether it is an operator or part of a word.
const marks = "()[]{},;.*+?/"

func (o *outline) scanAll() error {
	total := 0
	o.alternatives = map[[2]string]bool{}
	for i := range o.definitions {
		d := &o.definitions[i]
		d.tokens = make([]token, 0, strings.Count(d.right[0].rest(), " ")+1)
		for line, s := range d.right {
			for end := -1; s.rest() != ""; {
				before := d.at(len(d.tokens) - 1)
				glued := s.at == end && !before.isBar()
				t, err := o.scan(s, glued && before.joins())
				if err != nil {
					return err
				}
				t.line, t.at, t.glued = int32(line), int32(s.at), glued
				if t.kind != commentToken {
					d.tokens = append(d.tokens, t)
				}
				if t.isSymbol() {
					total++
				}
				if total > MaxSymbols {
					return s.errorf("the grammar is over the limit of %d symbols; use a smaller one", MaxSymbols)
				}
				if len(d.tokens)-total > 2*MaxRules { // bars and weights
					return s.errorf("the grammar is over the limit of %d rules; use a smaller one", MaxRules)
				}
				end = s.at + int(t.length)
				s = s.skip(int(t.length))
			}
		}
		for j, t := range d.tokens {
			if !o.quoted && t.kind == nameToken && d.edge(j-1) && d.edge(j+1) {
				o.alternatives[[2]string{d.left, t.text}] = true
			}
		}
	}
	return nil
}

func taken(kind tokenKind, text string) token {
	return token{kind: kind, text: text, length: int32(len(text))}
}

// scan returns the token at the beginning of s, which is not empty, and may be within a bare word.
func (o *outline) scan(s span, within bool) (token, error) {
	rest := s.rest()
	within = within && !o.quoted
	if n := barLength(rest); n > 0 {
		return taken(barToken, rest[:n]), nil
	}
	if n := angleLength(rest); n > 0 && (o.angled || o.quoted) {
		t := taken(nameToken, rest[:n])
		t.bare = t.text == "<empty>" && !o.defined[t.text]
		return t, nil
	}
	// a[0.5] has a weight, but a[0] is a word.
	if n := weightLength(rest); n > 0 && (!within || strings.Contains(rest[:n], ".")) {
		return token{kind: weightToken, text: strings.TrimSpace(rest[1 : n-1]), length: int32(n)}, nil
	}
	if rest[0] == '#' && !within && (o.quoted || o.readsAsComment(rest)) {
		return taken(commentToken, rest), nil
	}
	if arrow := leadingArrow(rest); arrow != "" && !within {
		return token{}, s.errorf("found a second arrow; put each rule on its own line, or write '%s' if it is a word", arrow)
	}
	if o.quoted {
		return o.scanAmongQuotes(s)
	}
	return o.scanUnquoted(rest), nil
}

// scanUnquoted reads a piece of a grammar that quotes nothing, where all that has no rule is a word.
func (o *outline) scanUnquoted(rest string) token {
	piece := bareToken(firstCharacters(rest, MaxNameLength+1, ""))
	if !o.defined[piece] {
		piece = rest
		for at, r := range rest {
			if endsToken(r) || strings.ContainsRune(marks, r) || o.angled && angleLength(rest[at:]) > 0 {
				piece = rest[:max(at, 1)]
				break
			}
		}
	}
	return o.symbol(taken(wordToken, piece), piece)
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
		return token{kind: nameToken, text: name, length: int32(len(name)), bare: true}, nil
	case strings.Contains(marks, rest[:1]):
		return o.symbol(taken(wordToken, rest[:1]), rest[:1]), nil
	case meansEmpty(bareToken(near), true):
		return token{kind: nameToken, text: bareToken(near), length: int32(len(bareToken(near))), bare: true}, nil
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
		goesOn := unicode.IsLetter(next) || next == r
		if straight := open == 1; straight && goesOn && rest[end-2] == '\\' {
			continue // 'manager\'s'. Elsewhere a backslash is itself, as in NLTK.
		} else if straight || !goesOn {
			word := strings.ReplaceAll(rest[open:open+at], `\`+rest[:open], rest[:open])
			return token{kind: wordToken, text: word, length: int32(end)}, nil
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

// Typeset books have ∣ where keyboards have |.
func isBar(r rune) bool { return r == '|' || r == '∣' || r == '│' || r == '｜' }

func barLength(s string) int {
	if r, size := utf8.DecodeRuneInString(s); isBar(r) {
		return size
	}
	return 0
}

func endsToken(r rune) bool { return isBar(r) || unicode.IsSpace(r) }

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
