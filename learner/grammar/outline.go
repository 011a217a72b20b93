package grammar

// The first pass of reading finds, line by line, the left-hand sides and whether any word is quoted.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"emile.example/emile-playground/learner/text"
)

// A span is the part of a line from byte offset at to its end.
type span struct {
	line   string
	number int
	at     int
}

func (s span) rest() string { return s.line[s.at:] }

// skip moves over n bytes and the spaces after them.
func (s span) skip(n int) span {
	s.at = len(s.line) - len(strings.TrimLeftFunc(s.line[s.at+n:], unicode.IsSpace))
	return s
}

func (s span) errorf(format string, args ...any) error {
	return text.Errorf(s.number, text.Column(s.line, s.at), format, args...)
}

// A definition is a left-hand side with the lines that hold its alternatives.
type definition struct {
	left   string // as typed
	place  span
	right  []span
	tokens []token
}

// at returns an endToken outside the definition.
//
//go:noinline
func (d *definition) at(i int) token {
	if i < 0 || i >= len(d.tokens) {
		return token{}
	}
	return d.tokens[i]
}

// edge reports whether an alternative begins or ends at a token.
func (d *definition) edge(i int) bool {
	kind := d.at(i).kind
	return kind == endToken || kind == barToken || kind == openToken
}

//go:noinline
func (d *definition) errorAt(t token, format string, args ...any) error {
	s := d.right[t.line]
	s.at = int(t.at)
	return s.errorf(format, args...)
}

// An outline is a grammar's text cut into definitions.
type outline struct {
	definitions  []definition
	start        string // as typed after %start
	startPlace   span
	defined      map[string]bool    // the left-hand sides, as typed
	quoted       bool               // some word is in quotes, so all must be
	angled       bool               // some left-hand side is a <name>
	entities     bool               // the text carries entityNotice
	arrow        string             // of the first rule
	terminated   bool               // a mark ends every rule
	parted       bool               // some symbols had no spaces between them
	alternatives map[[2]string]bool // the rules whose right-hand side is one name
	notes        []string
}

//go:noinline
func (o *outline) note(sentence string) {
	if !slices.Contains(o.notes, sentence) {
		o.notes = append(o.notes, sentence)
	}
}

