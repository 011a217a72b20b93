package describe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
)

// Names are kept short enough to read in a rule.
const (
	nameWords   = 3
	nameLetters = 12 // from one word
)

// markNames spells the marks that most often stand alone as words. Only names depend on it.
var markNames = map[rune]string{
	'+': "Plus", '-': "Minus", '*': "Star", '/': "Slash", '=': "Equals", '<': "Less", '>': "Greater",
	',': "Comma", '.': "Dot", ':': "Colon", ';': "Semicolon", '!': "Bang", '?': "Query", '|': "Bar", '&': "And",
	'(': "Open", '[': "Open", '{': "Open", ')': "Close", ']': "Close", '}': "Close",
}

// typeNames names the start symbol S. Each type that has no name of its own is named, in the given
// order, after the first of its members that gives a name not yet taken.
func typeNames(g *grammar.Grammar, types []method.Type, order []grammar.Symbol) []string {
	names, taken := make([]string, len(g.Names)), map[string]bool{"": true}
	for t, name := range g.Names {
		if t == 0 {
			name = cmp.Or(name, "S")
		}
		if !taken[name] {
			names[t], taken[name] = name, true
		}
	}
	for _, t := range order {
		if names[t] != "" {
			continue
		}
		var stems []string
		for _, member := range first(types[t-1].Members, listedMembers) {
			stems = append(stems, nameStem(g.Words.Names(member)))
		}
		if stems == nil {
			stems = []string{"Nothing"}
		}
		name := stems[max(0, slices.IndexFunc(stems, func(stem string) bool { return !taken[stem] }))]
		for n := 2; taken[name]; n++ {
			name = stems[0] + "_" + strconv.Itoa(n)
		}
		names[t], taken[name] = name, true
	}
	return names
}

// nameStem joins the first words of an expression, as in TheGirl or XPlusY.
func nameStem(expression []string) string {
	var stem strings.Builder
	for _, word := range first(expression, nameWords) {
		runes := []rune(word)
		mark := cmp.Or(markNames[append(runes, 0)[0]], "Mark")
		if letters := slices.DeleteFunc(runes, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }); len(letters) > 0 {
			if stem.Len() == 0 && unicode.IsDigit(letters[0]) {
				stem.WriteString("N")
			}
			letters[0] = unicode.ToTitle(letters[0])
			mark = string(first(letters, nameLetters))
		}
		stem.WriteString(mark)
	}
	return cmp.Or(stem.String(), "Empty")
}
