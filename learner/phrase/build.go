package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/words"
)

// A builder makes rules that derive exactly a set of trees. It has a type for each set that fills
// a place, so the same phrases in two places are of one type.
type builder struct {
	*chunker
	out   *network
	types map[string]item
	open  map[item]bool // the stars being spelled, which may hold themselves
}

// build returns a network without stars whose trees are the chunker's. Heads keep their numbers,
// and a star's head derives one of its forms.
func (c *chunker) build() *network {
	n := c.network
	b := builder{c, &network{words: n.words, heads: make([]head, len(n.heads)), slots: n.slots, slotIDs: n.slotIDs, room: maxAdded}, map[string]item{}, map[item]bool{}}
	for h, lines := range c.byHead {
		var trees []tree
		for _, l := range lines {
			trees = append(trees, l.pieces[0].tree)
		}
		forms := b.forms(setOf(trees))
		b.out.heads[h].forms = forms
	}
	return b.out
}

func setOf(trees []tree) []tree {
	slices.Sort(trees)
	return slices.Compact(trees)
}

func (b *builder) typeOf(set []tree) item {
	x, known := b.types[key(set)]
	if !known {
		if forms := b.forms(set); len(forms) == 1 && len(forms[0]) == 1 {
			x = forms[0][0]
		} else {
			x = b.out.add(head{forms: forms})
		}
		b.types[key(set)] = x
	}
	return x
}

func (b *builder) forms(set []tree) (forms []form) {
	var vocabulary words.Phrase
	var tuples [][]tree
	for _, t := range set {
		switch x := b.nodes[t]; {
		case x.children != nil:
			tuples = append(tuples, x.children)
		case x.item.isSlot():
			vocabulary = append(vocabulary, b.slots[^x.item]...)
		default:
			forms = append(forms, form{x.item})
		}
	}
	if vocabulary != nil {
		forms = slices.Insert(forms, 0, form{b.out.slot(vocabulary)})
	}
	products := b.factor(tuples, atEnd)
	if other := b.factor(tuples, atStart); len(other) < len(products) {
		products = other
	}
	for _, p := range products {
		forms = append(forms, b.rules(p)...)
	}
	return distinct(forms)
}

// A product is every choice of one tree from each of its sets.
type product [][]tree

// star returns the star that a set consists of, if it does.
func (b *builder) star(set []tree) (item, bool) {
	x := b.nodes[set[0]]
	return x.item, x.children == nil && b.isStar(x.item)
}

// factor covers tuples by disjoint products, merging them place by place from one edge.
func (b *builder) factor(tuples [][]tree, first edge) []product {
	products, longest := make([]product, len(tuples)), 0
	for i, tuple := range tuples {
		for _, t := range tuple {
			products[i] = append(products[i], []tree{t})
		}
		longest = max(longest, len(tuple))
	}
	for at := range longest {
		if first == atEnd {
			at = longest - 1 - at
		}
		products = b.mergeAt(products, at)
	}
	return products
}

func (b *builder) mergeAt(products []product, at int) (kept []product) {
	index := map[string]int{}
	for _, p := range products {
		if at >= len(p) {
			kept = append(kept, p)
			continue
		}
		var rest []tree
		_, isStar := b.star(p[at])
		for k, set := range p {
			if k != at || isStar {
				rest = append(rest, set...)
			}
			rest = append(rest, -1)
		}
		if i, found := index[key(rest)]; found {
			kept[i][at] = append(kept[i][at], p[at]...)
		} else {
			index[key(rest)], kept = len(kept), append(kept, p)
		}
	}
	for _, p := range kept {
		if at < len(p) {
			p[at] = setOf(p[at])
		}
	}
	return kept
}

// rules spells a product. A star beside one host is stacked on it: X -> host | modifier X.
// Elsewhere it is a list that may be absent.
func (b *builder) rules(p product) []form {
	for i, side := range []edge{atEnd, atStart} {
		if star, isStar := b.star(p[i]); isStar && len(p) == 2 && !b.listed[star] {
			return []form{{b.modify(b.typeOf(p[1-i]), star, side)}}
		}
	}
	forms := []form{nil}
	for _, set := range p {
		if len(forms) > 1<<maxOptional {
			forms = b.out.abbreviate(forms)
		}
		x, isStar := b.star(set)
		if isStar {
			x = b.stack(x, x, atEnd)
		} else {
			x = b.typeOf(set)
		}
		for i, f := range forms {
			if forms[i] = append(slices.Clip(f), x); isStar {
				forms = append(forms, f)
			}
		}
	}
	return forms
}

// stack returns a type of hosts with any number of modifiers. The host is at the given edge.
func (b *builder) stack(host, modifier item, side edge) item {
	x := b.out.add(head{})
	b.out.heads[x].forms = []form{{host}, side.facing(form{modifier, x})}
	return x
}

// modify stacks a star on a host, each of its forms as that is attached.
func (b *builder) modify(host, star item, side edge) item {
	var sets [attachments][]tree
	for _, l := range b.byHead[star] {
		sets[l.attachment] = append(sets[l.attachment], l.pieces[0].tree)
	}
	x := b.stack(host, star, side)
	if len(sets[asPhrase]) == len(b.byHead[star]) || b.open[star] {
		return x
	}
	b.open[star] = true
	defer delete(b.open, star)
	forms := []form{{host}}
	for how, set := range sets {
		for _, f := range b.forms(setOf(set)) {
			f = append(slices.Clip(side.facing(f)), x)
			if last := len(f) - 1; last > 1 && attachment(how) == asPhrase {
				f = form{b.phrase(side.facing(f[:last])), x}
			} else if last > 1 && attachment(how) == nearestFirst {
				f = slices.Concat(f[:last-1], form{b.phrase(side.facing(f[last-1:]))})
			}
			forms = append(forms, side.facing(f))
		}
	}
	b.out.heads[x].forms = forms
	return x
}

func (b *builder) phrase(f form) item { return b.out.add(head{forms: []form{f}}) }
