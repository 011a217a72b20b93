package phrase_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
)

// marks reads sentences with [phrases] and {runs that are none}, spaces around each bracket or not.
func marks(g *grammar.Grammar, lines ...string) (all []phrase.Marked) {
	for _, line := range lines {
		var m phrase.Marked
		var open []int
		for _, token := range strings.Fields(strings.NewReplacer("[", " [ ", "]", " ] ", "{", " { ", "}", " } ").Replace(line)) {
			switch token {
			case "[", "{":
				open = append(open, len(m.Sentence))
			case "]", "}":
				m.Brackets = append(m.Brackets, method.Bracket{From: open[len(open)-1], To: len(m.Sentence), Not: token == "}"})
				open = open[:len(open)-1]
			default:
				m.Sentence = append(m.Sentence, g.Words.Find(token))
			}
		}
		all = append(all, m)
	}
	return all
}

// drawn lists the distinct bracketings of a sentence, which may itself be given with brackets.
func drawn(g *grammar.Grammar, line string) string {
	sentence := marks(g, line)[0].Sentence
	var all []string
	for _, ranked := range parser.New(g).Parse(sentence).Ranked(9) {
		all = append(all, bracketed(g.Words.Names(sentence), ranked.Tree))
	}
	slices.Sort(all)
	return strings.Join(all, " | ")
}

func bracketed(sentence []string, tree parser.Tree) string {
	sentence = slices.Clone(sentence)
	for _, b := range phrase.Of(tree) {
		sentence[b.From], sentence[b.To-1] = "["+sentence[b.From], sentence[b.To-1]+"]"
	}
	return strings.Join(sentence, " ")
}

func show(g *grammar.Grammar) string {
	var text strings.Builder
	for left, rules := range g.ByLeft() {
		text.WriteString("X" + strconv.Itoa(left) + " ->")
		for i, rule := range rules {
			if i > 0 {
				text.WriteString(" |")
			}
			for _, s := range g.Rules[rule].Right {
				if s.IsWord() {
					text.WriteString(" " + g.Name(s))
				} else {
					text.WriteString(" X" + strconv.Itoa(int(s)))
				}
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

// shown keeps the rules of a target that a sample uses, which is all that a learner could find.
func shown(target *grammar.Grammar, sample [][]string) *grammar.Grammar {
	unshown, _ := language.Unshown(target, sample)
	g := &grammar.Grammar{Words: target.Words, Names: target.Names}
	for i, r := range target.Rules {
		if !slices.Contains(unshown, i) {
			g.Rules = append(g.Rules, r)
		}
	}
	return g
}

// recut keeps a grammar's language and spoils its phrases, by unfolding and folding at random.
func recut(g *grammar.Grammar, seed uint64) *grammar.Grammar {
	random := rand.New(rand.NewPCG(seed, 0))
	g = &grammar.Grammar{Words: g.Words, Names: slices.Clone(g.Names), Rules: slices.Clone(g.Rules)}
	for step := range 12 {
		i := random.IntN(len(g.Rules))
		r := g.Rules[i]
		if len(r.Right) == 0 {
			continue
		}
		at := random.IntN(len(r.Right))
		if step >= 8 && at+1 < len(r.Right) {
			own := grammar.Symbol(len(g.Names))
			g.Names, g.Rules = append(g.Names, ""), append(g.Rules, grammar.Rule{Left: own, Right: r.Right[at : at+2]})
			g.Rules[i].Right = slices.Concat(r.Right[:at], []grammar.Symbol{own}, r.Right[at+2:])
		} else if s := r.Right[at]; !s.IsWord() && !recursive(g, s) {
			for _, k := range g.ByLeft()[s] {
				g.Rules = append(g.Rules, grammar.Rule{Left: r.Left, Right: slices.Concat(r.Right[:at], g.Rules[k].Right, r.Right[at+1:])})
			}
			g.Rules = slices.Delete(g.Rules, i, i+1)
		}
	}
	return g
}

func recursive(g *grammar.Grammar, s grammar.Symbol) bool {
	return slices.ContainsFunc(g.Rules, func(r grammar.Rule) bool { return r.Left == s && slices.Contains(r.Right, s) })
}

// treebank brackets a sample in full, by the target's trees.
func treebank(target *grammar.Grammar, sample [][]string) (all []phrase.Marked) {
	p := parser.New(target)
	for _, example := range sample {
		sentence := target.Words.FindAll(example)
		all = append(all, phrase.Marked{Sentence: sentence, Brackets: phrase.Of(p.Parse(sentence).Ranked(1)[0].Tree)})
	}
	return all
}

func sentences(text string) (all [][]string) {
	for line := range strings.Lines(text) {
		all = append(all, strings.Fields(line))
	}
	return all
}
