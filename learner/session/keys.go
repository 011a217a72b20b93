package session

// A type's number changes as answers come, so whatever must outlast them (a name, a colour, a
// selection) knows the type by a key.
//
//	the man    the narrowest type that has this member
//	john\n2    the second of the types whose representative is "john"
//
// The second form is for a type that has no member of its own, since narrower types have them all.

import (
	"slices"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// keyring relates the types of one result to their keys.
type keyring struct {
	vocabulary  *words.Vocabulary
	owners      func(member words.Phrase) []grammar.Symbol // narrowest first
	represented map[string][]grammar.Symbol                // by representative
	own         []string                                   // by nonterminal
}

func newKeyring(result *method.Result) *keyring {
	k := &keyring{
		vocabulary: result.Grammar.Words, owners: ownersIn(result),
		represented: map[string][]grammar.Symbol{}, own: make([]string, len(result.Grammar.Names)),
	}
	for i, t := range result.Types {
		symbol, representative := grammar.Symbol(i+1), ""
		if len(t.Members) > 0 {
			representative = k.vocabulary.Text(t.Members[0])
		}
		k.represented[representative] = append(k.represented[representative], symbol)
		k.own[symbol] = representative + "\n" + strconv.Itoa(len(k.represented[representative]))
		for _, member := range t.Members {
			if owners := k.owners(member); len(member) > 0 && len(owners) > 0 && owners[0] == symbol {
				k.own[symbol] = k.vocabulary.Text(member)
				break
			}
		}
	}
	return k
}

// ownersIn reads the lists of members if they are whole, and otherwise parses.
func ownersIn(result *method.Result) func(words.Phrase) []grammar.Symbol {
	if slices.ContainsFunc(result.Types, func(t method.Type) bool { return t.More }) {
		typer := describe.NewTyper(result.Grammar)
		return func(member words.Phrase) []grammar.Symbol {
			return slices.DeleteFunc(typer.Types(member), func(s grammar.Symbol) bool { return s == grammar.Start })
		}
	}
	listing := map[string][]grammar.Symbol{}
	for i, t := range result.Types {
		for _, member := range t.Members {
			key := member.Key()
			at := 0
			for at < len(listing[key]) && len(result.Types[listing[key][at]-1].Members) <= len(t.Members) {
				at++
			}
			listing[key] = slices.Insert(listing[key], at, grammar.Symbol(i+1))
		}
	}
	return func(member words.Phrase) []grammar.Symbol { return listing[member.Key()] }
}

// candidates lists the types that a key may mean, the best first.
func (k *keyring) candidates(key string) []grammar.Symbol {
	member, ordinal, numbered := strings.Cut(key, "\n")
	owners := k.owners(k.vocabulary.FindAll(strings.Fields(member)))
	if !numbered {
		return owners[:min(len(owners), 1)]
	}
	if n, _ := strconv.Atoi(ordinal); n >= 1 && n <= len(k.represented[member]) {
		return append([]grammar.Symbol{k.represented[member][n-1]}, owners...)
	}
	return owners
}

// Match gives each nonterminal the index of the key that means it, or -1. A key means at most one.
// Of two keys that mean the same type, the one that the type would choose wins, or else the earlier.
func (l *Learned) Match(keys []string) []int {
	matched := slices.Repeat([]int{-1}, len(l.keys.own))
	used, candidates := make([]bool, len(keys)), make([][]grammar.Symbol, len(keys))
	for i, key := range keys {
		candidates[i] = l.keys.candidates(key)
	}
	const own, best, anyFree = 0, 1, 2
	for round := own; round <= anyFree; round++ {
		for i, key := range keys {
			for rank, t := range candidates[i] {
				if !used[i] && matched[t] < 0 && (round == anyFree || rank == 0 && (round == best || l.keys.own[t] == key)) {
					matched[t], used[i] = i, true
				}
			}
		}
	}
	return matched
}

// Specimen is a member that shows a type well: one that no narrower type has, if there is any.
// It is nil for the start symbol, and for a type without members.
func (l *Learned) Specimen(t grammar.Symbol) words.Phrase {
	if t == grammar.Start || len(l.Type(t).Members) == 0 {
		return nil
	}
	member, _, _ := strings.Cut(l.keys.own[t], "\n")
	return l.keys.vocabulary.FindAll(strings.Fields(member))
}
