package grammar

import "encoding/binary"

// A ruleSet keeps distinct rules in order of arrival. A repeated rule adds to the first one's weight.
type ruleSet struct {
	rules   []Rule
	weights []float64
	index   map[string]int
	key     []byte
}

func (set *ruleSet) add(r Rule, weight float64) {
	set.key = binary.AppendVarint(set.key[:0], int64(r.Left))
	for _, s := range r.Right {
		set.key = binary.AppendVarint(set.key, int64(s))
	}
	if i, repeated := set.index[string(set.key)]; repeated {
		set.weights[i] += weight
		return
	}
	if set.index == nil {
		set.index = map[string]int{}
	}
	set.index[string(set.key)] = len(set.rules)
	set.rules = append(set.rules, r)
	set.weights = append(set.weights, weight)
}
