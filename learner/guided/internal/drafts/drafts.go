// Package drafts makes drafts for tests.
package drafts

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/words"
)

// Read reads the short form that draft.Grammar.Text writes. It adds new words to the vocabulary.
func Read(vocabulary *words.Vocabulary, text string) *draft.Grammar {
	var rules []grammar.Rule
	for line := range strings.SplitSeq(text, "; ") {
		left, rights, _ := strings.Cut(line, " > ")
		for right := range strings.SplitSeq(rights, " | ") {
			rules = append(rules, grammar.Rule{Left: Form(vocabulary, left)[0], Right: Form(vocabulary, right)})
		}
	}
	return draft.New(rules)
}

// Form reads words, and the types T0 to T9.
func Form(vocabulary *words.Vocabulary, text string) (form draft.Form) {
	for name := range strings.FieldsSeq(text) {
		if len(name) == 2 && name[0] == 'T' {
			form = append(form, grammar.Symbol(name[1]-'0'))
		} else {
			form = append(form, grammar.Terminal(vocabulary.Add(name)))
		}
	}
	return form
}

// Forms reads forms separated by semicolons.
func Forms(vocabulary *words.Vocabulary, text string) (forms []draft.Form) {
	for part := range strings.SplitSeq(text, ";") {
		if form := Form(vocabulary, part); form != nil {
			forms = append(forms, form)
		}
	}
	return forms
}

// Random draws a grammar over the words a and b that has no empty rules, both as it is and as a draft.
func Random(t *rapid.T) (*grammar.Grammar, *draft.Grammar) {
	g := testkit.Grammars().Draw(t, "grammar")
	g.Rules = slices.DeleteFunc(g.Rules, func(r grammar.Rule) bool { return len(r.Right) == 0 })
	return g, draft.New(g.Rules)
}

// Language lists the sentences of up to maxLength words that a draft accepts.
func Language(vocabulary *words.Vocabulary, g *draft.Grammar, maxLength int) map[string]bool {
	return testkit.Language(&grammar.Grammar{Words: vocabulary, Names: make([]string, g.Types), Rules: g.Rules}, maxLength)
}
