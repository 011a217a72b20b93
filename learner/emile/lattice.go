package emile

import (
	"emile.example/emile-playground/learner/internal/bitset"
	"emile.example/emile-playground/learner/method"
)

// widerTypes finds for each type those that fit all its contexts, and more. This package's types list
// every context that they fit. A type without contexts has no place in the order.
func widerTypes(types []method.Type) []*bitset.BitSet {
	fitting := map[[2]string]*bitset.BitSet{}    // the types that fit a context
	rows := make([][]*bitset.BitSet, len(types)) // those sets, for each distinct context of a type
	for i, t := range types {
		for _, c := range t.Contexts {
			key := [2]string{c.Left.Key(), c.Right.Key()}
			row := fitting[key]
			if row == nil {
				row = bitset.New(uint(len(types)))
				fitting[key] = row
			}
			if !row.Test(uint(i)) {
				rows[i] = append(rows[i], row.Set(uint(i)))
			}
		}
	}
	wider := make([]*bitset.BitSet, len(types))
	for i := range types {
		wider[i] = bitset.New(uint(len(types)))
		for j := range types {
			if len(rows[i]) > 0 && len(rows[j]) > len(rows[i]) {
				wider[i].Set(uint(j))
			}
		}
		for _, row := range rows[i] {
			wider[i].InPlaceIntersection(row)
		}
	}
	return wider
}
