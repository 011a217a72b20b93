package guided

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

func (l *Learner) novelty(sentence draft.Form) int {
	l.chart.Parse(l.step.grammar, sentence, nil)
	return l.chart.Novelty()
}

// shorten looks for a sentence that shows part of what is new in a given one, by leaving words out.
func (l *Learner) shorten(sentence draft.Form) *method.Question {
	novelty := l.novelty(sentence)
	if novelty < P[15] {
		return nil
	}
	class := map[grammar.Symbol]grammar.Symbol{}
	for _, r := range slices.Backward(l.step.grammar.Rules) {
		if len(r.Right) == 1 && r.Right[0].IsWord() {
			class[r.Right[0]] = r.Left + 1
		}
	}
	classes := func(s draft.Form) draft.Form {
		padded := slices.Concat(draft.Form{0, 0}, s, draft.Form{0, 0})
		for i, w := range padded {
			if c, ok := class[w]; ok {
				padded[i] = c
			}
		}
		return padded
	}
	seen := map[[3]grammar.Symbol]bool{}
	const any = 1 << 20
	for _, s := range slices.Concat(l.examples, l.answers.yes) {
		p := classes(s)
		for i := range len(p) - 2 {
			seen[[3]grammar.Symbol(p[i:])], seen[[3]grammar.Symbol{p[i], p[i+1], any}] = true, true
		}
	}
	p := classes(sentence)
	var best *method.Question
	least, misses := 1<<30, map[string]bool{}
	for from := range sentence {
		for to := from + 1; to <= len(sentence) && to-from < len(sentence); to++ {
			if !seen[[3]grammar.Symbol{p[from+1], p[to+2], any}] {
				continue
			}
			unseen := 0
			for _, gram := range [][3]grammar.Symbol{{p[from], p[from+1], p[to+2]}, {p[from+1], p[to+2], p[to+3]}} {
				if !seen[gram] {
					unseen++
				}
			}
			shorter := draft.Splice(sentence, from, to)
			if unseen > P[17] || l.chart.Accepts(l.step.grammar, shorter) {
				continue
			}
			n := l.chart.Novelty()
			if n >= novelty {
				continue
			}
			if l.known(shorter) != oracle.Unknown {
				misses[draft.Key(shorter)] = true
			} else if cost := 4*n + len(shorter) + 8*unseen; cost < least {
				at := max(0, from-1)
				least, best = cost, &method.Question{Sentence: draft.PhraseOf(shorter), From: at, To: at + 1, Like: draft.PhraseOf(sentence[at : at+1+to-from]), Purpose: method.Substitute}
			}
		}
	}
	if len(misses) >= P[16] {
		return nil
	}
	return best
}
