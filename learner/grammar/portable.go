package grammar

// Types are shown under names that no notation allows, such as dog/cat/… for a class of words and
// [the dog] for a kind of phrase. Exports respell them, here as Dog_Cat and TheDog_P.

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// Portable returns g with distinct valid names. Those that are so already stay.
func (g *Grammar) Portable() *Grammar {
	taken := setOf(g.Names)
	suffixes := map[string]int{}
	portable := make([]string, len(g.Names))
	for i, name := range g.Names {
		if !isPortable(name) {
			stem := portableStem(name)
			for name = stem; taken[name]; name = stem + "_" + strconv.Itoa(suffixes[stem]+1) {
				suffixes[stem]++
			}
			taken[name] = true
		}
		portable[i] = name
	}
	return g.WithNames(portable)
}

// isPortable is false for dog/cat, which NLTK would read but a person would take for words.
func isPortable(name string) bool {
	return ValidName(name) == nil && (!strings.Contains(name, "/") || strings.IndexFunc(name, unicode.IsUpper) == 0)
}

var primes = strings.NewReplacer("'", "_prime", "’", "_prime", "′", "_prime")

func portableStem(name string) string {
	const roomForSuffix = 10
	if strings.ContainsAny(name, "/[") {
		name = respell(name)
	}
	stem := []rune(primes.Replace(name))
	if len(stem) == 0 {
		return "_"
	}
	for i, r := range stem {
		if !beginsName(r) {
			stem[i] = '_'
		}
	}
	return string(stem[:min(len(stem), MaxNameLength-roomForSuffix)])
}

// markNames spells the marks that most often stand alone as words. Only names depend on it.
var markNames = map[rune]string{
	'+': "Plus", '-': "Minus", '*': "Star", '/': "Slash", '=': "Equals", '<': "Less", '>': "Greater",
	',': "Comma", '.': "Dot", ':': "Colon", ';': "Semicolon", '!': "Bang", '?': "Query", '|': "Bar", '&': "And",
	'(': "Open", '[': "Open", '{': "Open", ')': "Close", ']': "Close", '}': "Close",
}

func respell(shown string) string {
	members, phrase, isPhrase := strings.Cut(shown, "[")
	if isPhrase = isPhrase && strings.Contains(phrase, " "); !isPhrase {
		members = shown
	}
	var parts []string
	for member := range strings.SplitSeq(members, "/") {
		if member != "" && member != "…" {
			parts = append(parts, capitalised(member))
		}
	}
	if isPhrase {
		joined := ""
		for word := range strings.FieldsSeq(strings.TrimSuffix(phrase, "]")) {
			if word != "…" {
				joined += capitalised(word)
			}
		}
		parts = append(parts, joined, "P")
	}
	name := cmp.Or(strings.Join(parts, "_"), "Slash")
	if strings.IndexFunc(name, unicode.IsDigit) == 0 {
		return "N" + name
	}
	return name
}

// capitalised keeps a word's letters and digits, or else names its first mark.
func capitalised(word string) string {
	var letters []rune
	for _, r := range word {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			letters = append(letters, r)
		}
	}
	if len(letters) == 0 {
		return cmp.Or(markNames[[]rune(word)[0]], "Mark")
	}
	letters[0] = unicode.ToTitle(letters[0])
	return string(letters)
}
