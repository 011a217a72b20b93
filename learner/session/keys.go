package session

// A type's number changes as answers come, so whatever must outlast them (a name, a colour, a
// selection) knows the type by a key.
//
//	the man    the narrowest type that has this member
//	john\n2    the second widest of the types whose representative is "john", or of john's type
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
	result *method.Result
	owners func(member words.Phrase) []grammar.Symbol // narrowest first
	own    []string                                   // by nonterminal
}

func newKeyring(result *method.Result) *keyring {
	k := &keyring{result: result, owners: ownersIn(result), own: make([]string, len(result.Grammar.Names))}
	for i, t := range result.Types {
		symbol := grammar.Symbol(i + 1)
		if at := slices.IndexFunc(t.Members, func(m words.Phrase) bool { return len(m) > 0 && k.narrowest(m) == symbol }); at >= 0 {
			k.own[symbol] = result.Grammar.Words.Text(t.Members[at])
		} else if len(t.Members) > 0 {
			k.own[symbol] = result.Grammar.Words.Text(t.Members[0]) + "\n" + strconv.Itoa(1+slices.Index(k.sharing(t.Members[0]), symbol))
		}
	}
	return k
}

// narrowest is the start symbol if no type has the member.
func (k *keyring) narrowest(member words.Phrase) grammar.Symbol {
	if owners := k.owners(member); len(owners) > 0 {
		return owners[0]
	}
	return grammar.Start
}

// sharing lists, widest first, the types that have a member and could have it as their representative.
func (k *keyring) sharing(member words.Phrase) (types []grammar.Symbol) {
	owners := k.owners(member)
	for _, t := range slices.Backward(owners) {
		if members := k.result.Types[t-1].Members; len(members) > 0 && k.narrowest(members[0]) == owners[0] {
			types = append(types, t)
		}
	}
	return types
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
	spelled, ordinal, numbered := strings.Cut(key, "\n")
	member := k.result.Grammar.Words.FindAll(strings.Fields(spelled))
	owners := k.owners(member)
	if !numbered {
		return owners[:min(len(owners), 1)]
	}
	sharing := k.sharing(member)
	if n, _ := strconv.Atoi(ordinal); n >= 1 && n <= len(sharing) {
		return append([]grammar.Symbol{sharing[n-1]}, owners...)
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
	return l.Grammar.Words.FindAll(strings.Fields(member))
}

// Classes lists the word classes: each word is in its narrowest type, if it has any.
func (l *Learned) Classes() [][]string {
	classes := make([][]string, len(l.Keys))
	for w := range words.Word(l.Grammar.Words.Len()) {
		t := l.keys.narrowest(words.Phrase{w})
		classes[t] = append(classes[t], l.Grammar.Words.Name(w))
	}
	return slices.DeleteFunc(classes[1:], func(class []string) bool { return class == nil })
}
