package phrase

import (
	"encoding/binary"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/words"
)

// An item is the index of a head or, when negative, of a slot.
type item int32

const start item = 0

func (x item) isSlot() bool { return x < 0 }

// A form is one alternative of a head. It never derives the empty phrase, and is never changed.
type form []item

func (f form) last() item { return f[len(f)-1] }

func key[T ~int32](sequence []T) string {
	var buffer [64]byte
	b := buffer[:0]
	for _, x := range sequence {
		b = binary.AppendVarint(b, int64(x))
	}
	return string(b)
}

// A head is a nonterminal. As an item, a starred one stands for any number of its forms, or none.
type head struct {
	forms []form
	star  bool
	chain bool // its forms are an operand, alone and joined to the head by each operator
}

// A network is a grammar without empty rules, whose terminals are slots: sets of words.
type network struct {
	words   *words.Vocabulary
	heads   []head
	slots   []words.Phrase // each sorted
	slotIDs map[string]item

	room       int           // how many more items writing heads out may add
	formal     bool          // the rules are a formal language's, and are read flat
	sentential map[item]bool // the heads whose phrases are sentences
}

func (n *network) add(h head) item {
	n.heads = append(n.heads, h)
	return item(len(n.heads) - 1)
}

func (n *network) isStar(x item) bool { return !x.isSlot() && n.heads[x].star }

// isFixed reports whether an item is one particular word.
func (n *network) isFixed(x item) bool { return x.isSlot() && len(n.slots[^x]) == 1 }

// slot returns the item for a set of words, which it may reorder and keep.
func (n *network) slot(set words.Phrase) item {
	slices.Sort(set)
	set = slices.Compact(set)
	x, known := n.slotIDs[key(set)]
	if !known {
		x = ^item(len(n.slots))
		n.slots, n.slotIDs[key(set)] = append(n.slots, set), x
	}
	return x
}

// sift parts the words of a into those that b has and those that it lacks.
func (n *network) sift(a, b item) (shared, own words.Phrase) {
	for _, w := range n.slots[^a] {
		if _, found := slices.BinarySearch(n.slots[^b], w); found {
			shared = append(shared, w)
		} else {
			own = append(own, w)
		}
	}
	return shared, own
}

// overlap counts the words that two slots share.
func (n *network) overlap(a, b item) (shared int) {
	for x, y := n.slots[^a], n.slots[^b]; len(x) > 0 && len(y) > 0; {
		switch {
		case x[0] < y[0]:
			x = x[1:]
		case x[0] > y[0]:
			y = y[1:]
		default:
			shared, x, y = shared+1, x[1:], y[1:]
		}
	}
	return shared
}

// within reports whether a is b, or a slot with only words of b.
func (n *network) within(a, b item) bool {
	return a == b || a.isSlot() && b.isSlot() && len(n.slots[^a]) < len(n.slots[^b]) && n.overlap(a, b) == len(n.slots[^a])
}

// maxOptional bounds the symbols of a rule that are written out both present and absent.
const maxOptional = 4

// read makes a network of a grammar's sentences, the empty one aside.
func read(g *grammar.Grammar) *network {
	n := &network{words: g.Words, heads: make([]head, len(g.Names)), slotIDs: map[string]item{}, sentential: map[item]bool{}}
	nullable := g.Nullable()
	for _, r := range g.Rules {
		forms := []form{nil}
		for _, s := range r.Right {
			x := item(s)
			if s.IsWord() {
				x = n.slot(words.Phrase{s.Word()})
			}
			if len(forms) > 1<<maxOptional {
				forms = n.abbreviate(forms)
			}
			for i, f := range forms {
				forms[i] = append(slices.Clip(f), x)
				if !s.IsWord() && nullable[s] {
					forms = append(forms, f)
				}
			}
		}
		n.heads[r.Left].forms = append(n.heads[r.Left].forms, slices.DeleteFunc(forms, isEmpty)...)
	}
	productive := n.grammarOfSlots().Productive()
	for h := range n.heads {
		n.heads[h].forms = slices.DeleteFunc(n.heads[h].forms, func(f form) bool {
			return slices.ContainsFunc(f, func(x item) bool { return !x.isSlot() && !productive[x] })
		})
	}
	return n
}

