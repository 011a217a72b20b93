package course

import (
	"cmp"
	"errors"
	"path"
	"strconv"
	"strings"
	"unicode"

	"emile.example/emile-playground/learner/link"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// A HandIn is one student's link or session file, as it was found. It may be broken.
type HandIn struct {
	Student string `json:"student"` // as a course system names them, which outranks a signature
	Label   string `json:"label"`   // what stood beside the link, or else the source
	Source  string `json:"source"`  // the file, and the line in it
	Text    string `json:"text"`    // a link's fragment, a session file, or nothing if there was no link
	Fault   string `json:"fault"`   // why its file could not be read
}

// ReadHandIns finds the hand-ins in a session file, a course system's table or lines of links.
// Every student's row and every line gives one, with or without a link, so that nobody is overlooked.
func ReadHandIns(source, file string) []HandIn {
	if source = strings.TrimRightFunc(source, unicode.IsSpace); isSessionFile(source) || source == "" {
		name := path.Base(file)
		return []HandIn{{Label: strings.TrimSuffix(name, path.Ext(name)), Source: file, Text: source}}
	}
	lines := text.Lines(unescape.Replace(source))
	if handIns, ok := readRoster(lines, file); ok {
		return handIns
	}
	return readLines(lines, file)
}

// Browsers escape white space that got into a link, and mail filters its "#".
var unescape = strings.NewReplacer("%20", " ", "%0A", " ", "%0D", " ", "%23", "#")

func isSessionFile(source string) bool { return strings.HasPrefix(strings.TrimSpace(source), "{") }

func (h HandIn) read() (*session.Session, error) {
	switch {
	case h.Fault != "":
		return nil, errors.New(h.Fault)
	case h.Text == "":
		return nil, errors.New("there is no link to a session here; if one was cut short, ask for it again")
	case isSessionFile(h.Text):
		return session.ReadJSON([]byte(h.Text))
	}
	return link.Decode(h.Text)
}

// hasText is false of a blank line or row, and of one that is only a rule or a fence.
func hasText(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func place(file string, line int) string { return file + ":" + strconv.Itoa(line) }

func readLines(lines []string, file string) []HandIn {
	handIns := []HandIn{}
	heading := "" // a line such as "Ada Lovelace:", above its link
	for i := 0; i < len(lines); i++ {
		line, source := strings.TrimSpace(lines[i]), place(file, i+1)
		found := linksIn(line)
		switch {
		case !hasText(line):
			continue
		case len(found) == 0 && strings.HasSuffix(line, ":") && i+1 < len(lines) && len(linksIn(lines[i+1])) > 0:
			heading = label(line)
			continue
		case len(found) == 0:
			handIns = append(handIns, HandIn{Label: cmp.Or(label(line), source), Source: source})
			continue
		}
		// Mail programs wrap a long link, and replies quote it.
		for last := &found[len(found)-1]; i+1 < len(lines) && last.goesOn(strings.Trim(lines[i+1], "> \t")); {
			i++
		}
		for _, f := range found {
			handIns = append(handIns, HandIn{Label: cmp.Or(label(f.before), heading, source), Source: source, Text: f.fragment})
		}
		heading = ""
	}
	return handIns
}

// label is the text before an address, without what separates them.
func label(before string) string {
	const longest = 80
	if scheme := strings.Index(before, "://"); scheme >= 0 {
		before = strings.TrimRightFunc(before[:scheme], unicode.IsLetter)
	}
	trimmed := []rune(strings.Trim(before, " \t:,;#<>(\"-–—"))
	return string(trimmed[:min(len(trimmed), longest)])
}

// A foundLink is a fragment, "v<format>n<length>d<digits>", and the text before it.
type foundLink struct {
	before, fragment string
	lacks            int // characters, by its own header
}

func isDigit(r rune) bool { return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) }

// leadingDigits is the start of s that could be part of a fragment.
func leadingDigits(s string) string { return s[:len(s)-len(strings.TrimLeftFunc(s, isDigit))] }

// linksIn finds the fragments in a text, whatever address stands before them.
func linksIn(s string) (found []foundLink) {
	for from, at := 0, 0; at < len(s); {
		word := leadingDigits(s[at:])
		format, rest, _ := strings.Cut(word, "n")
		count, digits, whole := strings.Cut(rest, "d")
		_, notFormat := strconv.Atoi(strings.TrimPrefix(format, "v"))
		length, notLength := strconv.Atoi(count)
		if !strings.HasPrefix(format, "v") || notFormat != nil || notLength != nil || !whole {
			at += len(word) + 1
			continue
		}
		f := foundLink{s[from:at], word, length - len(digits)}
		at += len(word)
		// A space or a line break may have got into it.
		for rest := strings.TrimSpace(s[at:]); f.goesOn(rest); rest = strings.TrimSpace(s[at:]) {
			at += strings.Index(s[at:], rest) + len(leadingDigits(rest))
		}
		found, from = append(found, f), at
	}
	return found
}

// goesOn adds the start of a text to a fragment that lacks it. After a link that was cut short comes
// the next student, so the start must be too long for a name, or end both the text and the fragment.
func (f *foundLink) goesOn(s string) bool {
	const shortestWrapped = 30
	more := leadingDigits(s)
	ends := more != "" && len(more) == f.lacks && !strings.ContainsFunc(s[len(more):], isDigit)
	if len(more) > f.lacks || len(more) < shortestWrapped && !ends || len(linksIn(more)) > 0 {
		return false
	}
	f.fragment, f.lacks = f.fragment+more, f.lacks-len(more)
	return true
}
