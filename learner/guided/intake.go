package guided

// A sentence with one new thing in it has one good explanation, and a sentence with several has
// dozens of bad ones. So sentences are taken in by how little is new in them, and if even the
// best has much, the learner first asks whether a shorter version will do.

import (
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

const (
	muchNovelty    = 5  // symbols in the shortest rule that would explain a sentence
	manyGaps       = 16 // places where such a rule could apply
	maxShortenings = 2  // of one sentence that come to nothing
)

// lacking returns the sentence to take in next, or nil.
func (l *Learner) lacking() (best draft.Form) {
	if l.full() {
		return nil
	}
	least := 0
	for _, sentence := range append(l.unmet(l.chart), first(l.step.uncovered, lookahead)...) {
		if len(sentence) > draft.MaxLength {
			continue
		}
		l.chart.Parse(l.step.grammar, sentence, nil)
		cost := 2*l.chart.Novelty() + len(sentence)
		if best == nil || cost < least || cost == least && !l.isExample[draft.Key(best)] && l.isExample[draft.Key(sentence)] {
			best, least = sentence, cost
		}
	}
	return best
}

// shorten asks about a sentence with some words left out, so that part of what is new remains.
// It asks only where the words then meet as they do in accepted sentences.
func (l *Learner) shorten(sentence draft.Form) *method.Question {
	g, veto := l.step.grammar, l.veto()
	l.chart.Parse(g, sentence, nil)
	novelty := l.chart.Novelty()
	crowded := len(l.chart.Gaps(grammar.Start, nil)) > manyGaps
	if novelty < muchNovelty && !crowded {
		return nil
	}
	var best draft.Form
	usage, least, answered := change.NewUsage(g, l.evidence()), 0, map[string]bool{}
	for shorter := range draft.Omit(sentence) {
		if _, threes := usage.Unseen(shorter); threes > 0 || len(shorter) > l.maxWords || veto.Late() || l.chart.Accepts(g, shorter) {
			continue
		}
		switch left := l.chart.Novelty(); {
		case left > novelty || left == novelty && !crowded:
		case l.known(shorter) != oracle.Unknown:
			answered[draft.Key(shorter)] = true
		case best == nil || 4*left+len(shorter) < least:
			best, least = shorter, 4*left+len(shorter)
		}
	}
	if best == nil || len(answered) >= maxShortenings {
		return nil
	}
	return question(best, probe.Compare(best, sentence), method.Substitute)
}
