package parser

import "math/big"

// A Count is a number of trees. N is 0 when Infinite.
type Count struct {
	N        *big.Int
	Infinite bool
}

// String is "inf" or decimal digits.
func (c Count) String() string {
	if c.Infinite {
		return "inf"
	}
	return c.N.String()
}

// counts has the number of trees below each reached vertex, with nil for infinitely many.
// The numbers are shared between vertices, and never changed.
type counts struct{ of []*big.Int }

var one = big.NewInt(1)

// Count is the exact number of trees: at each vertex, the sum over its ways of the product of their parts.
func (f *Forest) Count() Count {
	if f.root == none {
		return Count{N: new(big.Int)}
	}
	if n := f.counts().of[f.root]; n != nil {
		return Count{N: new(big.Int).Set(n)}
	}
	return Count{N: new(big.Int), Infinite: true}
}

// counts relies on every vertex having a tree. A part that is not counted yet then lies on
// a cycle, and its nil rightly reads as infinite.
func (f *Forest) counts() *counts {
	if f.counted == nil {
		c, product := &counts{}, new(big.Int)
		f.walk(func(v int32, ways []way) {
			c.of = grown(c.of, len(f.vertices))
			c.of[v] = c.sum(ways, product)
		})
		f.counted = c
	}
	return f.counted
}

func (c *counts) sum(ways []way, product *big.Int) *big.Int {
	if len(ways) == 1 {
		if n := c.way(ways[0], product); n != product {
			return n
		}
		return new(big.Int).Set(product)
	}
	sum := new(big.Int)
	for _, w := range ways {
		n := c.way(w, product)
		if n == nil {
			return nil
		}
		sum.Add(sum, n)
	}
	return sum
}

// way counts the trees that take a way. It may use product to hold the result.
func (c *counts) way(w way, product *big.Int) *big.Int {
	switch before, last := c.part(w.before), c.part(w.last); {
	case before == nil || last == nil:
		return nil
	case before == one:
		return last
	case last == one:
		return before
	default:
		return product.Mul(before, last)
	}
}

func (c *counts) part(v int32) *big.Int {
	if v == none {
		return one
	}
	return c.of[v]
}
