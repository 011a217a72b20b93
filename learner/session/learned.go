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
// Nonterminals keep the numbers that they have in Result.
type Learned struct {
	Result  *method.Result
	Grammar *grammar.Grammar
	Changes []restructure.Change
	Keys    []string // by nonterminal: its key in Session.Names, or the one that a name would get

	keys    *keyring
	options restructure.Options
	names   map[string]string
}

// Type describes any nonterminal but the start symbol.
func (l *Learned) Type(t grammar.Symbol) *method.Type { return &l.Result.Types[t-1] }

// Learned applies a session's restructuring and names to what has been learned so far.
// The pointer stays the same while nothing in it changes.
func (r *Run) Learned(s *Session) *Learned {
	result := r.Result()
	options, _ := s.restructuring() // the session is valid
	if l := r.learned; l == nil || l.Result != result || l.options != options || !maps.Equal(l.names, s.Names) {
		r.learned = present(result, options, s.Names)
	}
	return r.learned
}

func present(result *method.Result, options restructure.Options, names map[string]string) *Learned {
	l := &Learned{Result: result, Grammar: result.Grammar, keys: newKeyring(result), options: options, names: names}
	l.Keys = slices.Clone(l.keys.own)
	if options != (restructure.Options{}) {
		l.Grammar, l.Changes = restructure.Apply(result, options)
	}
	if len(names) == 0 {
		return l
	}
	named, chosen := slices.Sorted(maps.Keys(names)), make([]string, len(l.Keys))
	for t, i := range l.Match(named) {
		if i >= 0 {
			l.Keys[t], chosen[t] = named[i], names[named[i]]
		}
	}
	l.Grammar = l.Grammar.WithNames(rename(l.Grammar.Names, chosen))
	return l
}

// rename gives the user's names first. A name that is then taken gets a number.
func rename(defaults, chosen []string) []string {
	renamed, taken := slices.Clone(defaults), map[string]bool{defaults[grammar.Start]: true}
	for _, users := range []bool{true, false} {
		for t := 1; t < len(defaults); t++ {
			name := chosen[t]
			if (grammar.ValidName(name) == nil) != users {
				continue
			}
			if !users {
				name = defaults[t]
			}
			free := name
			for n := 2; taken[free]; n++ {
				free = name + strconv.Itoa(n)
			}
			renamed[t], taken[free] = free, true
		}
	}
	return renamed
}
