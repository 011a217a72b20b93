package parser

import (
	"math"
	"slices"
)

// An estimator is one sentence's forest, laid out for many rounds of inside-outside.
// Its vertices are renumbered parts first, and vertex 0 stands for a missing part.
type estimator struct {
	steps  []step // vertex v has steps[first[v]:first[v+1]]
	first  []int32
	groups []int32 // where each group of Forest.spans begins, and the last one ends
	passes int     // the most over one group
	root   int32
	length int

	// Each word multiplies inside probabilities by 2^shift, which keeps a long sentence's in range.
	shift int

	inside []float64
	flow   []float64 // expected visits to a vertex that are not yet passed on to its parts
	work   int
}

// A step is a way, with the rule that it applies or the word that it reads.
type step struct {
	way
	rule  int32
	reads bool
}

// Sums around a cycle are geometric series, cut off at this many terms or this relative size.
const (
	maxCyclePasses = 50
	negligible     = 1e-9
)

func newEstimator(f *Forest, length int) *estimator {
	e := &estimator{first: []int32{0, 0}, groups: []int32{1}, passes: 1, length: length}
	if f.reached.cyclic {
		e.passes = maxCyclePasses
	}
	groups := f.spans()
	order := slices.Concat(groups...)
	numbers := make([]int32, len(f.vertices)+1) // by vertex + 1, so that none has 0
	for i, v := range order {
		numbers[v+1] = int32(i + 1)
	}
	for _, group := range groups {
		e.groups = append(e.groups, e.groups[len(e.groups)-1]+int32(len(group)))
	}
	e.steps = make([]step, 0, f.reached.ways)
	var ways []way
	for _, v := range order {
		ways = f.appendWays(ways[:0], v)
		for _, w := range ways {
			e.steps = append(e.steps, step{way{numbers[w.before+1], numbers[w.last+1]}, f.rule(v, w), f.state(v).symbol.IsWord()})
		}
		e.first = append(e.first, int32(len(e.steps)))
	}
	e.root = numbers[f.root+1]
	e.inside, e.flow = make([]float64, len(order)+1), make([]float64, len(order)+1)
	return e
}

// addUses adds each rule's expected uses in this sentence, and returns the work that took.
func (e *estimator) addUses(uses, weights []float64) (work int) {
	const attempts, leap = 8, 900 // leap is most of a float64's range of exponents
	e.work = 0
	for range attempts {
		e.sumInside(weights)
		switch total := e.inside[e.root]; {
		case total < 0x1p-900:
			e.shift += max(1, leap/max(1, e.length))
		case total < 0x1p900:
			e.passOutside(uses, weights)
			return e.work
		default:
			e.shift -= max(1, leap/max(1, e.length))
		}
	}
	return e.work
}

func (e *estimator) stepsOf(v int32) []step {
	e.work += int(e.first[v+1] - e.first[v])
	return e.steps[e.first[v]:e.first[v+1]]
}

// mass is the inside probability of the trees that take a step. The conversions
// forbid fused multiply-adds, which would make the result depend on the processor.
func (e *estimator) mass(s step, weights []float64, wordFactor float64) float64 {
	switch {
	case s.rule != none:
		return float64(e.inside[s.before] * weights[s.rule])
	case s.reads:
		return float64(e.inside[s.before] * wordFactor)
	}
	return float64(e.inside[s.before] * e.inside[s.last])
}

func (e *estimator) sumInside(weights []float64) {
	clear(e.inside)
	e.inside[0] = 1
	wordFactor := math.Ldexp(1, e.shift)
	for g := 1; g < len(e.groups); g++ {
		for pass, again := 0, true; again && pass < e.passes; pass++ {
			again = false
			for v := e.groups[g-1]; v < e.groups[g]; v++ {
				sum := 0.0
				for _, s := range e.stepsOf(v) {
					sum += e.mass(s, weights, wordFactor)
				}
				again = again || sum-e.inside[v] > sum*negligible
				e.inside[v] = sum
			}
		}
	}
}

// passOutside sends one visit down from the root. Each vertex divides its visits among its steps by
// their mass, which gives outside × inside ÷ total without the large and small factors.
func (e *estimator) passOutside(uses, weights []float64) {
	clear(e.flow)
	e.flow[e.root] = 1
	wordFactor := math.Ldexp(1, e.shift)
	for g := len(e.groups) - 1; g > 0; g-- {
		for pass, again := 0, true; again && pass < e.passes; pass++ {
			again = false
			for v := e.groups[g] - 1; v >= e.groups[g-1]; v-- {
				visits := e.flow[v]
				if visits < negligible || e.inside[v] == 0 {
					continue
				}
				e.flow[v], again = 0, true
				for _, s := range e.stepsOf(v) {
					share := float64(visits * (e.mass(s, weights, wordFactor) / e.inside[v]))
					e.flow[s.before] += share
					e.flow[s.last] += share
					if s.rule != none {
						uses[s.rule] += share
					}
				}
			}
		}
	}
}
