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
	lexical  bool // it is a word, perhaps with modifiers
}

// A line is a form on its way to becoming a tree.
type line struct {
	head     item
	pieces   []piece
	markings []marking
}

// A marking is the brackets that fall on a line in one sentence.
type marking struct {
	offsets  []int
	brackets []method.Bracket // those that begin and end between items
	partial  bool
}

// mark moves a sentence's brackets onto the form of an instance. A bracket that ends inside a star
// takes the whole star, as [[V PP] PP] shows where any number of them attach.
func (n *network) mark(in instance) marking {
	f := n.heads[in.head].forms[in.form]
	m := marking{offsets: in.offsets, partial: in.mark.Partial}
	for _, b := range in.mark.Brackets {
		for at, x := range f {
			if from, to := in.offsets[at], in.offsets[at+1]; n.isStar(x) && crosses(b, from, to) {
				b.From, b.To = min(b.From, from), max(b.To, to)
			}
		}
		if slices.Contains(in.offsets, b.From) && slices.Contains(in.offsets, b.To) && b.To-b.From < in.offsets[len(f)]-in.offsets[0] {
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
	if !m.present(run[0]) || !m.present(run[len(run)-1]) || to-from == m.offsets[len(m.offsets)-1]-m.offsets[0] {
		return silent
	}
	v := unmarked
	if m.partial {
		v = silent
	}
	for _, b := range m.brackets {
		switch same := b.From == from && b.To == to; {
		case same && b.Not, !b.Not && crosses(b, from, to):
			return forbidden
		case same:
			v = bracketed
		}
	}
	return v
}

// allows reports whether no marking forbids a run of the line's pieces to be a phrase.
func (l *line) allows(from, to int) bool {
	return !slices.ContainsFunc(l.markings, func(m marking) bool { return m.vote(l.pieces[from:to]) == forbidden })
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

func isSolid(p piece) bool { return !p.star }
