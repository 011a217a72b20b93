package phrase

import "slices"

// An edge is the end of a form at which a head recurs.
type edge bool

const atStart, atEnd edge = false, true

// facing turns a form so that the edge is at its end. Turning it twice restores it.
func (e edge) facing(f form) form {
	if e == atStart {
		f = slices.Clone(f)
		slices.Reverse(f)
	}
	return f
}

// loops are the forms of a head X, sorted by where X recurs in them, and without it there.
type loops struct {
	bases  []form // X -> base
	before []form // X -> before X
	after  []form // X -> X after
	infix  []form // X -> X infix X, which may be empty
}

func (n *network) loops(h item) (l loops) {
	for _, f := range n.heads[h].forms {
		switch begins, ends := f[0] == h, f.last() == h; {
		case begins && len(f) == 1:
		case begins && ends:
			l.infix = append(l.infix, f[1:len(f)-1])
		case begins:
			l.after = append(l.after, f[1:])
		case ends:
			l.before = append(l.before, f[:len(f)-1])
		default:
			l.bases = append(l.bases, f)
		}
	}
	return l
}

// solve rewrites the recursion at the edges of a head's forms, which is where ambiguity and odd
// cuts come from. By Arden's rule the head is before* base after*, any number of times with infixes.
func (n *network) solve(h item) {
	n.heads[h].forms = distinct(n.heads[h].forms)
	n.absorbAll(h)
	l := n.loops(h)
	if len(l.bases) == 0 || n.anyVanishes(l.before) || n.anyVanishes(l.after) {
		return
	}
	if l.infix == nil && l.after == nil {
		l.infix, l.before = operators(l.bases, l.before, atEnd)
	} else if l.infix == nil && l.before == nil {
		l.infix, l.after = operators(l.bases, l.after, atStart)
	}
	if !n.formal && len(l.infix) == 1 && len(l.infix[0]) == 0 && l.before == nil && l.after == nil && h != start && !n.anyVanishes(l.bases) {
		l.infix, l.after = nil, l.bases // one or more modifiers, which are stacked like any others
	}
	// Recursion that follows a whole base is inside the phrase, as in "dog that chases the N".
	var inner, outer []form
	for _, f := range l.before {
		if l.infix == nil && slices.ContainsFunc(l.bases, func(base form) bool { return extends(f, base) }) {
			inner = append(inner, append(slices.Clip(f), h))
		} else {
			outer = append(outer, f)
		}
	}
	before, after := n.star(outer), n.star(l.after)
	var operands []form
	for _, f := range n.gather(l.bases) {
		operands = append(operands, slices.Concat(before, f, after))
	}
	for _, f := range inner {
		operands = append(operands, slices.Concat(before, f))
	}
	if n.heads[h].forms = operands; l.infix != nil {
		n.makeChain(h, operands, l.infix)
	}
}

// anyVanishes reports whether some form is all stars, and so could not be a star's.
func (n *network) anyVanishes(forms []form) bool {
	return slices.ContainsFunc(forms, func(f form) bool { return len(n.skeleton(f)) == 0 })
}

// skeleton is a form without its stars.
func (n *network) skeleton(f form) form { return slices.DeleteFunc(slices.Clone(f), n.isStar) }

func extends(f, prefix form) bool {
	return len(f) >= len(prefix) && slices.Equal(f[:len(prefix)], prefix)
}

// star returns a form for any number of the given ones.
func (n *network) star(forms []form) form {
	if len(forms) == 0 {
		return nil
	}
	return form{n.add(head{forms: n.gather(forms), star: true})}
}

// operators finds a list in recursion at one edge, as in X -> a | b | a , X | b , X. If every loop
// is a base with an operator, and they occur in all pairs, it returns those in place of the loops.
func operators(bases, loops []form, e edge) (infix, rest []form) {
	if len(loops)%len(bases) != 0 {
		return nil, loops
	}
	for _, f := range loops {
		if f = e.facing(f); extends(f, e.facing(bases[0])) {
			op := f[len(bases[0]):]
			if !slices.ContainsFunc(bases, func(b form) bool { return !has(loops, e.facing(slices.Concat(e.facing(b), op))) }) {
				infix = append(infix, e.facing(op))
			}
		}
	}
	var all []form
	for _, op := range infix {
		for _, b := range bases {
			all = append(all, slices.Concat(e.facing(b), e.facing(op)))
		}
	}
	if len(distinct(all)) < len(loops) {
		return nil, loops
	}
	return infix, nil
}

// makeChain makes h a list of operands, parted by operators, that nests to the right.
func (n *network) makeChain(h item, operands, infix []form) {
	operand := operands[0][0]
	if len(operands) > 1 || len(operands[0]) > 1 {
		operand = n.add(head{forms: operands})
	}
	n.sentential[operand] = n.sentential[operand] || h == start
	forms := []form{{operand}}
	for _, op := range infix {
		forms = append(forms, slices.Concat(form{operand}, op, form{h}))
	}
	n.heads[h] = head{forms: n.gather(forms), chain: true}
}

func (n *network) absorbAll(h item) {
	for range maxItems {
		if !n.absorb(h, atStart) && !n.absorb(h, atEnd) {
			break
		}
	}
}

// absorb moves into a recursive head an item that stands beside it wherever it is used:
// { key : X } with X -> value | value , key : X becomes { X } with X -> key : value | key : value , X.
func (n *network) absorb(h item, e edge) bool {
	beside, found := n.alwaysBeside(h, e)
	if !found {
		return false
	}
	for host := range n.heads {
		for i, f := range n.heads[host].forms {
			if item(host) != h && !slices.Contains(f, h) {
				continue
			}
			if f = e.facing(f); item(host) == h {
				f = append(slices.Clip(f), beside)
			}
			var shorter form
			for at := 0; at < len(f); at++ {
				if shorter = append(shorter, f[at]); f[at] == h {
					at++
				}
			}
			n.heads[host].forms[i] = e.facing(shorter)
		}
	}
	return true
}

// alwaysBeside finds the item for absorb. Some use inside the head must have it too, or it would be
// no part of what recurs.
func (n *network) alwaysBeside(h item, e edge) (beside item, found bool) {
	inside := false
	for _, s := range n.uses(h) {
		f, at, end := n.formAt(s), s.at+1, len(n.formAt(s))
		if e == atStart {
			at, end = s.at-1, -1
		}
		switch {
		case at == end && s.head == h:
			continue
		case at == end || found && f[at] != beside || f[at] == h || n.isStar(f[at]):
			return 0, false
		}
		beside, found, inside = f[at], true, inside || s.head == h
	}
	return beside, inside && h != start
}
