// Package probe chooses the sentences that test a grammar.
//
// A context-free grammar claims that every rule of a type can fill every slot of that type,
// whatever happens around it. A probe is a short sentence that makes those claims which no accepted
// sentence has made: context-dependent rule coverage (Lämmel 2001), extended to pairs as in
// combinatorial testing.
package probe

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A Probe is a sentence of the grammar, with the tree that it was drawn by.
type Probe struct {
	Sentence draft.Form
	tree     []node
	focus    int
}

// A Style says what makes a probe good.
type Style uint8

const (
	// Cautious probes are short and make one new claim, so that a no says which was wrong.
	Cautious Style = iota
	// Bold probes make as many new claims about types as they can. Like cautious ones, they avoid
	// new claims about single words, for which a no would be blamed on the wrong rule.
	Bold
	// Thorough probes make as many new claims of any kind as they can.
	Thorough
	// Random probes are long and unplanned. They find what the claims overlook.
	Random
	// Varied probes are random ones that avoid saying a word twice.
	Varied
)

// A Search says which probe is wanted.
type Search struct {
	Style    Style
	Seed     uint64
	MaxWords int
	MinRisk  int // of its riskiest claim
	// Usable rules out sentences, such as those already answered.
	Usable func(sentence draft.Form) bool
}

// How many sentences a search draws: when it finds a probe, and before it gives up.
const (
	usualDraws = 24
	mostDraws  = 120
)

// spareWords is how much longer than it must be a drawn sentence may be.
const spareWords = 5

// impurity is how many times its risk a claim about a word counts against a probe that avoids those.
const impurity = 2

// Best returns the most telling probe among a few dozen drawn, if any of them will do.
func (c *Coverage) Best(chart *draft.Chart, s Search) (Probe, bool) {
	d := newDrawer(c.Layout, s.Seed)
	d.appeal = c.appeal(s.Style)
	for risk := max(s.MinRisk, tuning.EdgeRisk); ; risk = s.MinRisk {
		targets := c.targets(s.MaxWords, risk)
		d.shuffle(targets)
		if p, found := c.best(chart, s, d, targets, min(mostDraws, 3*len(targets))); found || risk == s.MinRisk {
			return p, found
		}
	}
}

func (c *Coverage) best(chart *draft.Chart, s Search, d *drawer, targets []target, patience int) (best Probe, found bool) {
	bestScore := -endless
	for i := 0; i < patience && (i < usualDraws || !found); i++ {
		t, round := targets[i%len(targets)], i/len(targets)
		length := c.shortest(t)
		if s.Style >= Random {
			length = s.MaxWords
		} else if round > 1 || (round+i%len(targets))%2 == 1 {
			length += d.random.IntN(min(s.MaxWords-length, spareWords) + 1)
		}
		d.draw(t, length)
		chart.Work += int64(drawWork * len(d.tree))
		if risk, score := c.score(s.Style, d.sentence, d.tree); risk < s.MinRisk || score <= bestScore || !s.Usable(d.sentence) {
			continue
		}
		// A yes says nothing of the claims that another parse can do without.
		chart.Parse(c.g, d.sentence, nil)
		if risk, score := c.score(s.Style, d.sentence, c.parse(chart, make([]node, 0, len(d.tree)), len(d.sentence))); risk >= s.MinRisk && score > bestScore {
			best, bestScore, found = Probe{slices.Clone(d.sentence), slices.Clone(d.tree), d.focus}, score, true
		}
	}
	return best, found
}

// drawWork is what drawing or reading one node of a tree costs, in the parser's steps.
const drawWork = 60

func (d *drawer) shuffle(targets []target) {
	d.random.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
}

// appeal says how a style values the link of a tree's last node.
func (c *Coverage) appeal(style Style) func(tree []node) int {
	return func(tree []node) int {
		k := tree[len(tree)-1].link
		_, risk, words := c.nodeRisk(tree)
		switch {
		case style >= Random:
			if c.grows[c.links[k].rule] {
				return 40 + 40*min(1, c.extra(k))
			}
			return 10 * min(1, c.extra(k))
		case style == Cautious && c.shown[k] == 0:
			risk = -tuning.LinkRisk
		case style == Thorough:
			risk += words
		default:
			risk -= impurity * words
		}
		return risk - c.extra(k)*tuning.WordCost
	}
}

// score returns the risk of a sentence's riskiest claim, and how good a probe of some style it is.
func (c *Coverage) score(style Style, sentence draft.Form, tree []node) (riskiest, score int) {
	unshown, impure := 0, 0
	for at, n := range tree {
		if !n.unsure {
			most, sum, words := c.nodeRisk(tree[:at+1])
			riskiest, score, impure = max(riskiest, most), score+sum, impure+words
		}
		if c.shown[n.link] == 0 {
			unshown++
		}
	}
	strange, length := c.Strangeness(sentence), len(sentence)*tuning.WordCost
	stutters := draft.Stutters(sentence) * tuning.StutterCost
	switch style {
	case Cautious:
		return riskiest, riskiest - impurity*impure + min(2, strange)*tuning.StrangeWorth - max(0, unshown-1)*tuning.LinkRisk/2 - 3*(length+stutters)
	case Bold:
		return riskiest, score - impurity*impure - 4*(length+stutters)
	case Thorough:
		return riskiest, score + impure + strange*tuning.StrangeWorth - 4*(length+stutters)
	}
	if style == Varied {
		score -= 4 * stutters
	}
	return riskiest, score + 4*strange*tuning.StrangeWorth + length
}
