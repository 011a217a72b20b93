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
	kept := make([]form, 0, len(forms))
	gained := make([]words.Phrase, len(forms)) // by kept form
	index := make(map[string]int, len(forms))
	var rest form
	for _, f := range forms {
		if at < len(f) && f[at].isSlot() {
			rest = append(append(rest[:0], f[:at]...), f[at+1:]...)
			frame := key(rest)
			if i, found := index[frame]; found {
				gained[i] = append(gained[i], n.slots[^f[at]]...)
				continue
			}
			index[frame] = len(kept)
		}
		kept = append(kept, f)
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
	forms = n.exposeLoops(forms)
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

// exposeLoops parts the slots in which one turn of a loop hides, as "big" does in "the/big big* dog".
func (n *network) exposeLoops(forms []form) []form {
	for i, f := range forms {
		for at := 1; at < len(f); at++ {
			slot, star := at-1, f[at]
			if !n.isStar(star) {
				slot, star = at, f[at-1]
			}
			if !n.isStar(star) {
				continue
			}
			if body := n.heads[star].forms; len(body) == 1 && len(body[0]) == 1 && f[slot] != body[0][0] && n.within(body[0][0], f[slot]) {
				with, without := n.part(f, slot, body[0][0])
				forms[i] = with
				forms = append(forms, without)
				break
			}
		}
	}
	return forms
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

// ungather parts the slots that hold two others which can stand side by side. These fill different
// places, and only meet where one is left out: "dog this sleeps", "dog will sleep".
func (n *network) ungather() {
	pairs := n.adjacentSlots()
	parts := map[item]item{} // by slot: the one to part from it, or itself
	for h := range n.heads {
		forms := n.heads[h].forms
		for i := 0; i < len(forms) && len(forms) < 2*maxForms && !n.heads[h].chain; i++ {
			for at, x := range forms[i] {
				if _, known := parts[x]; !known {
					parts[x] = x
					if k := slices.IndexFunc(pairs, func(p [2]item) bool { return n.within(p[0], x) && n.within(p[1], x) }); k >= 0 {
						parts[x] = pairs[k][0]
					}
				}
				if parts[x] != x {
					with, without := n.part(forms[i], at, parts[x])
					forms[i] = with
					forms = append(forms, without)
				}
			}
		}
		n.heads[h].forms = forms
	}
}

// adjacentSlots lists the pairs of slots that stand side by side, stars aside, and share no word.
func (n *network) adjacentSlots() (pairs [][2]item) {
	seen := map[[2]item]bool{}
	for h := range n.heads {
		for _, f := range n.heads[h].forms {
			f = n.skeleton(f)
			for at := 1; at < len(f); at++ {
				if pair := [2]item(f[at-1:]); f[at-1].isSlot() && f[at].isSlot() && !seen[pair] {
					if seen[pair] = true; n.overlap(pair[0], pair[1]) == 0 {
						pairs = append(pairs, pair)
					}
				}
			}
		}
	}
	return pairs
}

// part makes two forms of one: with a narrower slot in some place, and with the other words there.
func (n *network) part(f form, at int, narrow item) (with, without form) {
	_, rest := n.sift(f[at], narrow)
	with, without = slices.Clone(f), slices.Clone(f)
	with[at], without[at] = narrow, n.slot(rest)
	return with, without
}
