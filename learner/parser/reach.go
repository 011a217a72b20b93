package parser

import (
	"cmp"
	"slices"
)

// reach is the part of a forest that its trees use.
type reach struct {
	order  []int32 // each vertex after its parts, except on a cycle
	ways   int
	cyclic bool
}

// A frame is a vertex that a walk has entered.
type frame struct {
	vertex     int32
	ways, next int // offsets into the walk's ways; next counts parts, two to a way
}

// walk searches depth first from the root, and hands each vertex to leave, which may be nil,
// after all its parts that are not on a cycle with it.
func (f *Forest) walk(leave func(v int32, ways []way)) {
	const unseen, entered, left = 0, 1, 2
	r, status := reach{order: make([]int32, 0, len(f.vertices)/2)}, make([]uint8, len(f.vertices))
	scratch := &f.parser.scratch
	stack, ways := scratch.frames, scratch.ways
	enter := func(v int32) {
		stack = append(stack, frame{v, len(ways), 2 * len(ways)})
		ways = f.appendWays(ways, v)
		status = grown(status, len(f.vertices))
		status[v] = entered
	}
	for enter(f.root); len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.next == 2*len(ways) {
			if leave != nil {
				leave(top.vertex, ways[top.ways:])
			}
			status[top.vertex] = left
			r.order, r.ways = append(r.order, top.vertex), r.ways+len(ways)-top.ways
			ways = ways[:pop(&stack).ways]
			continue
		}
		part := ways[top.next/2].parts()[top.next%2]
		top.next++
		if part != none && status[part] == unseen {
			enter(part)
		} else if part != none && status[part] == entered {
			r.cyclic = true
		}
	}
	f.reached, scratch.frames, scratch.ways = &r, stack, ways
}

func (w way) parts() [2]int32 { return [2]int32{w.before, w.last} }

// grown pads a table by vertex, since walking adds the vertices that cover no word.
func grown[T any](table []T, n int) []T {
	if n == len(table) {
		return table
	}
	return append(table, make([]T, n-len(table))...)
}

// spans groups the reached vertices by the words they cover, parts before wholes. A cycle stays
// within a group, so a value that is defined by a cycle is iterated in its group alone.
func (f *Forest) spans() [][]int32 {
	if f.reached == nil {
		f.walk(nil)
	}
	if !f.reached.cyclic {
		return [][]int32{f.reached.order}
	}
	compare := func(a, b int32) int {
		u, v := f.vertices[a], f.vertices[b]
		return cmp.Or(cmp.Compare(u.to, v.to), cmp.Compare(v.from, u.from))
	}
	order := slices.Clone(f.reached.order)
	slices.SortStableFunc(order, compare)
	var groups [][]int32
	for begin, end := 0, 1; end <= len(order); end++ {
		if end == len(order) || compare(order[begin], order[end]) != 0 {
			groups, begin = append(groups, order[begin:end]), end
		}
	}
	return groups
}

// A choice is a way with the cost of the cheapest tree that takes it.
type choice struct {
	way
	cost int64
}

// unaffordable is above any real cost, and small enough to add three times.
const unaffordable = 1 << 61

// cheapest finds each reached vertex's cheapest way (Viterbi), given a cost for each rule that is
// not negative. A way is replaced only by a cheaper one, so the choices never form a cycle.
func (f *Forest) cheapest(ruleCost func(rule int32) int64) []choice {
	groups := f.spans()
	best := slices.Repeat([]choice{{cost: unaffordable}}, len(f.vertices))
	var ways []way
	for _, group := range groups {
		for again := true; again; {
			again = false
			for _, v := range group {
				ways = f.appendWays(ways[:0], v)
				for _, w := range ways {
					if cost := f.cost(v, w, best, ruleCost); cost < best[v].cost {
						best[v], again = choice{w, cost}, f.reached.cyclic
					}
				}
			}
		}
	}
	return best
}

func (f *Forest) cost(v int32, w way, best []choice, ruleCost func(int32) int64) (cost int64) {
	if rule := f.rule(v, w); rule != none {
		cost = ruleCost(rule)
	}
	for _, part := range w.parts() {
		if part == none {
			continue
		}
		if best[part].cost == unaffordable {
			return unaffordable
		}
		cost += best[part].cost
	}
	return min(cost, unaffordable-1)
}
