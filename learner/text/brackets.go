package text

// Phrases stand in square brackets, all or some, with or without labels: [NP the dog] barks.
// A line that opens as in the Penn Treebank, (S (NP the dog) …), has round ones instead, and may go
// on over further lines. A backslash makes a word of a bracket.

import (
	"slices"
	"strings"
	"unicode"
)

// A Bracket says that the words From up to To of an example are a phrase.
type Bracket struct {
	From, To int
	Label    string

	line, column int // where it opens
}

// A reader takes the markup out of the lines of one text.
type reader struct {
	mode                       Mode
	brackets, hyphens, glosses bool
	round                      bool // round brackets mark phrases, as there are no square ones
}

func newReader(source string, mode Mode, markup []Markup) reader {
	has := func(m Markup) bool { return mode != Prose && slices.Contains(markup, m) }
	return reader{mode, has(Brackets), has(Hyphens), has(Glosses), mode == Natural && !strings.ContainsAny(source, "[]")}
}

// isPenn reports whether a line opens with a round bracket and a label, perhaps inside another.
func isPenn(line string) bool {
	rest, opens := strings.CutPrefix(strings.TrimSpace(line), "(")
	if inner, twice := strings.CutPrefix(strings.TrimSpace(rest), "("); twice {
		rest = inner
	}
	label, _, _ := strings.Cut(strings.ReplaceAll(rest, "(", " "), " ")
	return opens && isLabel(label, true)
}

func looksBracketed(line string, mode Mode) bool {
	hugs := func(field string) bool { return strings.HasPrefix(field, "[") && hasLetter(field) }
	spaced := strings.Contains(line, "[") && mode == Natural
	return mode != Characters && (isPenn(line) || spaced || slices.ContainsFunc(strings.Fields(line), hugs))
}

// usualLabels leaves out A and I, which open English phrases as words.
var usualLabels = strings.Fields("S N V P D C T S' N' V' Det Adj Adv Aux Nom Pron Prep Post Conj Comp Noun Verb Name Num Neg Subj Obj Pred Expr Term Factor")

// isLabel reports whether the first word in a bracket is its label, and not a name as in [John Smith].
// Capitals throughout make one only if it touches the bracket.
func isLabel(word string, touches bool) bool {
	runes := []rune(word)
	if len(runes) == 0 || !unicode.IsUpper(runes[0]) {
		return false
	}
	stem := strings.TrimRight(word, "0123456789")
	if at := strings.IndexAny(stem, "-_"); at > 0 {
		stem = stem[:at]
	}
	return slices.Contains(usualLabels, stem) || len(stem) > 1 && (strings.HasSuffix(stem, "P") || touches && strings.ToUpper(stem) == stem)
}

// A sentence is an example while it is being read.
type sentence struct {
	Example
	mode           Mode
	opener, closer rune
	labelled       bool  // every bracket begins with its label
	open           []int // the brackets that are not yet closed
	text           []rune
	counted, count int // so many characters of the text are so many words
}

// boundary ends a word, and returns how many there are before it.
func (s *sentence) boundary() int {
	// The added word keeps Split from dropping marks as the end of the sentence.
	s.count += len(s.mode.Split(string(s.text[s.counted:])+" x")) - 1
	s.text = append(s.text, ' ')
	s.counted = len(s.text)
	return s.count
}

