package session

import (
	"maps"
	"slices"
	"strconv"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/restructure"
)

// Learned is a run's result as the user sees it: restructured and renamed.
// Nonterminals keep their numbers, so Result.Types[i] is Grammar's nonterminal i+1.
type Learned struct {
	Result  *method.Result
	Grammar *grammar.Grammar
	Changes []restructure.Change
	Keys    []string // by type: its key in Session.Names

	options restructure.Options
	names   map[string]string
}

// Learned applies a session's restructuring and names to what has been learned so far.
// The pointer stays the same while nothing in it changes.
func (r *Run) Learned(s *Session) *Learned {
	result := r.Learner.Result()
	options, _ := s.restructuring() // the session is valid
	if l := r.learned; l != nil && l.Result == result && l.options == options && maps.Equal(l.names, s.Names) {
		return l
	}
	l := &Learned{Result: result, Grammar: result.Grammar, Keys: nameKeys(result, s.Names), options: options, names: s.Names}
	if options != (restructure.Options{}) {
		l.Grammar, l.Changes = restructure.Apply(result, options)
	}
	if len(s.Names) > 0 {
		l.Grammar = l.Grammar.WithNames(rename(l.Grammar.Names, l.Keys, s.Names))
	}
	r.learned = l
	return l
}

// nameKeys ties a name to a member of its type, since types' numbers change as answers come.
// A type's key is its representative, or else a named member that no other type has taken.
func nameKeys(result *method.Result, names map[string]string) []string {
	vocabulary := result.Grammar.Words
	keys, taken := make([]string, len(result.Types)), map[string]int{}
	for i, t := range result.Types {
		if len(t.Members) > 0 {
			keys[i] = vocabulary.Text(t.Members[0])
		}
		if taken[keys[i]]++; taken[keys[i]] > 1 {
			keys[i] += "\n" + strconv.Itoa(taken[keys[i]])
		}
	}
	for i, t := range result.Types {
		for j := 1; j < len(t.Members) && len(names) > 0 && names[keys[i]] == ""; j++ {
			if member := vocabulary.Text(t.Members[j]); names[member] != "" && taken[member] == 0 {
				keys[i], taken[member] = member, 1
			}
		}
	}
	return keys
}

// rename gives the user's names first. A name that is then taken gets a number.
func rename(defaults, keys []string, names map[string]string) []string {
	renamed, taken := slices.Clone(defaults), map[string]bool{defaults[grammar.Start]: true}
	for _, chosen := range []bool{true, false} {
		for i, key := range keys {
			name := names[key]
			if (name != "" && grammar.ValidName(name) == nil) != chosen {
				continue
			}
			if !chosen {
				name = defaults[i+1]
			}
			free := name
			for n := 2; taken[free]; n++ {
				free = name + strconv.Itoa(n)
			}
			renamed[i+1], taken[free] = free, true
		}
	}
	return renamed
}
