package testkit

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// Phrases lists every phrase over a vocabulary with up to maxLength words, shortest first.
func Phrases(vocabulary *words.Vocabulary, maxLength int) []words.Phrase {
	phrases := []words.Phrase{{}}
	for i := 0; i < len(phrases) && len(phrases[i]) < maxLength; i++ {
		for w := range vocabulary.Len() {
			phrases = append(phrases, append(slices.Clip(phrases[i]), words.Word(w)))
		}
	}
	return phrases
}

// Language returns the sentences of up to maxLength words, spelled as by Vocabulary.Text.
// It applies every rule to all that is known until nothing is new.
func Language(g *grammar.Grammar, maxLength int) map[string]bool {
	derived := make([]map[string]int, len(g.Names)) // phrases with their lengths
	for s := range derived {
		derived[s] = map[string]int{}
	}
	for grew := true; grew; {
		grew = false
		for _, r := range g.Rules {
			phrases := map[string]int{"": 0}
			for _, s := range r.Right {
				if s.IsWord() {
					phrases = concatenations(phrases, map[string]int{g.Name(s) + " ": 1}, maxLength)
				} else {
					phrases = concatenations(phrases, derived[s], maxLength)
				}
			}
			for phrase, length := range phrases {
				_, known := derived[r.Left][phrase]
				derived[r.Left][phrase], grew = length, grew || !known
			}
		}
	}
	language := map[string]bool{}
	for phrase := range derived[grammar.Start] {
		language[strings.TrimSuffix(phrase, " ")] = true
	}
	return language
}

func concatenations(firsts, seconds map[string]int, maxLength int) map[string]int {
	both := map[string]int{}
	for first, m := range firsts {
		for second, n := range seconds {
			if m+n <= maxLength {
				both[first+second] = m + n
			}
		}
	}
	return both
}

// Questions calls ask with every context of a sample filled with every expression, repeats
// included: the cells of the substitution matrix, column by column. The sentence is reused.
func Questions(sample []words.Phrase, ask func(sentence words.Phrase)) {
	var contexts []words.Context
	var expressions []words.Phrase
	seenContext, seenExpression := map[[2]string]bool{}, map[string]bool{}
	for _, s := range sample {
		for from := range s {
			for to := from + 1; to <= len(s); to++ {
				if key := [2]string{s[:from].Key(), s[to:].Key()}; !seenContext[key] {
					seenContext[key], contexts = true, append(contexts, words.Context{Left: s[:from], Right: s[to:]})
				}
				if key := s[from:to].Key(); !seenExpression[key] {
					seenExpression[key], expressions = true, append(expressions, s[from:to])
				}
			}
		}
	}
	var sentence words.Phrase
	for _, e := range expressions {
		for _, c := range contexts {
			sentence = c.Fill(sentence[:0], e)
			ask(sentence)
		}
	}
}
