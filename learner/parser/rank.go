package parser

// The likeliest trees, by Lawler's (1972) partition of a search space.
//
// A tree is the sequence of picks that build makes, each an index into a vertex's ways sorted from
// cheapest to dearest. The best tree picks 0 throughout. Every other tree follows from exactly one
// that is no dearer, by raising its last pick above 0 or a later one. So trees come off a heap in
// order, cycles or not. After one pass over the forest, each costs about its own size.

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
)

// A Scored tree has the product of its rules' weights, which is 0 if too small for a float64.
type Scored struct {
	Tree        Tree
	Probability float64
}

// Ranked returns the n likeliest trees, likeliest first, or all if there are fewer. The order is the
// same for every n. Without weights, the rules of a nonterminal are equally likely.
func (f *Forest) Ranked(n int) []Scored {
	if f.root == none || n <= 0 {
		return nil
	}
	r := ranking{Forest: f, weights: f.parser.weights(), sorted: map[int32][]choice{}}
	r.best = f.cheapest(r.ruleCost)
	r.queue.candidates = []candidate{{}}
	var ranked []Scored
	for ceiling := 1.0; len(ranked) < n && r.queue.Len() > 0; {
		tree := r.take(heap.Pop(&r.queue).(candidate))
		if tree == nil {
			break
		}
		probability := 1.0
		for _, node := range tree {
			if node.Rule != none {
				probability *= r.weights[node.Rule]
			}
		}
		ceiling = min(ceiling, probability) // rounding must not make a tie look out of order
		ranked = append(ranked, Scored{tree, ceiling})
	}
	return ranked
}

// weights are the grammar's own, or else uniform.
func (p *Parser) weights() []float64 {
	if p.grammar.Weights != nil {
		return p.grammar.Weights
	}
	return normalized(p.grammar, make([]float64, len(p.grammar.Rules)))
}

type ranking struct {
	*Forest
	weights []float64
	best    []choice
	sorted  map[int32][]choice
	queue   candidateQueue
}

// ruleCost is a negative logarithm in fixed point, so that sums are exact and ties are ties.
func (r *ranking) ruleCost(rule int32) int64 {
	const unit, impossible = 1 << 32, 1e5
	return int64(math.Round(min(max(-math.Log(r.weights[rule]), 0), impossible) * unit))
}

// choices sorts a vertex's ways. Among ties, the one known not to loop comes first.
func (r *ranking) choices(v int32) []choice {
	if r.sorted[v] == nil {
		choices := []choice{r.best[v]}
		for _, w := range r.appendWays(nil, v) {
			if w != r.best[v].way {
				choices = append(choices, choice{w, r.cost(v, w, r.best, r.ruleCost)})
			}
		}
		slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
		r.sorted[v] = choices
	}
	return r.sorted[v]
}

// take builds a candidate's tree, and queues the candidates that follow from it.
func (r *ranking) take(c candidate) Tree {
	picks := make([]int, 0, len(c.earlier)+1)
	return build(r.Forest, struct{}{}, func(v int32, _ struct{}) (w way, before, last struct{}) {
		at, pick, choices := len(picks), 0, r.choices(v)
		if at < len(c.earlier) {
			pick = c.earlier[at]
		} else if at == len(c.earlier) {
			pick = c.pick
		}
		if at >= len(c.earlier) && pick+1 < len(choices) {
			r.queue.serial++
			cost := min(c.cost+choices[pick+1].cost-choices[pick].cost, unaffordable)
			heap.Push(&r.queue, candidate{picks[:at:at], pick + 1, cost, r.queue.serial})
		}
		picks = append(picks, pick)
		return choices[pick].way, before, last
	})
}

// A candidate is a tree not built yet: some picks, one more, and then 0 throughout.
type candidate struct {
	earlier []int
	pick    int
	cost    int64 // above the best tree's
	serial  int   // breaks ties
}

type candidateQueue struct {
	candidates []candidate
	serial     int
}

func (q *candidateQueue) Len() int   { return len(q.candidates) }
func (q *candidateQueue) Push(c any) { q.candidates = append(q.candidates, c.(candidate)) }
func (q *candidateQueue) Pop() any   { return pop(&q.candidates) }
func (q *candidateQueue) Swap(i, j int) {
	q.candidates[i], q.candidates[j] = q.candidates[j], q.candidates[i]
}

func (q *candidateQueue) Less(i, j int) bool {
	a, b := &q.candidates[i], &q.candidates[j]
	return a.cost < b.cost || a.cost == b.cost && a.serial < b.serial
}
