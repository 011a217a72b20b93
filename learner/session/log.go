package session

import (
	"slices"

	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// MaxLogged bounds a Log's memory. Past it, the target grammar's "no" answers are used but not listed.
const MaxLogged = 400_000

// A Source says who gave an answer.
type Source uint8

// The sources of answers.
const (
	ByHand Source = iota
	ByTarget
	Starred // an example marked as ungrammatical
	repeated
)

// A Log lists the answers that a learner was told, in order.
type Log struct {
	Unlisted int

	words   words.Phrase
	entries []entry
}

type entry struct {
	end    int32
	answer oracle.Answer
	source Source
}

// Len is the number of listed answers.
func (l *Log) Len() int { return len(l.entries) }

// At returns the i-th answer.
func (l *Log) At(i int) (words.Phrase, oracle.Answer, Source) {
	start, e := int32(0), l.entries[i]
	if i > 0 {
		start = l.entries[i-1].end
	}
	return l.words[start:e.end:e.end], e.answer, e.source
}

func (l *Log) add(sentence words.Phrase, answer oracle.Answer, source Source) {
	switch {
	case source == repeated:
	case source == ByTarget && answer == oracle.No && len(l.entries) >= MaxLogged:
		l.Unlisted++
	default:
		if cap(l.words)-len(l.words) < len(sentence) {
			l.words = slices.Grow(l.words, len(l.words)) // append would copy a long log far more often
		}
		l.words = append(l.words, sentence...)
		l.entries = append(l.entries, entry{int32(len(l.words)), answer, source})
	}
}

// Accepted lists the examples, then the sentences answered yes.
func (r *Run) Accepted() []words.Phrase {
	accepted := append([]words.Phrase(nil), r.Sample.Examples...)
	for i := range r.Log.Len() {
		if sentence, answer, _ := r.Log.At(i); answer == oracle.Yes {
			accepted = append(accepted, sentence)
		}
	}
	return accepted
}
