package grammar

// This pass finds the brackets and suffixes of EBNF and of linguists' rules. Among quoted words
// every bare one is an operator. Without quotes, { } may as well be two words of the language.
// Such words mostly enclose a phrase that nests, as in F -> ( E ), and operators mostly do not.

import (
	"slices"
	"strings"
	"unicode"

	"emile.example/emile-playground/learner/internal/scc"
)

const maxNesting = 30

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

// A pair is two brackets that match, by their indexes in a definition.
type pair struct {
	d           *definition
	open, close int
}

func (p pair) bracket() string  { return p.d.tokens[p.open].text }
func (p pair) content() []token { return p.d.tokens[p.open+1 : p.close] }

// whole reports whether the pair encloses all of an alternative.
func (p pair) whole() bool { return p.d.edge(p.open-1) && p.d.edge(p.close+1) }

// tight tells "(Det) N" from "( E )" and from "f(x)".
func (p pair) tight() bool {
	before := p.d.at(p.open - 1)
	return p.d.tokens[p.open+1].glued && p.d.tokens[p.close].glued && (!p.d.tokens[p.open].glued || before.is("(", ")"))
}

func (p pair) hasChoice() bool {
	depth, content := 0, p.content()
	for i, t := range content {
		switch {
		case t.is("(", "[", "{") || t.kind == openToken:
			depth++
		case t.is(")", "]", "}") || t.kind == closeToken:
			depth--
		case t.isBar() && depth == 0 && i > 0 && i < len(content)-1:
			return true
		}
	}
	return false
}

func (p pair) holds(name string) bool {
	return slices.ContainsFunc(p.content(), func(t token) bool { return t.kind == nameToken && t.text == name })
}

// pairs lists a definition's brackets, inner ones first, or returns the one that has no partner.
func (d *definition) pairs() (pairs []pair, stray int) {
	var open []int
	for i, t := range d.tokens {
		switch last := len(open) - 1; {
		case t.is("(", "[", "{") && len(open) < maxNesting:
			open = append(open, i)
		case last >= 0 && t.is(closers[d.tokens[open[last]].text]):
			pairs, open = append(pairs, pair{d, open[last], i}), open[:last]
		case t.is("(", "[", "{", ")", "]", "}"):
			return nil, i
		}
	}
	if len(open) > 0 {
		return nil, open[0]
	}
	return pairs, -1
}

// A verdict says what a pair of brackets is.
type verdict uint8

const (
	undecided verdict = iota
	twoWords
	operator
)

func (o *outline) findOperators() error {
	var pairs []pair
	for i := range o.definitions {
		d := &o.definitions[i]
		found, stray := d.pairs()
		if stray >= 0 && o.quoted {
			mark := d.tokens[stray].text
			return d.errorAt(d.tokens[stray], "this %s has no partner, or is nested over %d deep; write %s if it is a word", mark, maxNesting, quote(mark))
		}
		pairs = append(pairs, found...)
	}
	if !o.quoted && !o.prolog() && len(pairs) > 0 {
		var err error
		if pairs, err = o.operatorsAmong(pairs); err != nil {
			return err
		}
	}
	for _, p := range pairs {
		if o.quoted && !o.prolog() && o.lacksQuotes(p) {
			return p.d.errorAt(p.d.tokens[p.open], "this grammar quotes its words, so write '(' and ')' if these are words, or [ ] for an optional part")
		}
		o.markPair(p)
	}
	for i := range o.definitions {
		o.markSuffixes(&o.definitions[i])
	}
	return nil
}

// lacksQuotes tells the parentheses of F -> ( E ) | 'x', which would be pointless as operators.
func (o *outline) lacksQuotes(p pair) bool {
	if p.bracket() != "(" || p.hasChoice() || p.d.at(p.close+1).is("?", "*", "+") || o.linguistic() {
		return false
	}
	if o.bnf() {
		return len(p.content()) < 2
	}
	return p.whole() || !p.tight()
}

// operatorsAmong lets the pairs that are clear decide the others of their shape.
func (o *outline) operatorsAmong(pairs []pair) (operators []pair, err error) {
	n, verdicts, shapes := o.nesting(), make([]verdict, len(pairs)), map[string]bool{}
	for i, p := range pairs {
		if verdicts[i] = o.judge(p, n); verdicts[i] == operator {
			shapes[p.bracket()] = true
		}
	}
	for i, p := range pairs {
		switch {
		case verdicts[i] == operator, verdicts[i] == undecided && shapes[p.bracket()]:
			operators = append(operators, p)
		case verdicts[i] == undecided && p.bracket() != "(" && (shapes["["] || shapes["{"]):
			return nil, p.d.errorAt(p.d.tokens[p.open], "%s %s may be two words here, or EBNF as in other rules; put every word of the grammar in quotes", p.bracket(), closers[p.bracket()])
		}
	}
	return operators, nil
}

