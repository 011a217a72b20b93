// Package draft holds the small, nameless grammars that the guided method edits.
//
// A learner tries thousands of drafts and parses a few short sentences with each, so a draft
// costs almost nothing to make. It has no empty rules, and is never changed once made.
package draft

import (
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// A Form is a sequence of words and types. A sentence is a form of words alone.
type Form = []grammar.Symbol

// FormOf returns a phrase as a form.
func FormOf(phrase words.Phrase) Form {
	form := make(Form, len(phrase))
	for i, w := range phrase {
		form[i] = grammar.Terminal(w)
	}
	return form
}

// PhraseOf returns a form of words as a phrase.
func PhraseOf(form Form) words.Phrase {
	phrase := make(words.Phrase, len(form))
	for i, s := range form {
		phrase[i] = s.Word()
	}
	return phrase
}

// Key returns a form as a map key.
func Key(form Form) string {
	key := make([]byte, 0, 96)
	for _, s := range form {
		key = append(key, byte(s), byte(s>>8), byte(s>>16))
	}
	return string(key)
}

// Hash is a shorter Key, for where a collision would only cost a question.
func Hash[Number ~int32](form []Number) (hash uint64) {
	for _, s := range form {
		hash = Mix(hash, int32(s))
	}
	return hash
}

// Mix adds a number to a hash.
func Mix(hash uint64, n int32) uint64 {
	return (hash<<7 ^ hash>>31 ^ uint64(uint32(n)) + 2) * 0x9e3779b97f4a7c15
}

// buckets is the size of the table that finds rules by their first symbol.
const buckets = 128

// A Grammar is a draft. Its types are the symbols from grammar.Start up to Types.
type Grammar struct {
	Rules []grammar.Rule
	Types int

	// Rules are chained by the bucket of their first symbol. A link is a rule's index plus 1.
	first [buckets]int32
	next  []int32
}

// New makes a draft, which keeps the rules.
func New(rules []grammar.Rule) *Grammar {
	g := &Grammar{Rules: rules, Types: 1, next: make([]int32, len(rules))}
	for i := len(rules) - 1; i >= 0; i-- {
		r := rules[i]
		g.Types = max(g.Types, int(r.Left)+1, int(slices.Max(r.Right))+1)
		head := &g.first[r.Right[0]&(buckets-1)]
		g.next[i], *head = *head, int32(i+1)
	}
	return g
}

// IsUnit reports whether a rule only renames a type.
func IsUnit(r grammar.Rule) bool { return len(r.Right) == 1 && !r.Right[0].IsWord() }

// IsLexical reports whether a rule only lists a word.
func IsLexical(r grammar.Rule) bool { return len(r.Right) == 1 && r.Right[0].IsWord() }

// cost is what a rule adds to the size of a grammar: 2 for each symbol, and 1 for joining
// several. Listing two words as a type is then just cheaper than writing a rule twice.
func cost(right Form) int { return 2*len(right) + min(1, len(right)-1) }

// Size is the description length that the learner keeps small.
func (g *Grammar) Size() (size int) {
	for _, r := range g.Rules {
		size += cost(r.Right)
	}
	return size
}

// ByType lists the indexes of each type's rules.
func (g *Grammar) ByType() [][]int {
	counts := make([]int, g.Types)
	for _, r := range g.Rules {
		counts[r.Left]++
	}
	lists, room := make([][]int, g.Types), make([]int, len(g.Rules))
	for t, n := range counts {
		lists[t], room = room[:0:n], room[n:]
	}
	for i, r := range g.Rules {
		lists[r.Left] = append(lists[r.Left], i)
	}
	return lists
}

// Uses reports whether a symbol stands on the right of any rule.
func (g *Grammar) Uses(s grammar.Symbol) bool {
	return slices.ContainsFunc(g.Rules, func(r grammar.Rule) bool { return slices.Contains(r.Right, s) })
}

// Text is a short form for tests, such as "T0 > T1 walks; T1 > john | mary".
func (g *Grammar) Text(vocabulary *words.Vocabulary) string {
	var lines []string
	for t, rules := range g.ByType() {
		var rights []string
		for _, i := range rules {
			var names []string
			for _, s := range g.Rules[i].Right {
				if s.IsWord() {
					names = append(names, vocabulary.Name(s.Word()))
				} else {
					names = append(names, fmt.Sprint("T", s))
				}
			}
			rights = append(rights, strings.Join(names, " "))
		}
		lines = append(lines, fmt.Sprint("T", t, " > ", strings.Join(rights, " | ")))
	}
	return strings.Join(lines, "; ")
}

// Classes numbers the words of a vocabulary from 1, so that two have the same number if the same
// types list them. A word that no type lists has a number of its own.
func (g *Grammar) Classes(vocabulary int) []int32 {
	listedBy := make([]Form, vocabulary)
	for _, r := range g.Rules {
		if IsLexical(r) {
			listedBy[r.Right[0].Word()] = append(listedBy[r.Right[0].Word()], r.Left)
		}
	}
	classes, numbers := make([]int32, vocabulary), map[string]int32{}
	for w, types := range listedBy {
		if slices.Sort(types); types == nil {
			types = Form{grammar.Terminal(words.Word(w))}
		}
		if numbers[Key(types)] == 0 {
			numbers[Key(types)] = int32(len(numbers) + 1)
		}
		classes[w] = numbers[Key(types)]
	}
	return classes
}

// ClassKey is a map key that two sentences share if their words have the same classes.
func ClassKey(sentence Form, classes []int32) string {
	pattern := make(Form, len(sentence))
	for i, w := range sentence {
		pattern[i] = grammar.Symbol(classes[w.Word()])
	}
	return Key(pattern)
}

// Stutters counts the words of a sentence that repeat the one before.
func Stutters(sentence Form) (count int) {
	for i := 1; i < len(sentence); i++ {
		if sentence[i] == sentence[i-1] {
			count++
		}
	}
	return count
}
