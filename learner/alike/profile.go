package alike

import (
	"cmp"
	"math"
	"slices"

	"emile.example/emile-playground/learner/words"
)

// The weights of the evidence. A neighbour, its whole spelling, and each side of a word weigh 1.
// The ranking is not sensitive to their exact values.
const (
	edgeWeight     = 1.4 // standing first or last says more than one shared neighbour
	spellingWeight = 0.7 // the word's own, against each of its sides
	lengthWeight   = 0.5 // within a spelling, against each ending and the kind
	keptTraits     = 64  // the heaviest of a profile: the rest hardly move a cosine
)

// A profile is a sparse vector of length 1, in the order of its traits.
type profile []trait

type trait struct {
	id     int32
	weight float64
}

// Products are converted before they are added, here and below: some processors would fuse the
// two steps and round differently, and a session must replay the same everywhere.
func (p profile) dot(q profile) (sum float64) {
	for i, j := 0, 0; i < len(p) && j < len(q); {
		switch a, b := p[i], q[j]; {
		case a.id < b.id:
			i++
		case a.id > b.id:
			j++
		default:
			sum += float64(a.weight * b.weight)
			i, j = i+1, j+1
		}
	}
	return sum
}

// profiles describes each word that has neighbours. Traits are numbered: the edge, each word, each
// trait of spelling; then the same again for the left side, and for the right.
func profiles(names []string, n Neighbours) []profile {
	spelled, traits := spellings(names, int32(len(names))+1)
	all, sum := make([]profile, len(names)), tally{weights: make([]float64, 3*traits)}
	side := func(neighbours []Neighbour) profile {
		for _, other := range neighbours {
			weight := math.Sqrt(float64(other.Times))
			if other.Word == Edge {
				sum.add(0, float64(weight*edgeWeight))
				continue
			}
			sum.add(int32(other.Word)+1, weight)
			sum.addAll(spelled[other.Word], 0, weight)
		}
		return sum.take()
	}
	for w := range all {
		if len(n.Before[w]) > 0 {
			left, right := side(n.Before[w]), side(n.After[w])
			sum.addAll(spelled[w], 0, spellingWeight)
			sum.addAll(left, traits, 1)
			sum.addAll(right, 2*traits, 1)
			all[w] = sum.take()
		}
	}
	return all
}

// spellings numbers the traits of spelling from first on, and returns the next free number.
func spellings(names []string, first int32) (all []profile, next int32) {
	const overlap = 3 // lengths that differ by less share a trait
	lengths := first + int32(Mark) + 1
	endings := lengths + longWord + overlap
	var seen words.Vocabulary
	for _, name := range names {
		s := Spell(name)
		var p profile
		if s.Kind != Plain {
			p = append(p, trait{first + int32(s.Kind), 1})
		}
		for i := range int32(overlap) {
			p = append(p, trait{lengths + int32(s.Length) + i, lengthWeight})
		}
		for _, ending := range s.Endings {
			if ending != "" {
				p = append(p, trait{endings + int32(seen.Add(ending)), 1})
			}
		}
		all = append(all, p.normalise())
	}
	return all, endings + int32(seen.Len())
}

func (p profile) normalise() profile {
	slices.SortFunc(p, func(a, b trait) int { return int(a.id - b.id) })
	length := math.Sqrt(p.dot(p))
	for i := range p {
		p[i].weight /= length
	}
	return p
}

// A tally adds up traits.
type tally struct {
	weights []float64 // by id
	ids     []int32   // those with any weight
}

func (t *tally) add(id int32, weight float64) {
	if t.weights[id] == 0 {
		t.ids = append(t.ids, id)
	}
	t.weights[id] += weight
}

func (t *tally) addAll(p profile, shift int32, factor float64) {
	for _, x := range p {
		t.add(x.id+shift, float64(x.weight*factor))
	}
}

// take empties the tally into a profile.
func (t *tally) take() profile {
	p := make(profile, len(t.ids))
	for i, id := range t.ids {
		p[i], t.weights[id] = trait{id, t.weights[id]}, 0
	}
	t.ids = t.ids[:0]
	if len(p) > keptTraits {
		slices.SortFunc(p, func(a, b trait) int { return cmp.Or(cmp.Compare(b.weight, a.weight), int(a.id-b.id)) })
		p = slices.Clone(p[:keptTraits])
	}
	return p.normalise()
}
