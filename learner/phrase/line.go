package phrase

import (
	"slices"

	"emile.example/emile-playground/learner/method"
)

// A piece is an item of a form, or a phrase made of some.
type piece struct {
	tree     tree
	category category
	from, to int  // the items that it covers
	star     bool // it is a star that has joined nothing yet
}

// A line is a form on its way to becoming a tree.
type line struct {
	head       item
	category   category  // the head's
	items      []piece   // the pieces before any were joined
	fits       []*vector // by item: how well it fits each tag
	guesses    []guess
	attachment attachment
	pieces     []piece
	thorough   bool // the examples have brackets throughout
	markings   []marking
}

// An attachment is the way in which a form of a star joins its host.
type attachment int

const (
	asPhrase     attachment = iota // [sleeps [on it]]
	asSisters                      // [cats and dogs]
	nearestFirst                   // [[inu no] hon]
	attachments
)

// A marking is the brackets that fall on a line in one sentence.
type marking struct {
	offsets    []int
	brackets   []method.Bracket // those that begin and end between items
	partial    bool
	attachment attachment
}

// mark moves a sentence's brackets onto the form of an instance. A bracket that ends inside a star
// takes the whole star, as [[V PP] PP] shows where any number of them attach.
func (n *network) mark(in instance) marking {
	f := n.heads[in.head].forms[in.form]
	m := marking{offsets: in.offsets, partial: in.mark.Partial}
	first, last := in.offsets[0], in.offsets[len(f)]
	if n.heads[in.head].star && len(f) > 1 {
		m.attachment = asSisters
	}
	for _, b := range in.mark.Brackets {
		if n.heads[in.head].star && !b.Not && b.From == first && b.To == last {
			m.attachment = asPhrase
		} else if n.heads[in.head].star && !b.Not && crosses(b, first, last) {
			m.attachment, b.From, b.To = nearestFirst, max(b.From, first), min(b.To, last)
		}
		for at, x := range f {
			if from, to := in.offsets[at], in.offsets[at+1]; n.isStar(x) && crosses(b, from, to) {
				b.From, b.To = min(b.From, from), max(b.To, to)
			}
		}
		if slices.Contains(in.offsets, b.From) && slices.Contains(in.offsets, b.To) && b.To-b.From < last-first {
			m.brackets = append(m.brackets, b)
		}
	}
	return m
}

// A vote is what one marking says of a run of pieces.
type vote int

const (
	silent    vote = iota
	bracketed      // it is a phrase
	unmarked       // it could have been bracketed, and is not
	forbidden      // it crosses a bracket, or is said to be no phrase
)

func (m marking) present(p piece) bool { return m.offsets[p.from] < m.offsets[p.to] }

func (m marking) vote(run []piece) vote {
	from, to := m.offsets[run[0].from], m.offsets[run[len(run)-1].to]
	if to-from == m.offsets[len(m.offsets)-1]-m.offsets[0] {
		return silent
	}
	v := unmarked
	for _, b := range m.brackets {
		switch same := b.From == from && b.To == to; {
		case same && b.Not, !b.Not && crosses(b, from, to):
			return forbidden
		case same:
			v = bracketed
		}
	}
	// An absent star at an edge may as well be outside.
	if v == unmarked && m.partial || !m.present(run[0]) || !m.present(run[len(run)-1]) {
		return silent
	}
	return v
}

// allows reports whether no marking forbids a run of the line's pieces to be a phrase.
func (l *line) allows(from, to int) bool {
	return !slices.ContainsFunc(l.markings, func(m marking) bool { return m.vote(l.pieces[from:to]) == forbidden })
}

// possible reports whether a run of items may be guessed: it is more than stars, and crosses no piece.
// Only thorough brackets forbid it. A stray one would bend the tags, and with them the other phrases.
func (l *line) possible(from, to int) bool {
	run := l.items[from:to]
	if len(l.pieces) < len(l.items) && slices.ContainsFunc(l.pieces, func(p piece) bool { return crosses(method.Bracket{From: p.from, To: p.to}, from, to) }) {
		return false
	}
	return slices.ContainsFunc(run, isSolid) && !slices.ContainsFunc(l.markings, func(m marking) bool { return l.thorough && !m.partial && m.vote(run) == forbidden })
}

// over finds the pieces that cover a run of items, if there are several, they cover no more,
// and the brackets allow it.
func (l *line) over(g guess) (from, to int, found bool) {
	from = slices.IndexFunc(l.pieces, func(p piece) bool { return p.from == g.from })
	to = 1 + slices.IndexFunc(l.pieces, func(p piece) bool { return p.to == g.to })
	return from, to, from >= 0 && to-from > 1 && l.allows(from, to)
}

// run finds the pieces of a bracket, without the absent stars at its edges. It fails if the bracket
// is one piece, or if its edges are no longer those of pieces.
func (l *line) run(m marking, b method.Bracket) (from, to int, found bool) {
	from = slices.IndexFunc(l.pieces, func(p piece) bool { return m.present(p) && m.offsets[p.from] == b.From })
	to = 1 + slices.IndexFunc(l.pieces, func(p piece) bool { return m.present(p) && m.offsets[p.to] == b.To })
	return from, to, !b.Not && from >= 0 && to-from > 1
}

// leastBracket finds the shortest run of pieces that a bracket still asks for.
func (l *line) leastBracket() (from, to int, found bool) {
	for _, m := range l.markings {
		for _, b := range m.brackets {
			if i, k, ok := l.run(m, b); ok && (!found || k-i < to-from) && k-i < len(l.pieces) && slices.ContainsFunc(l.pieces[i:k], isSolid) {
				from, to, found = i, k, true
			}
		}
	}
	return from, to, found
}

func (l *line) hasBracketLeft() bool {
	_, _, found := l.leastBracket()
	return found
}

func isSolid(p piece) bool { return !p.star }
