package guided

import (
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// named is how many words or sentences a note lists.
const named = 5

// open says what is still unsettled once no question is left.
func (l *Learner) open() (notes []string) {
	switch {
	case l.full():
		notes = append(notes, fmt.Sprintf("The grammar is at its limit of %d rules, or %d with several symbols.", tuning.MaxRules, tuning.MaxPhrases))
	case l.stopped:
		notes = append(notes, "The search stopped at its limit of questions or work. The language may not be context-free, or some answers may be wrong.")
	}
	g := l.whole()
	spelled := func(r grammar.Rule) bool {
		return len(r.Right) > 1 && !slices.ContainsFunc(r.Right, func(s grammar.Symbol) bool { return !s.IsWord() })
	}
	if len(l.examples) > 1 && !slices.ContainsFunc(g.Rules, func(r grammar.Rule) bool { return !spelled(r) && len(r.Right) > 1 }) && slices.ContainsFunc(g.Rules, spelled) {
		return append(notes, "No generalisation survived: the grammar only lists the accepted sentences.")
	}
	lone, strangers := l.unexplained(g)
	if lone != nil {
		notes = append(notes, "No pattern was found in "+l.list(lone)+". Add a similar example.")
	}
	if strangers != nil {
		notes = append(notes, "No class was found for "+l.list(strangers)+". Add another example with each.")
	}
	return notes
}

// unexplained lists the examples that are still rules of their own, and the other rare words that
// still stand beside a word and not a type. Words in several examples may be keywords, so they pass.
func (l *Learner) unexplained(g *draft.Grammar) (lone, strangers []draft.Form) {
	if l.letters {
		return nil, nil
	}
	examplesWith := make([]int, l.size)
	for _, example := range l.examples {
		for _, w := range slices.Compact(slices.Sorted(slices.Values(example))) {
			examplesWith[w.Word()]++
		}
	}
	for _, r := range g.Rules {
		if draft.IsLexical(r) {
			examplesWith[r.Right[0].Word()] = len(l.examples) + 1
		}
	}
	rare := func(s grammar.Symbol) bool { return s.IsWord() && examplesWith[s.Word()] == 1 }
	for _, r := range g.Rules {
		if len(r.Right) > 2 && l.isExample[draft.Key(r.Right)] && slices.ContainsFunc(r.Right, rare) {
			lone = append(lone, r.Right)
			continue
		}
		for i, s := range r.Right {
			if rare(s) && (i > 0 && r.Right[i-1].IsWord() || i+1 < len(r.Right) && r.Right[i+1].IsWord()) {
				strangers, examplesWith[s.Word()] = append(strangers, draft.Form{s}), 0
			}
		}
	}
	return lone, strangers
}

func (l *Learner) list(forms []draft.Form) string {
	var quoted []string
	for _, form := range first(forms, named) {
		quoted = append(quoted, "“"+l.vocabulary.Text(draft.PhraseOf(form))+"”")
	}
	if len(forms) > named {
		quoted = append(quoted, fmt.Sprint(len(forms)-named, " more"))
	}
	if n := len(quoted) - 1; n > 0 {
		return strings.Join(quoted[:n], ", ") + " and " + quoted[n]
	}
	return quoted[0]
}