func readOutline(source string) (*outline, error) {
	o := &outline{defined: map[string]bool{}}
	continued, unfinished := false, false
	for i, line := range text.Lines(source) {
		s := span{line: strings.TrimRightFunc(line, unicode.IsSpace), number: i + 1}.skip(0)
		if s.rest() == "" || isComment(s.rest()) {
			o.entities = o.entities || s.rest() == entityNotice
			continued = continued && s.rest() != ""
			continue
		}
		s = s.skip(labelLength(s.rest()))
		var continues bool
		s.line, continues = strings.CutSuffix(s.line, `\`)
		arrowAt, arrow := findArrow(s.rest())
		if !continued && (o.arrow == "" || slices.Contains(weakArrows, o.arrow)) {
			arrowAt, arrow = findWeakArrow(s.rest(), arrowAt, arrow)
		}
		indented := s.at > 0 && arrowAt < 0 && !strings.HasPrefix(s.rest(), "%start")
		goesOn := continued || barLength(s.rest()) > 0 || indented && (unfinished || o.bnf()) || s.rest() == ";"
		var err error
		switch {
		case goesOn && len(o.definitions) > 0:
			o.addRight(s)
		case barLength(s.rest()) > 0:
			err = s.errorf("found | with no rule before it; begin with a name and an arrow, as in S -> NP VP")
		case strings.HasPrefix(s.rest(), "%"):
			err = o.readDirective(s)
		default:
			err = o.readDefinition(s, arrowAt, arrow)
		}
		if err != nil {
			return nil, err
		}
		continued = continues
		last, _ := utf8.DecodeLastRuneInString(s.line)
		unfinished = isBar(last) || arrowAt >= 0 && strings.HasSuffix(s.line, arrow)
	}
	if len(o.definitions) == 0 {
		return nil, text.Errorf(1, 1, "the grammar has no rules; write one on each line, such as S -> 'John' 'walks'")
	}
	o.quoted = slices.ContainsFunc(o.definitions, func(d definition) bool { return slices.ContainsFunc(d.right, o.quotesAWord) })
	return o, nil
}

// labelLength is the length of the "1." or "(2a)" with which a book numbers a rule, or 0.
func labelLength(line string) int {
	label := firstField(line)
	number := strings.Trim(label, "().")
	if len(number) > 3 || !strings.HasSuffix(label, ".") && !strings.HasSuffix(label, ")") {
		return 0
	}
	rest := line[len(label):]
	if at, _ := findArrow(rest); at < 0 || strings.TrimSpace(rest[:at]) == "" || len(number) > 1 && !isNumber(number[:1]) {
		return 0
	}
	return len(label)
}

func isComment(line string) bool {
	return line[0] == '#' || strings.HasPrefix(line, "// ") || strings.HasPrefix(line, "% ") ||
		strings.HasPrefix(line, "(* ") && strings.HasSuffix(line, " *)") || strings.HasPrefix(line, "/*") && strings.HasSuffix(line, "*/")
}

func (o *outline) readDirective(s span) error {
	directive := firstField(s.rest())
	if directive != "%start" {
		return s.errorf("unknown directive %q; the only one is %%start, and comments begin with #", excerpt(directive))
	}
	o.startPlace = s.skip(len(directive))
	name, _, _ := strings.Cut(o.startPlace.rest(), " #")
	if o.start = strings.TrimSpace(name); o.start == "" {
		return o.startPlace.errorf("%%start needs a name, as in %%start S")
	}
	return nil
}

func (o *outline) readDefinition(s span, arrowAt int, arrow string) error {
	if arrowAt < 0 {
		name := firstField(s.rest())
		after, found := s.skip(len(name)), "the end of the line"
		if after.rest() != "" {
			found = `"` + excerpt(firstField(after.rest())) + `"`
		}
		return after.errorf("expected an arrow after %q, found %s; write a rule as S -> NP VP", excerpt(name), found)
	}
	left := strings.TrimSpace(s.rest()[:arrowAt])
	angled := left != "" && angleLength(left) == len(left)
	switch {
	case left == "":
		return s.errorf("nothing stands before the arrow; begin the rule with a name, as in S -> NP VP")
	case closingQuotes(left) != "":
		return s.errorf("found the word %s before the arrow; a rule begins with a name, without quotes", excerpt(left))
	case !angled && len(bareToken(left)) < len(left):
		return s.skip(len(bareToken(left))).errorf("found %q before the arrow; a context-free rule has just one name there", excerpt(left))
	case utf8.RuneCountInString(left) > MaxNameLength:
		return s.errorf("this name is over the limit of %d characters; shorten it", MaxNameLength)
	}
	o.defined[left], o.angled, o.arrow = true, o.angled || angled, cmp.Or(o.arrow, arrow)
	o.definitions = append(o.definitions, definition{left: left, place: s})
	o.addRight(s.skip(arrowAt + len(arrow)))
	return nil
}

func (o *outline) addRight(s span) {
	last := &o.definitions[len(o.definitions)-1]
	last.right = append(last.right, s)
}

// quotesAWord tells quotes from the primes and apostrophes in E' and don't.
func (o *outline) quotesAWord(right span) bool {
	for token := range strings.FieldsFuncSeq(right.rest(), endsToken) {
		if token[0] == '#' {
			return false
		}
		if closingQuotes(token) != "" {
			return true
		}
		if inner := strings.TrimLeft(token, "([{"); closingQuotes(inner) != "" && strings.ContainsAny(inner[1:], closingQuotes(inner)) {
			return true
		}
		if at := strings.IndexAny(token, `'"`); at > 0 && !o.defined[token] { // A'b' or <a>"b"
			followsName := o.defined[token[:at]] || angleLength(token) > 0
			if followsName && strings.Contains(strings.TrimLeft(token[at:], token[at:at+1]), token[at:at+1]) {
				return true
			}
		}
	}
	return false
}

var arrows = []string{"->", "-->", "→", "⟶", "::=", "⇒", "➝", "➔", "–>", "—>"}

// These are also words, and so are arrows only straight after a line's first name.
var weakArrows = []string{":=", "=>", "=", ":"}

// leadingArrow returns the arrow that s begins with, or "".
func leadingArrow(s string) string {
	for _, arrow := range arrows {
		if strings.HasPrefix(s, arrow) {
			return arrow
		}
	}
	return ""
}

// findArrow returns the first arrow in s and its offset, or -1.
func findArrow(s string) (at int, arrow string) {
	for at := range s {
		if arrow := leadingArrow(s[at:]); arrow != "" {
			return at, arrow
		}
	}
	return -1, ""
}

// findWeakArrow returns the arrow in "digit = 0 | 1", or else the one that it is given.
func findWeakArrow(s string, at int, arrow string) (int, string) {
	name := angleLength(s)
	if name == 0 {
		name = len(upTo(s, func(r rune) bool { return !beginsName(r) && r != '-' }))
	}
	rest := strings.TrimLeftFunc(s[name:], unicode.IsSpace)
	for _, weak := range weakArrows {
		if here := len(s) - len(rest); name > 0 && strings.HasPrefix(rest, weak) && (at < 0 || at > here+len(weak) && strings.ContainsAny(s[here:at], `'"`)) {
			return here, weak
		}
	}
	return at, arrow
}

func firstField(s string) string { return upTo(s, unicode.IsSpace) }

// upTo returns s as far as the first character that stops it.
func upTo(s string, stop func(rune) bool) string {
	if end := strings.IndexFunc(s, stop); end >= 0 {
		return s[:end]
	}
	return s
}

// excerpt keeps a message short, whatever was pasted.
func excerpt(s string) string { return firstCharacters(s, 30, "…") }

func firstCharacters(s string, n int, ellipsis string) string {
	for at := range s {
		if n--; n < 0 {
			return s[:at] + ellipsis
		}
	}
	return s
}
