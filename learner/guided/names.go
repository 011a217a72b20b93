package guided

import (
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

// typeNames names the start symbol S, and each type after the first of its members that
// gives a name not yet taken. Types with few members choose first.
func typeNames(vocabulary *words.Vocabulary, types []method.Type) []string {
	names, taken := make([]string, len(types)+1), map[string]bool{"S": true}
	names[0] = "S"
	order := make([]int, len(types))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return breadth(types[a]) - breadth(types[b]) })
	for _, i := range order {
		var stems []string
		for _, member := range types[i].Members {
			if stem := nameStem(vocabulary.Names(member)); stem != "" {
				stems = append(stems, stem)
			}
		}
		if len(stems) == 0 {
			stems = []string{"Marks"}
			if len(types[i].Members[0]) == 1 {
				stems = []string{"Mark"}
			}
		}
		name := stems[max(0, slices.IndexFunc(stems, func(stem string) bool { return !taken[stem] }))]
		for n := 2; taken[name]; n++ {
			name = stems[0] + "_" + strconv.Itoa(n)
		}
		names[i+1], taken[name] = name, true
	}
	return names
}

// breadth counts the words in a type's listed members.
func breadth(t method.Type) (n int) {
	for _, member := range t.Members {
		n += len(member)
	}
	return n
}

// nameStem joins the letters and digits of an expression, as in TheGirl. It may be empty.
func nameStem(expression []string) string {
	var parts []string
	for _, word := range expression {
		letters := slices.DeleteFunc([]rune(word), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if len(letters) > 0 && len(parts) < nameWords {
			letters[0] = unicode.ToTitle(letters[0])
			parts = append(parts, string(letters[:min(len(letters), nameLetters)]))
		}
	}
	stem := strings.Join(parts, "")
	if strings.IndexFunc(stem, unicode.IsDigit) == 0 {
		return "N" + stem
	}
	return stem
}
