package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/words"
)

// gather makes one form of those that differ only in the words of one slot.
func (n *network) gather(forms []form) []form {
	for before := -1; before != len(forms) && len(forms) > 1; {
		before = len(forms)
		longest := 0
		for _, f := range forms {
			longest = max(longest, len(f))
		}
		for at := longest - 1; at >= 0; at-- {
			forms = n.gatherAt(forms, at)
		}
	}
	return distinct(forms)
}

func (n *network) gatherAt(forms []form, at int) []form {
	var kept []form
	var gained []words.Phrase // by kept form
	index := map[string]int{}
	for _, f := range forms {
		if at < len(f) && f[at].isSlot() {
			frame := key(f[:at]) + key(f[at+1:])
			if i, found := index[frame]; found {
				gained[i] = append(gained[i], n.slots[^f[at]]...)
				continue
			}
			index[frame] = len(kept)
		}
		kept, gained = append(kept, f), append(gained, nil)
	}
	for i, more := range gained {
		if more != nil {
			kept[i] = slices.Clone(kept[i])
			kept[i][at] = n.slot(append(more, n.slots[^kept[i][at]]...))
		}
	}
	return kept
}

// disjoin removes second ways to derive a phrase: a star beside itself, a form that another
// covers, and what two forms of one shape share. It compares all pairs, so it leaves long lists.
func (n *network) disjoin(forms []form) []form {
	for i, f := range forms {
		forms[i] = slices.CompactFunc(slices.Clone(f), func(a, b item) bool { return a == b && n.isStar(a) })
	}
	if forms = n.gather(forms); len(forms) > 2*maxForms {
		return forms
	}
	for changed := true; changed; {
		changed = false
		for i := range forms {
			changed = n.shortenLoop(forms, i) || changed
		}
	}
	for i := len(forms) - 1; i >= 0; i-- {
		for k, other := range forms {
			if k != i && n.covers(other, forms[i]) {
				forms = slices.Delete(forms, i, i+1)
				break
			}
		}
	}
	var apart []form
	for _, f := range forms {
		parts := []form{f}
		for _, earlier := range apart {
			if len(earlier) == len(f) && len(parts) < maxItems {
				parts = n.subtract(parts, earlier)
			}
		}
		apart = append(apart, parts...)
	}
	return n.gather(apart)
}

// unnest makes a* of (a a*)* and of (a+)*.
func (n *network) unnest(star item) {
	forms := n.heads[star].forms
	cores := make([]form, len(forms))
	for i, f := range forms {
		if x := f[0]; len(f) == 1 && !x.isSlot() && n.isPlainChain(x) && len(n.heads[x].forms) == 2 && len(n.heads[x].forms[1]) == 2 {
			f = n.heads[x].forms[0]
			forms[i] = f
		}
		if cores[i] = f; len(f) > 1 && n.isStar(f.last()) {
			cores[i] = f[:len(f)-1]
		}
	}
	isCore := func(f form) bool {
		return slices.ContainsFunc(cores, func(core form) bool { return n.covers(core, f) })
	}
	for i, f := range forms {
		if len(cores[i]) < len(f) && !slices.ContainsFunc(n.heads[f.last()].forms, func(inner form) bool { return !isCore(inner) }) {
			forms[i] = cores[i]
		}
	}
}

// shortenLoop makes a* of "a a*" or "a* a" in a form, if some form has the case without any a.
func (n *network) shortenLoop(forms []form, i int) bool {
	f := forms[i]
	for at, x := range f {
		if !n.isStar(x) || len(n.heads[x].forms) > 1 {
			continue
		}
		body := n.heads[x].forms[0]
		for _, from := range []int{at - len(body), at} {
			to := from + len(body) + 1
			if from < 0 || to > len(f) || !slices.Equal(f[from+one(from == at):to-one(from < at)], body) {
				continue
			}
			none := slices.Concat(f[:from], f[to:])
			if slices.ContainsFunc(forms, func(other form) bool { return n.covers(other, none) }) {
				forms[i] = slices.Concat(f[:from], form{x}, f[to:])
				return true
			}
		}
	}
	return false
}

// covers reports whether wide derives all that narrow does, as far as their items show it.
func (n *network) covers(wide, narrow form) bool {
	return len(narrow) < 64 && n.match(wide, narrow, 1)>>len(narrow)&1 == 1
}

// match reads narrow by the items of wide. Bit i stands for having read i items.
func (n *network) match(wide, narrow form, from uint64) uint64 {
	for _, x := range wide {
		if from == 0 {
			break
		}
		if !n.isStar(x) {
			from = n.step(x, narrow, from)
			continue
		}
		for fresh := from; fresh != 0; from |= fresh {
			reached := n.step(x, narrow, fresh)
			for _, body := range n.heads[x].forms {
				if !slices.Contains(body, x) {
					reached |= n.match(body, narrow, fresh)
				}
			}
			fresh = reached &^ from
		}
	}
	return from
}

func (n *network) step(x item, narrow form, from uint64) (to uint64) {
	for i, y := range narrow {
		if from>>i&1 == 1 && n.within(y, x) {
			to |= 2 << i
		}
	}
	return to
}

// subtract takes from each form what it shares with another of the same shape.
func (n *network) subtract(forms []form, other form) (rest []form) {
	for _, f := range forms {
		meets := true
		for at := 0; at < len(f) && meets; at++ {
			meets = f[at] == other[at] || f[at].isSlot() && other[at].isSlot() && n.overlap(f[at], other[at]) > 0
		}
		if !meets {
			rest = append(rest, f)
			continue
		}
		f = slices.Clone(f)
		for at := range f {
			if !n.within(f[at], other[at]) {
				shared, own := n.sift(f[at], other[at])
				rest = append(rest, slices.Concat(f[:at], form{n.slot(own)}, f[at+1:]))
				f[at] = n.slot(shared)
			}
		}
	}
	return rest
}
