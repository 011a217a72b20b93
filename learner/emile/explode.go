package emile

// The first order explosion (Dörnenburg 1997, section 3.3.5): every way to cut an example into a
// context and a non-empty expression. For s examples of n words it takes O(sn³) time.

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// Explode returns the distinct contexts and expressions of a sample, in order of first occurrence:
// by example, then start, then end. They share the examples' memory.
func Explode(sample method.Sample) (contexts []words.Context, expressions []words.Phrase) {
	x, _ := explode(sample, math.MaxInt64)
	return x.contexts, x.phrases()
}

// An explosion is the matrix as the examples give it. Learners may share it.
type explosion struct {
	examples    []words.Phrase
	contexts    []words.Context
	fillers     []words.Phrase // by context: the first expression cut from it
	expressions []expression
	shortlex    func(a, b words.Phrase) int
	twins       []int32 // see link
	sentences   int
}

type expression struct {
	phrase words.Phrase
	rows   []int32 // the contexts it was cut from
}

// explode gives up as soon as the matrix has more than limit cells.
func explode(sample method.Sample, limit int64) (x *explosion, within bool) {
	x = &explosion{}
	seen := newIndex(0, 0)
	examples := map[string]int{}
	for i, example := range sample.Examples {
		if len(example) == 0 || claim(examples, seen.phraseKey(example), i) != i {
			continue
		}
		x.examples = append(x.examples, example)
		for context, phrase := range cuts(example) {
			row := seen.claimRow(context, len(x.contexts))
			if row == len(x.contexts) {
				x.contexts, x.fillers = append(x.contexts, context), append(x.fillers, phrase)
			}
			column := seen.claimColumn(phrase, len(x.expressions))
			if column == len(x.expressions) {
				x.expressions = append(x.expressions, expression{phrase: phrase})
			}
			x.expressions[column].rows = append(x.expressions[column].rows, int32(row))
			if x.cells() > limit {
				return x, false
			}
		}
	}
	return x, true
}

// explodeWithin checks a sample, and explodes it with the expressions in the order of asking.
func explodeWithin(sample method.Sample, limit int64, advice string) (*explosion, error) {
	if !slices.ContainsFunc(sample.Examples, func(p words.Phrase) bool { return len(p) > 0 }) {
		return nil, errors.New("there are no examples with words; give at least one")
	}
	x, within := explode(sample, limit)
	if !within {
		return nil, fmt.Errorf("the substitution matrix of these examples is over this method's limit of %d million cells; %s",
			limit/1_000_000, advice)
	}
	x.shortlex = shortlex(sample.Words)
	slices.SortFunc(x.expressions, func(a, b expression) int { return x.shortlex(a.phrase, b.phrase) })
	return x, nil
}

func (x *explosion) cells() int64 { return int64(len(x.contexts)) * int64(len(x.expressions)) }

// link returns the cells' twins (see linkTwins) and the number of different sentences.
func (x *explosion) link() (twins []int32, sentences int) {
	if x.twins == nil {
		x.twins = linkTwins(x.contexts, x.phrases())
		for _, link := range x.twins {
			if link <= 0 {
				x.sentences++
			}
		}
	}
	return x.twins, x.sentences
}

func (x *explosion) phrases() []words.Phrase {
	phrases := make([]words.Phrase, len(x.expressions))
	for i, e := range x.expressions {
		phrases[i] = e.phrase
	}
	return phrases
}

// cuts yields each context of a sentence with the expression that fills it.
func cuts(sentence words.Phrase) iter.Seq2[words.Context, words.Phrase] {
	return func(yield func(words.Context, words.Phrase) bool) {
		for from := range sentence {
			for to := from + 1; to <= len(sentence); to++ {
				context := words.Context{Left: sentence[:from:from], Right: slices.Clip(sentence[to:])}
				if !yield(context, sentence[from:to:to]) {
					return
				}
			}
		}
	}
}

// shortlex orders phrases by length, then word by word as a dictionary would.
func shortlex(vocabulary *words.Vocabulary) func(a, b words.Phrase) int {
	sorted, folded := make(words.Phrase, vocabulary.Len()), make([]string, vocabulary.Len())
	for i := range sorted {
		sorted[i], folded[i] = words.Word(i), strings.ToLower(vocabulary.Name(words.Word(i)))
	}
	slices.SortFunc(sorted, func(a, b words.Word) int {
		return cmp.Or(cmp.Compare(folded[a], folded[b]), cmp.Compare(vocabulary.Name(a), vocabulary.Name(b)))
	})
	rank := make([]int, len(sorted))
	for i, w := range sorted {
		rank[w] = i
	}
	return func(a, b words.Phrase) int {
		if len(a) != len(b) {
			return len(a) - len(b)
		}
		return slices.CompareFunc(a, b, func(v, w words.Word) int { return rank[v] - rank[w] })
	}
}
