package describe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// Names are kept short enough to read in a rule.
const (
	nameMembers = 2
	nameWords   = 4
	nameLetters = 12 // from one word
)

// names calls the start symbol S, and gives each type that has no name of its own the first free one
// that its members suggest. Narrow types choose first. Grammar.Portable respells these for exports.
func (s *survey) names(types []method.Type, order []grammar.Symbol) []string {
	names, taken := make([]string, len(s.Names)), map[string]bool{"": true}
	for t, name := range s.Names {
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
		choices := s.nameChoices(t, types[t-1].Members)
		name := choices[max(0, slices.IndexFunc(choices, func(choice string) bool { return !taken[choice] }))]
		for n := 2; taken[name]; n++ {
			name = choices[0] + strconv.Itoa(n)
		}
		names[t], taken[name] = name, true
	}
	return names
}

// nameChoices names a class by its words, dog/cat/…, and a kind of phrase by one of them, [the dog].
// A type that only gathers both kinds has both: she/[the dog].
func (s *survey) nameChoices(t grammar.Symbol, members []words.Phrase) (choices []string) {
	var single, phrases []string
	for _, member := range members {
		spelled := s.Words.Names(first(member, nameWords))
		for i, word := range spelled {
			spelled[i] = string(first([]rune(word), nameLetters))
		}
		if len(member) > nameWords {
			spelled[nameWords-1] = "…"
		}
		if len(member) == 1 {
			single = append(single, spelled[0])
		} else if len(member) > 1 {
			phrases = append(phrases, "["+strings.Join(spelled, " ")+"]")
		}
	}
	// A class may list its words and no phrase, yet have some.
	if phrases == nil {
		for _, rule := range s.choices(t) {
			if member := s.yield(nil, rule.Right...); len(member) > 1 && len(members) > 1 {
				return s.nameChoices(t, []words.Phrase{members[0], member})
			}
		}
	}
	branches := slices.ContainsFunc(s.byLeft[t], func(i int) bool { return len(s.Rules[i].Right) > 1 })
	if phrases != nil && (branches || single == nil) {
		choices = phrases
	}
	for i := range first(single, listedMembers) {
		switch {
		case phrases != nil:
			choices = append(choices, single[i]+"/"+phrases[0])
		case len(single) == nameMembers && i > 0:
			choices = append(choices, single[i]+"/"+single[0])
		case len(single) == nameMembers:
			choices = append(choices, strings.Join(single, "/"))
		case len(single) == 1:
			choices = append(choices, single[0]+"/…")
		case i > 0:
			choices = append(choices, single[0]+"/"+single[i]+"/…")
		}
	}
	if choices == nil && len(members) > 0 {
		return []string{"Empty"}
	}
	return append(choices, "Nothing")[:max(len(choices), 1)]
}
