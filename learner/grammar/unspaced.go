package grammar

// This pass parts symbols that were typed without spaces, as in S -> aSb | SS and F -> (E),
// and leaves whole the words that only look so, such as Sam and id.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A spacing is what the whole grammar says about how its author writes.
type spacing struct {
	*outline
	spaced   bool            // some alternative has a space between symbols
	letters  bool            // every name is one capital, perhaps with a prime or an index
	alone    map[string]bool // the words and names that stand by themselves somewhere
	glued    bool            // a name touches another symbol somewhere
	lettered bool            // a name touches a letter or digit, so that every character is a symbol
}

// separate joins the pieces between two spaces again, and then parts them where the grammar says so.
func (o *outline) separate() error {
	s := spacing{outline: o, letters: true, alone: map[string]bool{}}
	for i := range o.definitions {
		d := &o.definitions[i]
		o.join(d)
		s.letters = s.letters && isLetterName(d.left)
		for j, t := range d.tokens {
			s.spaced = s.spaced || t.isSymbol() && d.at(j-1).isSymbol()
			s.alone[t.text] = s.alone[t.text] || t.isSymbol()
		}
	}
	// The first round parts what holds a name, and so finds out how to read the rest.
	for _, part := range []func(string) []string{s.aroundNames, s.intoCharacters} {
		for i := range o.definitions {
			s.partAll(&o.definitions[i], part)
		}
	}
	return s.checkWords()
}

func (o *outline) join(d *definition) {
	joined := d.tokens[:0]
	for from, to := 0, 0; from < len(d.tokens); from = to {
		t := d.tokens[from]
		for to = from + 1; t.joins() && d.at(to).joins() && d.at(to).glued; {
			to++
		}
		if last := d.tokens[to-1]; to > from+1 {
			t.text = d.right[t.line].line[t.at : int(last.at)+len(last.text)]
			t = o.symbol(t, t.text)
		}
		joined = append(joined, t)
	}
	d.tokens = joined
}

// symbol returns t as an unquoted name or word.
func (o *outline) symbol(t token, text string) token {
	t.text, t.kind, t.bare = text, wordToken, true
	if o.defined[text] {
		t.kind = nameToken
	}
	return t
}

func (s *spacing) partAll(d *definition, part func(string) []string) {
	var parted []token
	for _, t := range d.tokens {
		var pieces []string
		if t.kind == wordToken && !meansEmpty(t.text, true) && len(t.text) <= MaxNameLength {
			pieces = part(t.text)
		}
		if len(pieces) < 2 {
			parted = append(parted, t)
			continue
		}
		if !s.parted {
			s.parted = true
			s.note("Symbols need no spaces between them: " + t.text + " is " + strings.Join(pieces, " ") + ".")
		}
		for _, piece := range pieces {
			parted, s.alone[piece] = append(parted, s.symbol(t, piece)), true
		}
	}
	d.tokens = parted
}

// aroundNames parts a text that holds a name.
func (s *spacing) aroundNames(text string) []string {
	var pieces []string
	named, lettered := false, false
	for _, run := range runs(text) {
		inner := s.namesIn(run)
		named = named || s.defined[run] || inner != nil
		if inner == nil {
			inner = []string{run}
		} else if slices.ContainsFunc(inner, func(piece string) bool { return !s.defined[piece] }) {
			lettered = true
		}
		pieces = append(pieces, inner...)
	}
	if !named || isCompound(pieces, s.defined) {
		return nil
	}
	s.glued, s.lettered = true, s.lettered || lettered
	return pieces
}

// isCompound tells X-ray from E-T.
func isCompound(pieces []string, defined map[string]bool) bool {
	return len(pieces) == 3 && pieces[1] == "-" && slices.ContainsFunc(pieces, func(p string) bool { return len(p) > 1 && !defined[p] })
}

