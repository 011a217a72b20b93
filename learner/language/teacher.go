// A tree's complexity is the number of its phrases, once the word classes are taken out
// (Dörnenburg 1997, section 3.4.4): s(np(the, girl), vp(walks)) has 3. Trees are counted by
// complexity, and the counts guide a uniform draw from the top down (Hickey and Cohen 1983).
// Counting up to complexity c takes c² steps for each symbol of the grammar.

package language

import (
	"math"
	"math/rand/v2"
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

const (
	mostComplex   = 3 * text.MaxWords // this also bounds the recursion of a draw
	countBudget   = 15_000_000
	drawingBudget = 30_000_000
)

// A teacher draws trees by complexity.
type teacher struct {
	counting, drawing budget
	spell             func(grammar.Symbol) words.Word
	rules             []gradedRule   // those that cost nothing come after all that they need
	byLeft            [][]gradedRule // the same rules
	trees             [][]float64    // by nonterminal and complexity
}

type gradedRule struct {
	grammar.Rule
	cost int         // 1 if it makes a phrase, else 0
	ways [][]float64 // ways[i][c] counts the trees of Right[i:] that have complexity c together
}

func newTeacher(g *grammar.Grammar, vocabulary *words.Vocabulary) *teacher {
	t := &teacher{
		counting: countBudget, drawing: drawingBudget, rules: grade(usefulRules(g), len(g.Names)),
		spell:  func(s grammar.Symbol) words.Word { return vocabulary.Add(g.Name(s)) },
		byLeft: make([][]gradedRule, len(g.Names)), trees: make([][]float64, len(g.Names)),
	}
	for _, r := range t.rules {
		t.byLeft[r.Left] = append(t.byLeft[r.Left], r)
	}
	return t
}

// grade gives each rule its cost: 1 if it makes a phrase, and 0 if it lists a word of a class or is a
// unit rule. In a chain of unit rules only the last is free, or a cycle of them would give one
// complexity endlessly many trees.
func grade(rules []grammar.Rule, nonterminals int) []gradedRule {
	phrasal, renaming := make([]bool, nonterminals), make([]bool, nonterminals)
	for _, r := range rules {
		phrasal[r.Left] = phrasal[r.Left] || len(r.Right) != 1 || !r.Right[0].IsWord()
	}
	renames := func(r grammar.Rule) bool { return len(r.Right) == 1 && !r.Right[0].IsWord() && phrasal[r.Right[0]] }
	for _, r := range rules {
		renaming[r.Left] = renaming[r.Left] || renames(r)
	}
	graded := make([]gradedRule, len(rules))
	for i, r := range rules {
		graded[i] = gradedRule{r, 1, make([][]float64, len(r.Right)+1)}
		if !phrasal[r.Left] || renames(r) && !renaming[r.Right[0]] {
			graded[i].cost = 0
		}
	}
	slices.SortStableFunc(graded, func(a, b gradedRule) int { return b.cost - a.cost })
	return graded
}

func (t *teacher) level(complexity int) (inhabited, inReach bool) {
	start := &t.trees[grammar.Start]
	for len(*start) <= min(complexity, mostComplex) && !t.counting.spent() {
		t.countNext()
	}
	if complexity >= len(*start) || t.drawing.spent() {
		return false, false
	}
	count := (*start)[complexity]
	return count > 0, count <= math.MaxFloat64
}

// countNext counts the trees of the next complexity.
func (t *teacher) countNext() {
	c := len(t.trees[grammar.Start])
	for s := range t.trees {
		t.trees[s] = append(t.trees[s], 0)
	}
	t.counting.spend(len(t.trees))
	for _, r := range t.rules {
		if below := c - r.cost; below >= 0 {
			t.countRight(r, below)
			t.trees[r.Left][c] += r.ways[0][below]
		}
	}
}

func (t *teacher) countRight(r gradedRule, c int) {
	ways := 0.0
	if c == 0 {
		ways = 1
	}
	r.ways[len(r.Right)] = append(r.ways[len(r.Right)], ways)
	for i, s := range slices.Backward(r.Right) {
		if !s.IsWord() {
			ways = 0
			for k := range c + 1 {
				ways += t.split(r, i, k, c)
			}
		}
		r.ways[i] = append(r.ways[i], ways)
	}
	t.counting.spend((len(r.Right) + 1) * (c + 8))
}

// split counts the trees of Right[i:] with complexity c, of which the first symbol has k.
func (t *teacher) split(r gradedRule, i, k, c int) float64 {
	first, rest := t.trees[r.Right[i]][k], r.ways[i+1][c-k]
	if first == 0 || rest == 0 { // the other may have overflowed
		return 0
	}
	return float64(first * rest)
}

func (t *teacher) draw(complexity int, random *rand.Rand) words.Phrase {
	if sentence := t.appendTree(nil, grammar.Start, complexity, random); len(sentence) <= text.MaxWords {
		return sentence
	}
	return nil
}

// appendTree appends the words of a random tree. It gives up once there are too many.
func (t *teacher) appendTree(sentence words.Phrase, left grammar.Symbol, c int, random *rand.Rand) words.Phrase {
	rules := t.byLeft[left]
	r := rules[choose(random, t.trees[left][c], len(rules), func(k int) float64 {
		if c < rules[k].cost {
			return 0
		}
		return rules[k].ways[0][c-rules[k].cost]
	})]
	c -= r.cost
	t.drawing.spend(lookUp + len(rules) + len(r.Right)*(c+8))
	for i := 0; i < len(r.Right) && len(sentence) <= text.MaxWords; i++ {
		if s := r.Right[i]; s.IsWord() {
			sentence = append(sentence, t.spell(s))
		} else {
			k := choose(random, r.ways[i][c], c+1, func(k int) float64 { return t.split(r, i, k, c) })
			sentence, c = t.appendTree(sentence, s, k, random), c-k
		}
	}
	return sentence
}
