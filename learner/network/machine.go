package network

import (
	"encoding/binary"
	"slices"

	"emile.example/emile-playground/learner/grammar"
)

// A Machine is a minimal deterministic automaton over words and types, which derives one type.
// It starts in state 0, and its states are numbered breadth first. It never changes once made.
type Machine struct {
	Type      grammar.Symbol
	Accepting []bool
	Edges     []Edge // by state, then by symbol
}

// An Edge reads a word, or any phrase of a type.
type Edge struct {
	From, To int
	Symbol   grammar.Symbol
}

// Reads counts the edges that read a symbol.
func (m *Machine) Reads(s grammar.Symbol) (n int) {
	for _, e := range m.Edges {
		if e.Symbol == s {
			n++
		}
	}
	return n
}

// A draft is a nondeterministic automaton that starts in state 0 and accepts in state 1.
type draft struct {
	edges  []Edge
	free   [][2]int // moves that read nothing
	states int
}

func newDraft() *draft { return &draft{states: 2} }

// insert copies a machine between two states. For each edge, replace may add something in its place.
func (d *draft) insert(m *Machine, from, to int, replace func(e Edge, offset int) bool) {
	offset := d.states
	d.states += len(m.Accepting)
	d.free = append(d.free, [2]int{from, offset})
	for state, accepts := range m.Accepting {
		if accepts {
			d.free = append(d.free, [2]int{offset + state, to})
		}
	}
	for _, e := range m.Edges {
		if replace == nil || !replace(e, offset) {
			d.edges = append(d.edges, Edge{offset + e.From, offset + e.To, e.Symbol})
		}
	}
}

// machine minimises by determinising backwards and then forwards (Brzozowski 1962).
// It is nil if either step needs too many states.
func (d *draft) machine(t grammar.Symbol) *Machine {
	backward := d.reversed().determinise()
	if backward == nil {
		return nil
	}
	again := newDraft()
	again.insert(backward, 0, 1, nil)
	m := again.reversed().determinise()
	if m != nil {
		m.Type = t
	}
	return m
}

func (d *draft) reversed() *draft {
	swap := func(state int) int {
		if state < 2 {
			return 1 - state
		}
		return state
	}
	r := &draft{states: d.states}
	for _, e := range d.edges {
		r.edges = append(r.edges, Edge{swap(e.To), swap(e.From), e.Symbol})
	}
	for _, move := range d.free {
		r.free = append(r.free, [2]int{swap(move[1]), swap(move[0])})
	}
	return r
}

func (d *draft) determinise() *Machine {
	leaving, free := make([][]Edge, d.states), make([][]int, d.states)
	for _, e := range d.edges {
		leaving[e.From] = append(leaving[e.From], e)
	}
	for _, move := range d.free {
		free[move[0]] = append(free[move[0]], move[1])
	}
	var subsets [][]int
	numbers := map[string]int{}
	number := func(states []int) int {
		for i := 0; i < len(states); i++ {
			for _, to := range free[states[i]] {
				if !slices.Contains(states, to) {
					states = append(states, to)
				}
			}
		}
		// A state that neither reads nor accepts would keep equal subsets apart.
		states = slices.DeleteFunc(states, func(s int) bool { return s != 1 && len(leaving[s]) == 0 })
		slices.Sort(states)
		states = slices.Compact(states)
		var key []byte
		for _, s := range states {
			key = binary.AppendUvarint(key, uint64(s))
		}
		n, known := numbers[string(key)]
		if !known {
			n, numbers[string(key)], subsets = len(subsets), len(subsets), append(subsets, states)
		}
		return n
	}
	m := &Machine{}
	for from := number([]int{0}); from < len(subsets); from++ {
		if len(subsets) > maxStates {
			return nil
		}
		var symbols []grammar.Symbol
		targets := map[grammar.Symbol][]int{}
		for _, state := range subsets[from] {
			for _, e := range leaving[state] {
				symbols, targets[e.Symbol] = append(symbols, e.Symbol), append(targets[e.Symbol], e.To)
			}
		}
		slices.Sort(symbols)
		for _, s := range slices.Backward(slices.Compact(symbols)) {
			m.Edges = append(m.Edges, Edge{from, number(targets[s]), s})
		}
		m.Accepting = append(m.Accepting, slices.Contains(subsets[from], 1))
	}
	return m
}

// ofRules reads each right side of a type.
func ofRules(t grammar.Symbol, rights [][]grammar.Symbol) *Machine {
	d := newDraft()
	for _, right := range rights {
		at := 0
		for _, s := range right {
			d.edges = append(d.edges, Edge{at, d.states, s})
			at, d.states = d.states, d.states+1
		}
		d.free = append(d.free, [2]int{at, 1})
	}
	return d.machine(t).looped()
}

// looped turns recursion at either end into loops, by Arden's rule: X → a X | X b | c is a* c b*.
func (m *Machine) looped() *Machine {
	if m == nil || m.Reads(m.Type) == 0 {
		return m
	}
	entered, left := make([]bool, len(m.Accepting)), make([]bool, len(m.Accepting))
	for _, e := range m.Edges {
		entered[e.To], left[e.From] = true, true
	}
	d := newDraft()
	d.insert(m, 0, 1, func(e Edge, offset int) bool {
		first, last := e.From == 0 && !entered[0], !left[e.To]
		switch {
		case e.Symbol != m.Type || !first && !last:
			return false
		case first:
			d.free = append(d.free, [2]int{1, offset + e.To})
		default:
			d.free = append(d.free, [2]int{offset + e.From, 0})
		}
		return true
	})
	return d.machine(m.Type)
}

// with reads another machine in place of each edge of its type.
func (m *Machine) with(other *Machine) *Machine {
	if m.Reads(other.Type) == 0 {
		return m
	}
	d := newDraft()
	d.insert(m, 0, 1, func(e Edge, offset int) bool {
		if e.Symbol == other.Type {
			d.insert(other, offset+e.From, offset+e.To, nil)
		}
		return e.Symbol == other.Type
	})
	return d.machine(m.Type).looped()
}
