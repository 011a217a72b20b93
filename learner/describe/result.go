// Package describe presents a grammar in EMILE's terms, for the methods that learn the grammar
// first: as types with members and contexts, and as a substitution matrix that the grammar predicts.
// Any grammar will do, with empty rules, unit rules, cycles or useless symbols.
package describe

import (
	"slices"
	"sync"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/bitset"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// How much of a type a Result lists. A type's single words are all listed, however many.
const (
	listedMembers  = 8
	listedContexts = 4
)

// Result describes a grammar, whose nonterminals and rules keep their numbers. A nonterminal
// whose name is empty is named after its members; so is one whose name an earlier one has.
func Result(g *grammar.Grammar, provisional bool) *method.Result {
	s := newSurvey(g)
	result := &method.Result{Types: make([]method.Type, len(g.Names)-1)}
	contexts := s.contexts()
	for i := range result.Types {
		t := grammar.Symbol(i + 1)
		members := s.members(t)
		result.Types[i] = method.Type{
			Members: members, More: s.trees[t] > float64(len(members)), Contexts: contexts[t], Provisional: provisional,
		}
	}
	order := s.narrowestFirst()
	result.Grammar = g.WithNames(s.names(result.Types, order))
	result.Equations = equations(result.Types, order)
	result.Inclusions = sync.OnceValue(s.inclusions)
	return result
}

// equations rewrites each expression at most once, to the representative of its narrowest type.
func equations(types []method.Type, order []grammar.Symbol) (found []method.Equation) {
	equated := map[string]bool{}
	for _, t := range order {
		members := first(types[t-1].Members, listedMembers)
		for i := 1; i < len(members); i++ {
			if key := members[i].Key(); len(members[i]) > 0 && !equated[key] && !equated[members[0].Key()] {
				equated[key] = true
				found = append(found, method.Equation{Expression: members[i], Representative: members[0]})
			}
		}
	}
	return found
}

// inclusions follow the unit rules: by A -> B, a B can stand wherever an A can.
func (s *survey) inclusions() []method.Inclusion {
	wider := make([]*bitset.BitSet, len(s.Names)-1)
	for i := range wider {
		wider[i] = bitset.New(uint(len(wider)))
		for _, other := range s.renamed[i+1] {
			if other != grammar.Start && !slices.Contains(s.renamed[other], grammar.Symbol(i+1)) {
				wider[i].Set(uint(other - 1))
			}
		}
	}
	return method.Direct(wider)
}

// members lists expressions of a type, shortest first: one for each of its rules, then some that
// differ from those in one place. The empty one comes last, as it makes a poor representative.
func (s *survey) members(t grammar.Symbol) []words.Phrase {
	var members []words.Phrase
	seen := map[string]bool{}
	add := func(member words.Phrase) {
		if key := member.Key(); !seen[key] {
			seen[key], members = true, append(members, member)
		}
	}
	rules := s.choices(t)
	for _, rule := range rules {
		if len(members) < listedMembers || s.length(rule.Right) <= 1 {
			add(s.yield(nil, rule.Right...))
		}
	}
	for _, rule := range first(rules, listedMembers) {
		for at, symbol := range rule.Right {
			if symbol.IsWord() || len(members) >= listedMembers {
				continue
			}
			for _, filler := range first(s.choices(symbol), listedMembers) {
				if len(members) < listedMembers {
					add(s.yield(nil, slices.Concat(rule.Right[:at], filler.Right, rule.Right[at+1:])...))
				}
			}
		}
	}
	rank := func(p words.Phrase) int {
		if len(p) == 0 {
			return 2 * endless
		}
		return len(p)
	}
	slices.SortStableFunc(members, func(a, b words.Phrase) int { return rank(a) - rank(b) })
	return members
}

// contexts lists a few for each type, shortest first: one for each place where it can stand.
func (s *survey) contexts() [][]words.Context {
	places := s.places()
	contexts := make([][]words.Context, len(s.Names))
	for _, p := range places.all {
		for _, t := range s.renamed[p.symbol] {
			if len(contexts[t]) == listedContexts {
				continue
			}
			c := places.context(p)
			if !slices.ContainsFunc(contexts[t], func(d words.Context) bool {
				return slices.Equal(c.Left, d.Left) && slices.Equal(c.Right, d.Right)
			}) {
				contexts[t] = append(contexts[t], c)
			}
		}
	}
	return contexts
}

func first[T any](list []T, n int) []T { return list[:min(len(list), n)] }
