package view

// What the user has taught of structure, and the target's tree to set against ours.

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
	"emile.example/emile-playground/learner/words"
)

// A Proposal is the user's last claim that two things are alike, and what has come of it.
type Proposal struct {
	Expression string `json:"expression"`
	Like       string `json:"like"`
	Verdict    string `json:"verdict" oneof:"open kept refuted untested"`
	Witness    string `json:"witness"`
}

func init() {
	onRun("specimen", func(p *Page, id int) (string, error) {
		if t, present := p.typeWithID(id); present {
			return p.spell(p.learned().Specimen(t)), nil
		}
		return "", nil
	})
	onRun("likes", (*Page).likes)
}

// likes lists what an expression can be proposed to be like: the first words, then a phrase of each type.
func (p *Page) likes(nothing) ([]string, error) {
	const most = 300
	var likes []string
	for w := range words.Word(min(p.run.Sample.Words.Len(), most)) {
		likes = append(likes, p.run.Sample.Words.Name(w))
	}
	slices.Sort(likes)
	for _, t := range first(p.learned().Result.Types, most) {
		if at := slices.IndexFunc(t.Members, func(m words.Phrase) bool { return len(m) > 1 }); at >= 0 && !slices.Contains(likes, p.spell(t.Members[at])) {
			likes = append(likes, p.spell(t.Members[at]))
		}
	}
	return likes, nil
}

// proposal reports on the last proposal while it is open, and for a few answers more.
func (p *Page) proposal() *Proposal {
	const afterwards = 3
	tester, tests := p.run.Learner.(method.Tester)
	reached, _ := p.run.Reached()
	steps := first(p.session.Steps, reached)
	for i := len(steps) - 1; i >= 0 && tests; i-- {
		if steps[i].Expression == "" {
			continue
		}
		v, answers := &Proposal{Expression: steps[i].Expression, Like: steps[i].Like, Verdict: "untested"}, 0
		for _, trial := range tester.Trials() {
			if trial.Verdict != method.Undecided && p.spell(trial.Expression) == v.Expression && p.spell(trial.Like) == v.Like {
				v.Verdict, v.Witness, answers = string(trial.Verdict), p.spell(trial.Witness), trial.Answers
			}
		}
		if q, waiting := p.run.Learner.Next(); waiting && p.spell(q.Sentence[q.From:q.To]) == v.Expression && p.spell(q.Like) == v.Like {
			v.Verdict = string(method.Undecided)
		}
		if v.Verdict == string(method.Undecided) || len(steps)-1-i <= answers+afterwards {
			return v
		}
		break
	}
	return nil
}

// brackets returns what the user has said of a sentence's phrases.
func (p *Page) brackets(sentence words.Phrase) []method.Bracket {
	for _, m := range p.run.Marks() {
		if slices.Equal(m.Sentence, sentence) {
			return m.Brackets
		}
	}
	return nil
}

// beside returns the target grammar's closest tree, or nil if it has none that can be drawn.
// It marks in both trees the phrases that the other lacks.
func (p *Page) beside(split []string, ours parser.Tree, nodes []TreeNode) []TreeNode {
	target := p.run.Target
	targetParser := remember(p, "target parser", target, func() *parser.Parser { return parser.New(target) })
	theirs := phrase.Closest(targetParser.Parse(target.Words.FindAll(split)), phrase.Of(ours))
	if theirs == nil || len(theirs) > maxDrawnNodes {
		return nil
	}
	beside := each(theirs, func(n parser.Node) TreeNode {
		node := TreeNode{Symbol: GrammarSymbol{target.Name(n.Symbol), -1}, Parent: n.Parent, Rule: -1, From: n.From, To: n.To}
		if n.Rule >= 0 {
			node.Symbol.Type, node.Rule = 0, 0 // the target's types and rules have no ids
		}
		return node
	})
	markDiffering(nodes, theirs)
	markDiffering(beside, ours)
	return beside
}

func markDiffering(nodes []TreeNode, other parser.Tree) {
	for i, n := range nodes {
		nodes[i].Differs = n.To-n.From > 1 && phrase.Faults(other, []method.Bracket{{From: n.From, To: n.To}}) > 0
	}
}
