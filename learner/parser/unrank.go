package parser

// The k-th tree is read off the counts, as digits are read off a number. At a vertex, the ways with
// finitely many trees take consecutive ranges of k, and those with infinitely many share the rest
// in turn. Within a way, k is split between the two parts. Each tree has exactly one number.
//
// On a cycle k shrinks at every vertex with a choice, and at 0 the way of the smallest tree is taken,
// so the walk ends. It costs the ways of the tree's own vertices, once the forest is counted.

import (
	"math/big"
	"slices"
)

// Tree returns tree number k, from 0. It is nil if there is no such tree, or if the tree
// has more than MaxTreeNodes.
func (f *Forest) Tree(k *big.Int) Tree {
	if count := f.Count(); k.Sign() < 0 || !count.Infinite && k.Cmp(count.N) >= 0 {
		return nil
	}
	return build(f, k, func(v int32, k *big.Int) (w way, before, last *big.Int) {
		w, k = f.pickWay(v, k)
		before, last = split(k, f.counted.part(w.before), f.counted.part(w.last))
		return w, before, last
	})
}

// pickWay returns the way of a vertex's tree k, and that tree's number within the way.
func (f *Forest) pickWay(v int32, k *big.Int) (way, *big.Int) {
	k, product := new(big.Int).Set(k), new(big.Int)
	var endless []way
	for _, w := range f.appendWays(nil, v) {
		switch n := f.counted.way(w, product); {
		case n == nil:
			endless = append(endless, w)
		case k.Cmp(n) < 0:
			return w, k
		default:
			k.Sub(k, n)
		}
	}
	if f.least == nil {
		f.least = f.cheapest(func(int32) int64 { return 1 })
	}
	if i := slices.Index(endless, f.least[v].way); i > 0 {
		endless[0], endless[i] = endless[i], endless[0]
	}
	k, turn := k.QuoRem(k, big.NewInt(int64(len(endless))), new(big.Int))
	return endless[turn.Int64()], k
}

// split maps k one-to-one to a pair of numbers below two counts, where nil is infinite.
func split(k, countBefore, countLast *big.Int) (before, last *big.Int) {
	before, last = new(big.Int), new(big.Int)
	switch {
	case countLast != nil:
		before.QuoRem(k, countLast, last)
	case countBefore != nil:
		last.QuoRem(k, countBefore, before)
	default: // deal out the bits
		for i := range k.BitLen() {
			half := [2]*big.Int{last, before}[i%2]
			half.SetBit(half, i/2, k.Bit(i))
		}
	}
	return before, last
}
