package change

import "emile.example/emile-playground/learner/guided/draft"

// When says at which stage of the search a move is made.
type When uint8

// The stages that make moves, in order.
const (
	Sorting When = iota
	Simplifying
	Reworking
	Exploring
)

// A Situation is what moves work from. Its functions are costly, and few moves call them.
type Situation struct {
	Grammar *draft.Grammar
	Veto    *Veto
	Classes func() []int32        // by word
	Users   func() [][]draft.Form // by rule: the examples that have a tree with it
	Needing func() [][]draft.Form // by rule: the accepted sentences that have no tree without it
}

// A Move is a kind of change.
type Move struct {
	Name string
	When When
	List func(Situation) []Change
}

// Moves are all that there are. docs/guided.md has an example of each, and what is lost without it.
var Moves = []Move{
	{"sort", Sorting, sortings},
	{"fold", Simplifying, folds},
	{"bridge", Simplifying, bridgings},
	{"equate", Simplifying, equations},
	{"replace", Reworking, replacements},
	{"widen", Exploring, widenings},
	{"unfold", Exploring, unfoldings},
}