func (o *outline) judge(p pair, n nesting) verdict {
	content, before, after := p.content(), p.d.at(p.open-1), p.d.at(p.close+1)
	nests := slices.ContainsFunc(content, func(t token) bool { return n.leadsTo(t, p.d.left) })
	switch {
	case len(content) == 0, len(content) == 1 && p.holds(p.d.left) && !o.linguistic():
		return twoWords
	case p.d.suffixAt(p.close+1) && !p.holds(p.d.left), p.hasChoice() && (o.bnf() || o.linguistic() || p.tight() && !nests):
		return operator
	case o.linguistic():
		return verdictIf(p.bracket() == "{" || !p.whole() || !nests)
	case p.bracket() == "(":
		keyword := before.is("if", "while", "for", "switch", "print")
		if o.bnf() || !p.tight() || p.whole() || keyword || p.holds(p.d.left) {
			return twoWords
		}
		return verdictOrLater(!nests)
	case p.bracket() == "{" && (p.holds(before.text) || p.holds(after.text)) && !p.holds(p.d.left):
		return operator // T { + T }
	case p.whole() && nests, p.bracket() == "{" && len(content) == 1 && n.lists[content[0].text]:
		return twoWords
	case !o.bnf():
		return verdictOrLater(false)
	case p.bracket() == "[":
		return verdictOrLater(!nests && !p.whole() || len(content) > 1 && content[0].kind == wordToken)
	}
	return verdictOrLater(!nests)
}

func verdictIf(isOperator bool) verdict {
	if isOperator {
		return operator
	}
	return twoWords
}

func verdictOrLater(isOperator bool) verdict {
	if isOperator {
		return operator
	}
	return undecided
}

func (o *outline) bnf() bool { return o.angled || o.arrow == "::=" || o.arrow == "=" || o.arrow == ":" }

// linguistic tells phrase structure rules, in which ( ) marks an option and { } a choice.
func (o *outline) linguistic() bool {
	return !o.bnf() && (o.defined["NP"] || o.defined["VP"] || o.defined["DP"] || o.defined["PP"])
}

func (o *outline) markPair(p pair) {
	open, meaning := &p.d.tokens[p.open], once
	switch bracket := p.bracket(); {
	case o.prolog():
		for i := range p.content() {
			if t := &p.content()[i]; bracket == "[" && t.kind == nameToken {
				t.kind = wordToken
			}
		}
	case bracket == "{" && o.linguistic() && (p.partAtCommas() || !slices.ContainsFunc(p.content(), token.isName)),
		bracket == "(" && (o.bnf() || p.hasChoice()), bracket != "[" && p.d.suffixAt(p.close+1):
		o.note(bracket + " " + closers[bracket] + " groups symbols or alternatives.")
	case bracket == "{":
		meaning = anyNumber
		o.note("{ } stands for any number of what it encloses.")
	default:
		meaning = optional
		o.note(bracket + " " + closers[bracket] + " marks an optional part.")
	}
	open.kind, open.times, p.d.tokens[p.close].kind = openToken, meaning, closeToken
}

// partAtCommas reads {N, Pro} as {N | Pro}, and reports whether the pair holds a choice.
func (p pair) partAtCommas() bool {
	for i, t := range p.content() {
		if t.is(",") {
			p.content()[i].kind = barToken
		}
	}
	return p.hasChoice()
}

var suffixes = map[string]times{"?": optional, "*": anyNumber, "+": atLeastOnce}

// suffixAt tells the operator in "A+ B" from the word in "A+B" and "A + B".
func (d *definition) suffixAt(i int) bool {
	next := d.at(i + 1)
	return d.at(i).is("?", "*", "+") && d.at(i).glued && (!next.glued || next.isBar() || next.kind == closeToken || next.is(")"))
}

func (o *outline) markSuffixes(d *definition) {
	for i, t := range d.tokens {
		afterGroup := o.quoted && t.is("?", "*", "+") && d.at(i-1).kind == closeToken
		if afterGroup || d.suffixAt(i) && !d.edge(i-1) && (o.quoted || o.repeats(d, i-1)) {
			d.tokens[i].kind, d.tokens[i].times = suffixToken, suffixes[t.text]
			o.note(map[string]string{
				"?": "? marks the part before it as optional.",
				"*": "* stands for any number of the part before it.",
				"+": "+ stands for one or more of the part before it.",
			}[t.text])
		}
	}
}

// repeats reports whether an unquoted symbol is meant to take the suffix after it.
func (o *outline) repeats(d *definition, i int) bool {
	switch t := d.tokens[i]; {
	case t.kind == closeToken:
		return true
	case t.kind == nameToken:
		// A grammar of regular expressions has R -> R* or F -> P* | P, where an operator would add nothing.
		alone := d.edge(i-1) && d.edge(i+2)
		return !alone || t.text != d.left && !o.alternatives[[2]string{d.left, t.text}]
	case t.glued && !d.edge(i-1) || d.at(i+1).is("?"):
		return false
	default:
		// very* and a+, but not SS+ in a grammar of postfix sums.
		return !strings.ContainsFunc(t.text, func(r rune) bool { return !unicode.IsLower(r) && !unicode.IsDigit(r) })
	}
}

// A nesting says which names lead back to which.
type nesting struct {
	number    map[string]int32
	component []int32
	lists     map[string]bool // names that stand in a rule of their own
}

func (o *outline) nesting() nesting {
	n := nesting{number: map[string]int32{}, lists: map[string]bool{}}
	for _, d := range o.definitions {
		if _, known := n.number[d.left]; !known {
			n.number[d.left] = int32(len(n.number))
		}
	}
	uses := make([][]int32, len(n.number))
	for _, d := range o.definitions {
		for _, t := range d.tokens {
			if used, defined := n.number[t.text]; defined {
				uses[n.number[d.left]] = append(uses[n.number[d.left]], used)
				n.lists[d.left] = n.lists[d.left] || t.text == d.left
			}
		}
	}
	_, n.component = scc.Find(uses)
	return n
}

// leadsTo reports whether a token of one of left's rules can derive left again.
func (n nesting) leadsTo(t token, left string) bool {
	number, defined := n.number[t.text]
	return defined && n.component[number] == n.component[n.number[left]]
}
