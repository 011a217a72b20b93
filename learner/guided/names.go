package guided

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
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

// typeNames names the start symbol S, and each type, in the given order, after the first of its
// members that gives a name not yet taken.
func typeNames(vocabulary *words.Vocabulary, types []method.Type, order []int) []string {
	names, taken := make([]string, len(types)+1), map[string]bool{"S": true}
	names[0] = "S"
	for _, i := range order {
		var stems []string
		for _, member := range types[i].Members {
			stems = append(stems, nameStem(vocabulary.Names(member)))
		}
		name := stems[max(0, slices.IndexFunc(stems, func(stem string) bool { return !taken[stem] }))]
		for n := 2; taken[name]; n++ {
			name = stems[0] + "_" + strconv.Itoa(n)
		}
		names[i+1], taken[name] = name, true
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
	return stem.String()
}
