package grammar

import (
	"slices"
	"strconv"

	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// ReadAs returns a grammar of g's sentences as a mode reads them, so that they match the examples.
// A word may be respelled or become several, and the marks that end a sentence may go.
func (g *Grammar) ReadAs(mode text.Mode, markup ...text.Markup) *Grammar {
	// Of all markup, only hyphens are within words.
	markup = slices.DeleteFunc(slices.Clone(markup), func(m text.Markup) bool { return m != text.Hyphens })
	if mode == text.Formal && len(markup) == 0 {
		return g
	}
	read := g.splitWords(func(word string) []string {
		within := mode.SplitMarked("x "+word+" x", markup)
		return within[1 : len(within)-1]
	})
	isMark := make([]bool, read.Words.Len())
	for w := range isMark {
		isMark[w] = len(mode.Split("x "+read.Words.Name(words.Word(w)))) == 1
	}
	if !slices.Contains(isMark, true) {
		return read
	}
	return read.withoutFinal(isMark)
}

// MapWords returns g with each word respelled by f, in a new vocabulary. A word that f maps to ""
// is dropped. Rules that become equal are merged, and their weights added.
func (g *Grammar) MapWords(f func(string) string) *Grammar {
	return g.splitWords(func(word string) []string {
		return slices.DeleteFunc([]string{f(word)}, func(w string) bool { return w == "" })
	})
}

func (g *Grammar) splitWords(split func(string) []string) *Grammar {
	vocabulary, parts := &words.Vocabulary{}, map[Symbol]words.Phrase{}
	var set ruleSet
	for i, r := range g.Rules {
		right := make([]Symbol, 0, len(r.Right))
		for _, s := range r.Right {
			if !s.IsWord() {
				right = append(right, s)
				continue
			}
			if parts[s] == nil {
				parts[s] = vocabulary.AddAll(split(g.Name(s)))
			}
			for _, w := range parts[s] {
				right = append(right, Terminal(w))
			}
		}
		set.add(Rule{r.Left, right}, g.weight(i))
	}
	return g.with(vocabulary, g.Names, set)
}

func (g *Grammar) weight(rule int) float64 {
	if g.Weights == nil {
		return 0
	}
	return g.Weights[rule]
}

func (g *Grammar) with(vocabulary *words.Vocabulary, names []string, set ruleSet) *Grammar {
	changed := &Grammar{Words: vocabulary, Names: names, Rules: set.rules, Notes: g.Notes}
	if g.Weights != nil {
		changed.Weights = set.weights
	}
	return changed
}

// withoutFinal returns a grammar of g's sentences without the marks at their end.
//
// A nonterminal A whose phrases may end in a mark, or be empty, gets a twin for the end of a
// sentence. The twin derives A's phrases without their final marks, where something is left.
// It has each rule of A cut after each symbol that only marks need follow.
func (g *Grammar) withoutFinal(isMark []bool) *Grammar {
	bare := g.MapWords(func(word string) string {
		if isMark[g.Words.Find(word)] {
			return ""
		}
		return word
	})
	t := twinning{Grammar: g, isMark: isMark, fades: bare.Nullable(), nullable: g.Nullable()}
	if t.marked = t.endingInMarks(); !t.marked[Start] {
		return g
	}
	t.index, t.hasWords = map[variant]Symbol{}, t.holdingWords()
	t.symbol(variant{Start, true})
	if t.nullable[Start] { // only the start symbol may be empty, so other uses get a twin of their own
		t.set.add(Rule{Left: Start}, 0)
		clear(t.index)
	}
	byLeft := g.ByLeft()
	for next := 0; next < len(t.originals); next++ {
		for _, i := range byLeft[t.originals[next].of] {
			t.addRules(Symbol(next), i)
		}
	}
	// Through MapWords, the vocabulary loses the marks that no rule has any more.
	return g.with(g.Words, t.names(), t.set).MapWords(func(word string) string { return word })
}

// A variant is a nonterminal, or its twin.
type variant struct {
	of    Symbol
	final bool
}

type twinning struct {
	*Grammar
	isMark                  []bool // by word
	fades, nullable, marked []bool // by nonterminal: it may be only marks; be empty; end in a mark
	hasWords                []bool // by nonterminal: it may be more than marks
	index                   map[variant]Symbol
	originals               []variant // by new symbol
	set                     ruleSet
}

func (t *twinning) endingInMarks() []bool {
	endsWith := make([][]Symbol, len(t.Names))
	var queue []Symbol
	for _, r := range t.Rules {
		for _, s := range slices.Backward(r.Right) {
			if !s.IsWord() {
				endsWith[s] = append(endsWith[s], r.Left)
			} else if t.isMark[s.Word()] {
				queue = append(queue, r.Left)
			}
			if s.IsWord() || !t.nullable[s] {
				break
			}
		}
	}
	return spread(queue, endsWith)
}

func (t *twinning) holdingWords() []bool {
	usedBy := make([][]Symbol, len(t.Names))
	var queue []Symbol
	for _, r := range t.Rules {
		for _, s := range r.Right {
			if !s.IsWord() {
				usedBy[s] = append(usedBy[s], r.Left)
			} else if !t.isMark[s.Word()] {
				queue = append(queue, r.Left)
			}
		}
	}
	return spread(queue, usedBy)
}

// spread says which nonterminals some edges lead to from the first ones.
func spread(queue []Symbol, edges [][]Symbol) []bool {
	reached := make([]bool, len(edges))
	for ; len(queue) > 0; queue = queue[1:] {
		if s := queue[0]; !reached[s] {
			reached[s], queue = true, append(queue, edges[s]...)
		}
	}
	return reached
}

func (t *twinning) symbol(v variant) Symbol {
	if v.of.IsWord() {
		return v.of
	}
	v.final = v.final && (t.marked[v.of] || t.nullable[v.of])
	if _, known := t.index[v]; !known {
		t.index[v], t.originals = Symbol(len(t.originals)), append(t.originals, v)
	}
	return t.index[v]
}

func (t *twinning) addRules(left Symbol, rule int) {
	right := t.Rules[rule].Right
	add := func(length int, final bool) {
		cut := make([]Symbol, length)
		for i, s := range right[:length] {
			cut[i] = t.symbol(variant{s, final && i == length-1})
		}
		t.set.add(Rule{left, cut}, t.weight(rule))
	}
	if !t.originals[left].final {
		add(len(right), false)
		return
	}
	for i, s := range slices.Backward(right) {
		mark := s.IsWord() && t.isMark[s.Word()]
		if !mark && (s.IsWord() || t.hasWords[s] || !t.fades[s]) {
			add(i+1, true)
		}
		if !mark && (s.IsWord() || !t.fades[s]) {
			return
		}
	}
}

// names gives a twin its original's name, unless that is in use.
func (t *twinning) names() []string {
	names, taken := make([]string, len(t.originals)), setOf(t.Names)
	for i, v := range t.originals {
		names[i] = t.Names[v.of]
		_, both := t.index[variant{v.of, false}]
		if i > 0 && (v.of == Start || both && v.final) {
			for n := 2; taken[names[i]]; n++ {
				names[i] = t.Names[v.of] + strconv.Itoa(n)
			}
			taken[names[i]] = true
		}
	}
	return names
}
