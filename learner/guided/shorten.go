package guided

import (
	"emile.example/emile-playground/learner/guided/change"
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
	usage := change.NewUsage(l.step.grammar, l.evidence())
	var best *method.Question
	least, misses := 1<<30, map[string]bool{}
	for from := range sentence {
		for to := from + 1; to <= len(sentence) && to-from < len(sentence); to++ {
			shorter := draft.Splice(sentence, from, to)
			twos, unseen := usage.Unseen(shorter)
			if twos > 0 || unseen > P[17] || l.chart.Accepts(l.step.grammar, shorter) {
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
