package grammar

// JFLAP saves a grammar as XML: <production><left>S</left><right>aSb</right></production>.
// Each character is a symbol, and the capitals are the nonterminals. The few tags are found by
// hand, as encoding/xml would add much to the page's download.

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"emile.example/emile-playground/learner/text"
)

func isJFLAP(source string) bool {
	return strings.HasPrefix(strings.TrimLeft(source, "\ufeff \t\r\n"), "<") &&
		strings.Contains(source, "<structure") && strings.Contains(source, "<type>")
}

func readJFLAP(source string) (*outline, error) {
	o := &outline{defined: map[string]bool{}}
	o.note("In a JFLAP file each character is a symbol, and the capitals are names.")
	parts := strings.Split(strings.Join(text.Lines(source), "\n"), "<production")
	if kind := element(parts[0], "type"); kind != "grammar" {
		return nil, text.Errorf(1, 1, "this JFLAP file holds a %q and not a grammar; convert it to one in JFLAP", excerpt(kind))
	}
	if !strings.Contains(parts[len(parts)-1], "</structure>") {
		return nil, text.Errorf(1, 1, "this JFLAP file is cut short; get the whole file again")
	}
	line := 1
	for i, production := range parts[1:] {
		line += strings.Count(parts[i], "\n")
		place := span{number: line}
		d := definition{left: element(production, "left"), place: place, right: []span{place}}
		if d.left == "" && element(production, "right") == "" {
			continue // the editor's blank last row
		}
		if first, size := utf8.DecodeRuneInString(d.left); size != len(d.left) || !unicode.IsUpper(first) {
			return nil, place.errorf("found %q before the arrow; a context-free rule has just one capital there", excerpt(d.left))
		}
		for _, c := range element(production, "right") {
			t := token{kind: wordToken, text: string(c), bare: c == 'λ' || c == 'ε'}
			if unicode.IsUpper(c) {
				t.kind = nameToken
			}
			d.tokens = append(d.tokens, t)
		}
		o.definitions = append(o.definitions, d)
	}
	if len(o.definitions) == 0 {
		return nil, text.Errorf(1, 1, "this JFLAP grammar has no rules")
	}
	return o, nil
}

var xmlEntities = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&quot;", `"`, "&apos;", "'", "&amp;", "&")

// element returns the text of the first element of a name, or "".
func element(xml, name string) string {
	_, content, _ := strings.Cut(xml, "<"+name+">")
	content, _, _ = strings.Cut(content, "<")
	pieces := strings.Split(content, "&#")
	for i, piece := range pieces {
		number, rest, _ := strings.Cut(piece, ";")
		if strings.HasPrefix(number, "x") {
			number = "0" + number
		}
		pieces[i] = xmlEntities.Replace(piece)
		if code, err := strconv.ParseInt(number, 0, 32); i > 0 && err == nil {
			pieces[i] = string(rune(code)) + xmlEntities.Replace(rest)
		}
	}
	return strings.TrimSpace(strings.Join(pieces, ""))
}
