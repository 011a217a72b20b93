package emile

// Generalisation (Dörnenburg 1997, section 3.3.8) writes a rule S → l T r for each context l _ r of
// a type T, and a rule T → e for each member e. Every word, except a one-word member, is replaced
// by its type. Equal rules count once. The time is linear in the size of the types.

import (
	"encoding/binary"
	"slices"
	"strconv"
	"sync"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

func generalise(vocabulary *words.Vocabulary, rows []method.Row, columns []method.Column, classes []class) *method.Result {
	g := &grammar.Grammar{Words: vocabulary, Names: []string{"S"}}
	result := &method.Result{Grammar: g, Types: make([]method.Type, len(classes))}
	w := ruleWriter{typeOf: make([]grammar.Symbol, vocabulary.Len()), seen: map[string]int{}}
	for i, t := range classes {
		g.Names = append(g.Names, typeName(i))
		members := make([]words.Phrase, len(t.columns))
		for j, column := range t.columns {
			if members[j] = columns[column].Expression; len(members[j]) == 1 {
				w.typeOf[members[j][0]] = grammar.Symbol(i + 1)
			}
		}
		result.Types[i] = method.Type{Members: members, Contexts: contextsAt(rows, t.rows), Provisional: t.provisional}
	}
	var right []grammar.Symbol
	for i, t := range classes {
		for _, c := range t.recorded {
			right = w.appendTypes(append(w.appendTypes(right[:0], c.Left), grammar.Symbol(i+1)), c.Right)
			w.add(grammar.Start, right)
		}
	}
	for i, t := range result.Types {
		for _, member := range t.Members {
			if right = w.appendTypes(right[:0], member); len(member) == 1 {
				right[0] = grammar.Terminal(member[0])
			}
			w.add(grammar.Symbol(i+1), right)
		}
	}
	g.Rules = w.rules
	result.Inclusions = sync.OnceValue(func() []method.Inclusion { return method.Direct(widerTypes(result.Types)) })
	return result
}

// typeName counts A to Z, then A1 to Z1, and so on. S is left to the start symbol.
func typeName(i int) string {
	const letters = "ABCDEFGHIJKLMNOPQRTUVWXYZ"
	letter := string(letters[i%len(letters)])
	if i < len(letters) {
		return letter
	}
	return letter + strconv.Itoa(i/len(letters))
}

type ruleWriter struct {
	typeOf []grammar.Symbol // by word
	rules  []grammar.Rule
	seen   map[string]int
	key    []byte
}

func (w *ruleWriter) appendTypes(right []grammar.Symbol, p words.Phrase) []grammar.Symbol {
	for _, word := range p {
		right = append(right, w.typeOf[word])
	}
	return right
}

func (w *ruleWriter) add(left grammar.Symbol, right []grammar.Symbol) {
	w.key = binary.AppendVarint(w.key[:0], int64(left))
	for _, s := range right {
		w.key = binary.AppendVarint(w.key, int64(s))
	}
	if claim(w.seen, w.key, len(w.rules)) == len(w.rules) {
		w.rules = append(w.rules, grammar.Rule{Left: left, Right: slices.Clone(right)})
	}
}

func sameResult(a, b *method.Result) bool {
	return slices.EqualFunc(a.Types, b.Types, sameType) &&
		slices.EqualFunc(a.Grammar.Rules, b.Grammar.Rules, func(r, s grammar.Rule) bool {
			return r.Left == s.Left && slices.Equal(r.Right, s.Right)
		}) &&
		slices.EqualFunc(a.Equations, b.Equations, func(e, f method.Equation) bool {
			return slices.Equal(e.Expression, f.Expression) && slices.Equal(e.Representative, f.Representative)
		})
}

func sameType(t, u method.Type) bool {
	return t.Provisional == u.Provisional &&
		slices.EqualFunc(t.Members, u.Members, slices.Equal) &&
		slices.EqualFunc(t.Contexts, u.Contexts, func(c, d words.Context) bool {
			return slices.Equal(c.Left, d.Left) && slices.Equal(c.Right, d.Right)
		})
}
