package emile

// Explaining an inferred answer. The graph does not keep why its states merged, which would double
// its size. Instead, a chain of equations from the sentence to a real answer in the same state is
// searched for from both ends, shortest phrase first, since equations nearly always shorten.
// Then each equation that the chain can do without is dropped.

import (
	"container/heap"
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// Bounds on the search, in phrases expanded. Past the first, all equations are given.
const (
	chainEffort = 4000
	trimEffort  = 100
)

// maxWitnesses bounds the real answers that are tried, earliest first.
const maxWitnesses = 16

// Explain gives the reason for the answer that the graph method infers, or has inferred, for a
// sentence. It returns false if there is none, or if the sentence has a real answer.
func (l *Learner) Explain(sentence words.Phrase) (method.Inference, bool) {
	p, ok := l.explorer.(*pruned)
	if !ok || p.graph == nil {
		return method.Inference{}, false
	}
	answer, witnesses := p.witnesses(sentence)
	if len(witnesses) == 0 {
		return method.Inference{}, false
	}
	witness, used := findChain(sentence, witnesses, p.equations, chainEffort)
	if witness == nil {
		return method.Inference{Answer: answer, Witness: witnesses[0], Equations: slices.Clone(p.equations)}, true
	}
	for i := len(used) - 1; i >= 0; i = min(i, len(used)) - 1 {
		if w, fewer := findChain(sentence, witnesses, slices.Delete(slices.Clone(used), i, i+1), trimEffort); w != nil {
			witness, used = w, fewer
		}
	}
	return method.Inference{Answer: answer, Witness: witness, Equations: used}, true
}

// witnesses returns a sentence's inferred answer, and the real ones like it in the same state.
func (p *pruned) witnesses(sentence words.Phrase) (answer oracle.Answer, witnesses []words.Phrase) {
	own := p.answers.find(sentence)
	state, reached := p.graph.Walk(p.graph.Root(), sentence)
	if answer = own.answer; answer == oracle.Unknown {
		answer = p.graph.Answer(state)
	}
	if !reached || own.isReal() || own.source == withdrawn || answer != oracle.Yes && answer != oracle.No {
		return oracle.Unknown, nil
	}
	for _, r := range p.answers.records {
		if r.answer == answer && r.isReal() && p.graph.Find(r.state) == state {
			if witnesses = append(witnesses, p.answers.spell(nil, r.spelling)); len(witnesses) == maxWitnesses {
				break
			}
		}
	}
	return answer, witnesses
}

// A link is a phrase that the search has reached.
type link struct {
	phrase   words.Phrase
	from     *link // nil at the sentence and at a witness
	equation int   // that led here
	side     int   // 0 from the sentence, 1 from a witness
}

// findChain returns a witness that the equations lead to, and those used in their given order.
// The witness is nil if none is found.
func findChain(sentence words.Phrase, witnesses []words.Phrase, equations []method.Equation, effort int) (words.Phrase, []method.Equation) {
	var sides [2]frontier
	seen := map[string]*link{}
	reach := func(l *link) *link {
		key := l.phrase.Key()
		if seen[key] == nil {
			seen[key] = l
			heap.Push(&sides[l.side], l)
		}
		return seen[key]
	}
	reach(&link{phrase: sentence})
	for _, w := range witnesses {
		reach(&link{phrase: w, side: 1})
	}
	for turn := range effort {
		if len(sides[turn%2]) == 0 {
			continue
		}
		for _, next := range neighbours(heap.Pop(&sides[turn%2]).(*link), equations) {
			if met := reach(next); met.side != next.side {
				return readChain(next, met, equations)
			}
		}
	}
	return nil, nil
}

// neighbours applies each equation once, at each place and in each direction. A single word is
// only ever replaced by its representative, since longer equations contain no other words.
func neighbours(l *link, equations []method.Equation) (next []*link) {
	for i, e := range equations {
		ways := [][2]words.Phrase{{e.Expression, e.Representative}, {e.Representative, e.Expression}}
		for _, way := range ways[:min(len(e.Expression), 2)] {
			for at := range l.phrase {
				if standsAt(l.phrase, at, way[0]) {
					next = append(next, &link{slices.Concat(l.phrase[:at], way[1], l.phrase[at+len(way[0]):]), l, i, l.side})
				}
			}
		}
	}
	return next
}

func readChain(a, b *link, equations []method.Equation) (witness words.Phrase, used []method.Equation) {
	var numbers []int
	for _, l := range []*link{a, b} {
		for ; l.from != nil; l = l.from {
			numbers = append(numbers, l.equation)
		}
		if l.side == 1 {
			witness = l.phrase
		}
	}
	slices.Sort(numbers)
	for _, i := range slices.Compact(numbers) {
		used = append(used, equations[i])
	}
	return witness, used
}

// A frontier is a heap with the shortest phrase on top. Any fixed order serves for the ties.
type frontier []*link

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(l any)   { *f = append(*f, l.(*link)) }

func (f frontier) Less(i, j int) bool {
	a, b := f[i].phrase, f[j].phrase
	return len(a) < len(b) || len(a) == len(b) && slices.Compare(a, b) < 0
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