func isEmpty(f form) bool { return len(f) == 0 }

// abbreviate gives a head to the forms that are not empty.
func (n *network) abbreviate(forms []form) []form {
	full := slices.DeleteFunc(slices.Clone(forms), isEmpty)
	short := []form{{n.add(head{forms: full})}}
	if len(full) < len(forms) {
		short = append(short, nil)
	}
	return short
}

// grammarOfSlots has a rule for each form, in order, and takes each slot for a word.
func (n *network) grammarOfSlots() *grammar.Grammar {
	g := &grammar.Grammar{Words: n.words, Names: make([]string, len(n.heads))}
	for h := range n.heads {
		for _, f := range n.heads[h].forms {
			right := make([]grammar.Symbol, len(f))
			for i, x := range f {
				right[i] = grammar.Symbol(x)
			}
			g.Rules = append(g.Rules, grammar.Rule{Left: grammar.Symbol(h), Right: right})
		}
	}
	return g
}

// reachable lists the heads that the start leads to, itself first, nearest first.
func (n *network) reachable() []item {
	seen, order := make([]bool, len(n.heads)), []item{start}
	seen[start] = true
	for next := 0; next < len(order); next++ {
		for _, f := range n.heads[order[next]].forms {
			for _, x := range f {
				if !x.isSlot() && !seen[x] {
					seen[x], order = true, append(order, x)
				}
			}
		}
	}
	return order
}

// A site is the place of an item: the head, the index of its form, and the index in that.
type site struct {
	head     item
	form, at int
}

func (n *network) formAt(s site) form { return n.heads[s.head].forms[s.form] }

func (n *network) uses(x item) (sites []site) {
	for h := range n.heads {
		for i, f := range n.heads[h].forms {
			for at, y := range f {
				if y == x {
					sites = append(sites, site{item(h), i, at})
				}
			}
		}
	}
	return sites
}

// trim empties the heads that no sentence uses.
func (n *network) trim() {
	heads := make([]head, len(n.heads))
	for _, h := range n.reachable() {
		heads[h] = n.heads[h]
	}
	n.heads = heads
}

// distinct drops repeated forms, in place.
func distinct(forms []form) []form {
	if len(forms) < 2 {
		return forms
	}
	seen := make(map[string]bool, len(forms))
	return slices.DeleteFunc(forms, func(f form) bool {
		k := key(f)
		repeated := seen[k]
		seen[k] = true
		return repeated
	})
}

func has(forms []form, f form) bool {
	return slices.ContainsFunc(forms, func(g form) bool { return slices.Equal(f, g) })
}

// mergeTwins makes one head of those with the same forms, until none are left.
func (n *network) mergeTwins() {
	for {
		first, twin := map[string]item{}, map[item]item{}
		for _, h := range n.reachable() {
			k := n.signature(h)
			if other, found := first[k]; found {
				twin[h] = other
			} else {
				first[k] = h
			}
		}
		if len(twin) == 0 {
			return
		}
		for h := range n.heads {
			for i, f := range n.heads[h].forms {
				f = slices.Clone(f)
				for at, x := range f {
					if other, found := twin[x]; found {
						f[at] = other
					}
				}
				n.heads[h].forms[i] = f
			}
			n.heads[h].forms = distinct(n.heads[h].forms)
		}
		n.trim()
	}
}

// signature is equal for heads that differ only in their own name and the order of their forms.
func (n *network) signature(h item) string {
	const itself, end = 1 << 30, 1<<30 + 1
	var keys []string
	for _, f := range n.heads[h].forms {
		f = append(slices.Clone(f), end)
		for at, x := range f {
			if x == h {
				f[at] = itself
			}
		}
		keys = append(keys, key(f))
	}
	slices.Sort(keys)
	if n.heads[h].star {
		keys = append(keys, key(form{end}))
	}
	return strings.Join(keys, "")
}
