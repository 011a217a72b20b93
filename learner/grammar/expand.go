package grammar

// The last pass turns tokens into plain rules. Optional parts and choices are multiplied out,
// so that trees have the shape that the rule shows. A repetition gets a nonterminal of its own.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// times says how often a part may occur.
type times uint8

const (
	once times = iota
	optional
	atLeastOnce
	anyNumber
)

// maxProduct bounds the rules that one alternative becomes. Past it, a part gets a nonterminal.
const maxProduct = 64

// forms are the right-hand sides that some tokens stand for.
type forms [][]Symbol

// An expansion reads one definition from left to right.
type expansion struct {
	*reader
	d    *definition
	next int
}

func (e *expansion) peek() token { return e.d.at(e.next) }

// alternatives reads up to a closing bracket or the end, and hands each alternative to add.
func (e *expansion) alternatives(add func(all forms, weight float64) error) error {
	for {
		all, weight, err := e.sequence()
		if err == nil {
			err = add(all, weight)
		}
		bar := e.peek().isBar()
		if e.next++; err != nil || !bar {
			return err
		}
	}
}

func (e *expansion) sequence() (all forms, weight float64, err error) {
	all, weight = forms{nil}, noWeight
	for t := e.peek(); !t.isBar() && t.kind != closeToken && t.kind != endToken; t = e.peek() {
		e.next++
		var part forms
		switch t.kind {
		case weightToken:
			if weight, err = e.readWeight(t, weight); err != nil {
				return nil, 0, err
			}
			continue
		case openToken:
			part, err = e.group()
			part = e.repeat(part, t.times)
		default:
			part, err = e.symbols(t)
		}
		if err != nil {
			return nil, 0, err
		}
		for ; e.peek().kind == suffixToken; e.next++ {
			part = e.repeat(part, e.peek().times)
		}
		if len(part) > 1 && len(all)*len(part) > maxProduct {
			part = forms{{e.helper(part, false)}}
		}
		if all = e.product(all, part); e.size > MaxSymbols {
			return nil, 0, e.d.errorAt(t, "the grammar is over the limit of %d symbols; use a smaller one", MaxSymbols)
		}
	}
	return all, weight, nil
}

func (e *expansion) group() (part forms, err error) {
	err = e.alternatives(func(all forms, weight float64) error {
		if part = append(part, all...); weight != noWeight {
			return e.d.errorAt(e.d.at(e.next-1), "found a weight within brackets; put it at the end of the alternative")
		}
		return nil
	})
	return part, err
}

func (e *expansion) symbols(t token) (forms, error) {
	var right []Symbol
	switch alone := e.d.edge(e.next-2) && (e.d.edge(e.next) || e.peek().kind == weightToken && e.d.edge(e.next+1)); {
	case t.kind == suffixToken || e.quoted && t.kind == wordToken && t.bare:
		return nil, e.d.errorAt(t, "found %q, which is not a name; this grammar quotes its words, so write %s if it is one", t.text, quote(t.text))
	case t.bare && !e.defined[t.text] && meansEmpty(t.text, alone):
	case t.kind == nameToken:
		right = append(right, e.nonterminal(t.text))
	default:
		// No sentence has a word with a space in it, so 'New York' is two words and '' is none.
		for word := range strings.FieldsSeq(t.text) {
			if e.entities {
				word = fromEntities.Replace(word)
			}
			right = append(right, Terminal(e.g.Words.Add(word)))
		}
	}
	return forms{right}, nil
}

func (r *reader) product(firsts, seconds forms) forms {
	if len(seconds) == 1 {
		for i := range firsts {
			firsts[i], r.size = append(firsts[i], seconds[0]...), r.size+len(seconds[0])
		}
		return firsts
	}
	var all forms
	for _, first := range firsts {
		for _, second := range seconds {
			all, r.size = append(all, slices.Concat(first, second)), r.size+len(first)+len(second)
		}
	}
	return all
}

func isEmpty(form []Symbol) bool { return len(form) == 0 }

func (e *expansion) repeat(part forms, n times) forms {
	if n == once {
		return part
	}
	mayLack := n != atLeastOnce || slices.ContainsFunc(part, isEmpty)
	// Repeating nothing would give every sentence endless trees.
	if part = slices.DeleteFunc(part, isEmpty); n != optional && len(part) > 0 {
		part = forms{{e.helper(part, true)}}
	}
	if mayLack {
		part = append(part, nil)
	}
	return part
}

// helper returns a nonterminal for one of some forms, or for a list of them.
func (e *expansion) helper(part forms, list bool) Symbol {
	key, stem := strconv.AppendBool(nil, list), ""
	for _, form := range part {
		for _, s := range form {
			key = strconv.AppendInt(append(key, ' '), int64(s), 36)
			if !s.IsWord() {
				stem = cmp.Or(stem, e.g.Names[s])
			}
		}
		key = append(key, '|')
	}
	if s, made := e.helpers[string(key)]; made {
		return s
	}
	stem = firstCharacters(cmp.Or(stem, e.g.Names[e.nonterminal(e.d.left)]), MaxNameLength/2, "")
	if list {
		stem += "_list"
	} else {
		stem += "_part"
	}
	s := e.fresh(stem)
	e.helpers[string(key)] = s
	for _, form := range part {
		e.made = append(e.made, Rule{s, form})
		if list {
			e.made = append(e.made, Rule{s, append(slices.Clone(form), s)})
		}
	}
	return s
}