// namesIn parts a run of letters and digits, such as aSb, or returns nil if it is one symbol.
func (s *spacing) namesIn(run string) []string {
	if !s.letters || s.defined[run] {
		return nil
	}
	pieces, others := s.cut(run)
	first := pieces[0]
	unknown := slices.ContainsFunc(others, func(c string) bool { return !s.alone[c] })
	foreign := slices.ContainsFunc(others, func(c string) bool { return !s.alone[c] && !inAlphabet(c) })
	capitals := strings.ContainsFunc(strings.Join(others, ""), unicode.IsUpper)
	capitalised := s.defined[first] && len(others) == len(pieces)-1 // like Sam
	switch {
	case len(others) == len(pieces):
		return nil
	case !unknown:
	case s.spaced && (capitalised || capitals || foreign && len(others) > 2):
		return nil
	case capitals && !strings.ContainsFunc(run, unicode.IsLower):
		return nil
	case capitalised && foreign && len(others) > 1:
		return nil
	}
	return pieces
}

// cut returns a run's names and characters in order, and also the characters alone.
func (s *spacing) cut(run string) (pieces, others []string) {
	for run != "" {
		_, size := utf8.DecodeRuneInString(run)
		end := size + len(upTo(run[size:], func(r rune) bool { return !isIndex(r) }))
		for end > size && !s.defined[run[:end]] {
			end--
		}
		if !s.defined[run[:end]] {
			others = append(others, run[:end])
		}
		pieces, run = append(pieces, run[:end]), run[end:]
	}
	return pieces, others
}

// intoCharacters parts a text such as ab or (), in a grammar that has shown itself to be written so.
func (s *spacing) intoCharacters(text string) []string {
	characters, _ := s.cut(text)
	known := !slices.ContainsFunc(characters, func(c string) bool { return !s.alone[c] })
	plain := !slices.ContainsFunc(characters, func(c string) bool { return !inAlphabet(c) })
	switch {
	case s.glued && known && strings.Trim(text, "()[]{}") == "":
		return characters
	case !s.letters || slices.Contains(operatorWords, text):
	case s.lettered && (!s.spaced || known), s.glued && !s.spaced && plain:
		return characters
	case known && plain && (s.glued || s.spaced && !isNumber(text)):
		return characters
	case s.glued && !s.spaced:
		return runs(text)
	}
	return nil
}

// checkWords finds a word that may hold a name, in a grammar in which nothing has a space.
// It refuses one of capitals, such as ASU, and says how it took any other.
func (s *spacing) checkWords() error {
	noted := false
	for _, d := range s.definitions {
		for _, t := range d.tokens {
			if t.is("...", "…") {
				s.note("The dots are a word. To have more words, list them all.")
			}
			if s.spaced || t.kind != wordToken || len(t.text) > MaxNameLength || meansEmpty(t.text, true) {
				continue
			}
			switch pieces, others := s.cut(t.text); {
			case len(others) == len(pieces):
			case s.letters && !strings.ContainsFunc(t.text, unicode.IsLower):
				return d.errorAt(t, "%s may be one word or several symbols; write %s or %s", t.text, quote(t.text), strings.Join(pieces, " "))
			case !noted:
				noted = true
				s.note(t.text + " is one word. If it holds a name, put spaces between its symbols.")
			}
		}
	}
	return nil
}

var operatorWords = strings.Fields("id num <= >= == != <> := && ** ++ -- << >> ...")

// runs cuts a text into runs of letters and digits, and the marks between them.
func runs(text string) (pieces []string) {
	for text != "" {
		first, end := utf8.DecodeRuneInString(text)
		if isAlphanumeric(first) {
			end = len(upTo(text, func(r rune) bool { return !isAlphanumeric(r) && !isIndex(r) }))
		} else if len(text) > 1 && slices.Contains(operatorWords, text[:2]) {
			end = 2
		}
		pieces, text = append(pieces, text[:end]), text[end:]
	}
	return pieces
}

func isAlphanumeric(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

// isIndex tells what follows the letter in S', S1, S_1 and S₁.
func isIndex(r rune) bool { return unicode.IsNumber(r) || strings.ContainsRune("'’′_", r) }

func isLetterName(name string) bool {
	first, size := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first) && !strings.ContainsFunc(name[size:], func(r rune) bool { return !isIndex(r) })
}

// inAlphabet tells the characters from which textbooks take their alphabets.
func inAlphabet(character string) bool {
	return strings.Trim(character, "abcdxyz0123456789()[]{}") == ""
}
