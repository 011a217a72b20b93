package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/words"
)

// An operation is an operator's use in a marked sentence, with the least bracket around it.
type operation struct {
	operator int // index among the chain's operators
	from, to int
}

// A nesting says that brackets put one operator inside an operand of another.
type nesting struct {
	inner, outer int
	side         edge // of the outer operator
}

// rankOperators gives the operators of each chain the precedence and associativity that brackets
// show. Any order of levels derives the same strings of operands and operators.
func (n *network) rankOperators(marks []Marked) {
	if len(marks) == 0 || !slices.ContainsFunc(n.heads, func(h head) bool { return h.chain }) {
		return
	}
	for _, h := range n.reachable() {
		n.joinLevels(h)
	}
	instances := n.instances(marks)
	for _, h := range n.reachable() {
		if !n.heads[h].chain {
			continue
		}
		operators, nestings := n.nestings(h, instances)
		for _, side := range []edge{atStart, atEnd} {
			if levels := rank(len(operators), nestings, side); levels != nil && len(nestings) > 0 {
				n.stratify(h, operators, levels, side)
				break
			}
		}
	}
	n.trim()
}

// joinLevels makes one chain of a chain of chains, so that brackets can reorder all its operators.
func (n *network) joinLevels(h item) {
	for range maxItems {
		if !n.heads[h].chain {
			return
		}
		inner := n.heads[h].forms[0][0]
		if inner.isSlot() || inner == h || !n.heads[inner].chain || !n.isPlainChain(h) || !n.isPlainChain(inner) {
			return
		}
		var infix []form
		for _, f := range slices.Concat(n.heads[h].forms[1:], n.heads[inner].forms[1:]) {
			infix = append(infix, f[1:len(f)-1])
		}
		n.makeChain(h, n.heads[inner].forms[:1], infix)
	}
}

// isPlainChain reports whether a chain still has the forms that makeChain gave it.
func (n *network) isPlainChain(h item) bool {
	forms := n.heads[h].forms
	return len(forms) > 1 && len(forms[0]) == 1 && !slices.ContainsFunc(forms[1:], func(f form) bool {
		return len(f) < 2 || f[0] != forms[0][0] || f.last() != h
	})
}

// nestings lists a chain's operators, a slot's words apart, and how brackets nest them.
func (n *network) nestings(h item, instances []instance) (operators []form, nestings []nesting) {
	if !n.isPlainChain(h) {
		return nil, nil
	}
	first := []int{0} // by form
	for _, f := range n.heads[h].forms[1:] {
		first = append(first, len(operators))
		if op := f[1 : len(f)-1]; len(op) != 1 || !op[0].isSlot() {
			operators = append(operators, op)
			continue
		}
		for _, w := range n.slots[^f[1]] {
			operators = append(operators, form{n.slot(words.Phrase{w})})
		}
	}
	for i, in := range instances {
		if in.head != h || in.form == 0 {
			continue
		}
		a := n.operation(in, first)
		for _, later := range instances[i+1:] {
			if &later.mark.Sentence[0] != &in.mark.Sentence[0] {
				break
			}
			// The links of one list end together.
			if later.head != h || later.form == 0 || slices.Max(later.offsets) != slices.Max(in.offsets) {
				continue
			}
			switch b := n.operation(later, first); {
			case a.from == b.from && a.to == b.to:
			case a.from <= b.from && b.to <= a.to:
				nestings = append(nestings, nesting{b.operator, a.operator, atEnd})
			case b.from <= a.from && a.to <= b.to:
				nestings = append(nestings, nesting{a.operator, b.operator, atStart})
			}
		}
	}
	return operators, nestings
}

func (n *network) operation(in instance, first []int) operation {
	f := n.heads[in.head].forms[in.form]
	o := operation{first[in.form], 0, len(in.mark.Sentence)}
	if len(f) == 3 && f[1].isSlot() {
		o.operator += slices.Index(n.slots[^f[1]], in.mark.Sentence[in.offsets[1]])
	}
	for _, b := range in.mark.Brackets {
		if !b.Not && b.From < in.offsets[1] && b.To > in.offsets[len(f)-1] && b.To-b.From < o.to-o.from {
			o.from, o.to = b.From, b.To
		}
	}
	return o
}

// rank finds the lowest levels under which operators that associate to one side nest as seen.
// A higher level binds more tightly. It returns nil if there are none.
func rank(operators int, nestings []nesting, side edge) []int {
	levels := make([]int, operators)
	for range operators + 1 {
		settled := true
		for _, x := range nestings {
			least := levels[x.outer]
			if x.side != side {
				least++
			}
			if levels[x.inner] < least {
				levels[x.inner], settled = least, false
			}
		}
		if settled {
			return levels
		}
	}
	return nil
}

// stratify makes a chain of each level, from the loosest down.
func (n *network) stratify(h item, operators []form, levels []int, side edge) {
	operand, deepest := n.heads[h].forms[0][0], slices.Max(levels)
	for level := range deepest + 1 {
		next := operand
		if level < deepest {
			next = n.add(head{})
		}
		forms := []form{{next}}
		for i, op := range operators {
			if levels[i] == level {
				forms = append(forms, side.facing(slices.Concat(form{next}, side.facing(op), form{h})))
			}
		}
		n.heads[h], h = head{forms: n.gather(forms), chain: true}, next
	}
}