// read returns the example that some lines begin with, and how many of them it takes.
func (r reader) read(lines []passage) (e Example, taken int, err error) {
	s := sentence{Example: Example{Line: lines[0].line}, mode: r.mode, opener: -1, closer: -1}
	for taken == 0 || s.labelled && s.opener == '(' && len(s.open) > 0 && taken < len(lines) && !strings.HasPrefix(lines[taken].text, "(") {
		line := lines[taken].text
		if r.glosses && taken == 0 {
			line, s.Gloss = cutGloss(line)
		}
		if r.mode == Natural && taken == 0 && strings.HasPrefix(strings.TrimSpace(line), "*") {
			line, s.Ungrammatical = strings.Replace(line, "*", " ", 1), true
		} else if r.mode == Natural && strings.HasPrefix(strings.TrimSpace(line), `\*`) {
			line = strings.Replace(line, `\`, " ", 1) // the star is a word
		}
		if !r.brackets && !r.hyphens {
			s.Words = r.mode.Split(line)
			return s.Example, 1, nil
		}
		if r.brackets && taken == 0 {
			s.chooseBrackets(line, r.round)
		}
		if err := s.scan([]rune(line+" "), lines[taken].line, r.hyphens); err != nil {
			return e, 0, err
		}
		taken++
	}
	if len(s.open) > 0 {
		b := s.Brackets[s.open[len(s.open)-1]]
		return e, 0, Errorf(b.line, b.column, "this %c is never closed; add a %c after its phrase", s.opener, s.closer)
	}
	s.Words = r.mode.Split(string(s.text))
	for i := range s.Brackets {
		s.Brackets[i].To = min(s.Brackets[i].To, len(s.Words)) // a full stop may have gone
	}
	s.Brackets = slices.DeleteFunc(s.Brackets, func(b Bracket) bool { return b.From >= b.To })
	s.Hyphens = slices.DeleteFunc(s.Hyphens, func(at int) bool { return at == 0 || at >= len(s.Words) })
	return s.Example, taken, nil
}

func (s *sentence) chooseBrackets(line string, round bool) {
	s.opener, s.closer, s.labelled = '[', ']', strings.HasPrefix(strings.TrimSpace(line), "[S [")
	if penn := isPenn(line) && s.mode != Characters; penn || round {
		s.opener, s.closer, s.labelled = '(', ')', penn
	}
}

func (s *sentence) scan(line []rune, number int, hyphens bool) error {
	for at := 0; at < len(line); at++ {
		switch c := line[at]; {
		case c == '\\' && s.opener > 0 && strings.ContainsRune(`[]()\`, line[at+1]):
			at++
			s.text = append(s.text, line[at])
		case c == s.opener:
			if len(s.open) > 4*MaxWords {
				return Errorf(number, at+1, "the brackets are nested over %d deep", 4*MaxWords)
			}
			label, length := s.label(line[at+1:])
			s.open = append(s.open, len(s.Brackets))
			s.Brackets = append(s.Brackets, Bracket{s.boundary(), 0, label, number, at + 1})
			at += length
		case c == s.closer && len(s.open) == 0:
			return Errorf(number, at+1, `this %c closes nothing; add a %c before its phrase, or write \%c if it is a word`, c, s.opener, c)
		case c == s.closer:
			b := &s.Brackets[s.open[len(s.open)-1]]
			if b.To, s.open = s.boundary(), s.open[:len(s.open)-1]; b.To == b.From && !s.labelled {
				return Errorf(b.line, b.column, `these brackets hold no words; remove them, or write \%c \%c if they are words`, s.opener, c)
			}
		case hyphens && partsMorphemes(line, at):
			s.Hyphens = append(s.Hyphens, s.boundary())
		default:
			s.text = append(s.text, c)
		}
	}
	return nil
}

// label reads what follows an opening bracket, and returns its label and that one's extent, if any.
func (s *sentence) label(rest []rune) (label string, length int) {
	from := slices.IndexFunc(rest, func(c rune) bool { return !unicode.IsSpace(c) })
	if from < 0 || s.mode == Characters {
		return "", 0
	}
	to := from + slices.IndexFunc(rest[from:], func(c rune) bool { return unicode.IsSpace(c) || c == s.opener || c == s.closer })
	word := string(rest[from:to])
	alone := strings.HasPrefix(strings.TrimSpace(string(rest[to:min(len(rest), to+8)])), string(s.closer))
	marked := strings.TrimLeft(word, "._") // as in [.NP …] for LaTeX, or a subscript
	switch {
	case s.labelled && s.opener == '(':
		return word, to
	case alone || word == "":
		return "", 0
	case isLabel(marked, from == 0), from == 0 && marked != "" && (s.labelled || marked != word) && unicode.IsUpper([]rune(marked)[0]):
		return marked, to
	}
	return "", 0
}

// merge adds the brackets of a repeated example, unless they cross its own.
func (e *Example) merge(again Example) error {
	for _, b := range again.Brackets {
		known := false
		for _, a := range e.Brackets {
			if a.From < b.From && b.From < a.To && a.To < b.To || b.From < a.From && a.From < b.To && b.To < a.To {
				return Errorf(b.line, b.column, "[%s] overlaps [%s] on line %d; a sentence can be bracketed in one way only, so remove one",
					strings.Join(e.Words[b.From:b.To], " "), strings.Join(e.Words[a.From:a.To], " "), a.line)
			}
			known = known || a.From == b.From && a.To == b.To && (b.Label == "" || a.Label == b.Label)
		}
		if !known {
			e.Brackets = append(e.Brackets, b)
		}
	}
	return nil
}
