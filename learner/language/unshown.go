package language

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/parser"
)

// treesLookedAt bounds the work on a very ambiguous sentence.
const treesLookedAt = 50

// Unshown lists the rules that no tree of a sample sentence uses, as indexes into g.Rules, and
// the words of g's rules that the sample lacks. A sentence with more than 50 trees shows its
// 50 likeliest. Each sentence is parsed at most once.
func Unshown(g *grammar.Grammar, sample [][]string) (rules []int, unseenWords []string) {
	shown, left, p := make([]bool, len(g.Rules)), len(usefulRules(g)), parser.New(g)
	for i := 0; i < len(sample) && left > 0; i++ {
		for _, scored := range p.Parse(g.Words.FindAll(sample[i])).Ranked(treesLookedAt) {
			for _, node := range scored.Tree {
				if node.Rule >= 0 && !shown[node.Rule] {
					shown[node.Rule] = true
					left--
				}
			}
		}
	}
	for i := range g.Rules {
		if !shown[i] {
			rules = append(rules, i)
		}
	}
	return rules, wordsLacking(g, sample)
}

func wordsLacking(g *grammar.Grammar, sample [][]string) (lacking []string) {
	met := map[string]bool{}
	for _, sentence := range sample {
		for _, word := range sentence {
			met[word] = true
		}
	}
	for _, r := range g.Rules {
		for _, s := range r.Right {
			if s.IsWord() && !met[g.Name(s)] {
				met[g.Name(s)] = true
				lacking = append(lacking, g.Name(s))
			}
		}
	}
	return lacking
}
