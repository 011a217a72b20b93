// Whether a grammar's language is regular cannot be decided, but a small automaton shows early.
// Two beginnings are one state if the same endings complete them (Nerode 1958). A listing has those
// endings as one number for each length, so states are compared at once.

package language

import (
	"math/bits"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// How far Regular looks.
const (
	regularBudget  = 600_000
	regularLength  = 30
	maxStatesOfAny = 63 // with the dead state, each has a bit
)

// An Automaton is deterministic and minimal, and has no dead state. It starts in state 0.
type Automaton struct {
	Accepting []bool
	Moves     [][]Move // by state, in order of word
	Length    int      // it accepts all of the grammar's sentences, and no other of up to so many words
}

// A Move reads a word.
type Move struct {
	Word words.Word
	To   int
}

// Regular returns the automaton that a grammar's language appears to have, or nil if that would take
// more than so many states. Each state must show within a third of the length compared.
func Regular(g *grammar.Grammar, maxStates int) *Automaton {
	l := newListing(g, g.Words)
	l.budget = regularBudget
	var all []set // by length
	for len(all) <= regularLength {
		found, listed := l.sentences(len(all))
		if !listed {
			break
		}
		all = append(all, found.phrases)
	}
	a, states := &Automaton{Length: len(all) - 1}, [][]set{all}
	for i := 0; i < len(states); i++ {
		endings := states[i]
		if len(states) > min(maxStates, maxStatesOfAny) || len(endings) <= max(len(all)*2/3, 4) {
			return nil
		}
		var moves []Move
		for _, w := range l.firstWords(endings) {
			next := make([]set, len(endings)-1)
			for n := range next {
				next[n] = l.after(endings[n+1], w)
			}
			// The search is breadth first, so no known state has fewer lengths.
			to := slices.IndexFunc(states, func(known []set) bool { return slices.Equal(known[:len(next)], next) })
			if to < 0 {
				to, states = len(states), append(states, next)
			}
			moves = append(moves, Move{w, to})
		}
		a.Accepting, a.Moves = append(a.Accepting, endings[0] == emptyPhrase), append(a.Moves, moves)
	}
	if !a.includes(g) {
		return nil
	}
	return a
}

// includes reports whether the automaton accepts all of a grammar's sentences, however long. That can
// be decided: it finds the states to which each nonterminal can lead from each state.
func (a *Automaton) includes(g *grammar.Grammar) bool {
	dead := len(a.Moves)
	leads := make([][maxStatesOfAny + 1]uint64, len(g.Names))
	read := func(states uint64, s grammar.Symbol) (next uint64) {
		for ; states != 0; states &= states - 1 {
			state := bits.TrailingZeros64(states)
			if !s.IsWord() {
				next |= leads[s][state]
				continue
			}
			to := dead
			for i := 0; state != dead && i < len(a.Moves[state]); i++ {
				if move := a.Moves[state][i]; move.Word == s.Word() {
					to = move.To
				}
			}
			next |= 1 << to
		}
		return next
	}
	for changed := true; changed; {
		changed = false
		for _, r := range g.Rules {
			for state := range dead + 1 {
				reached := uint64(1) << state
				for _, s := range r.Right {
					reached = read(reached, s)
				}
				changed = changed || reached&^leads[r.Left][state] != 0
				leads[r.Left][state] |= reached
			}
		}
	}
	ends := leads[grammar.Start][0]
	for state, accepts := range a.Accepting {
		if accepts {
			ends &^= 1 << state
		}
	}
	return ends == 0
}

func (s *store) firstWords(sets []set) (first []words.Word) {
	for _, x := range sets {
		for _, b := range s.branches[x] {
			first = append(first, b.word)
		}
	}
	slices.Sort(first)
	return slices.Compact(first)
}
