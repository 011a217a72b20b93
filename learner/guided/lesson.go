package guided

import (
	"slices"
	"unicode/utf8"

	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/phrase"
	"emile.example/emile-playground/learner/words"
)

// A lesson is what the sample fixes for the whole run. Clones share it.
type lesson struct {
	vocabulary *words.Vocabulary
	words      int          // in the sample
	examples   []draft.Form // shortest first, without the empty one
	isExample  map[string]bool
	marks      []phrase.Marked
	thorough   bool // the brackets mark every phrase
	bracketed  []draft.Bracketed
	partners   draft.Partners
	rarity     int  // the percentage of words that occur once: Good and Turing's estimate of what the examples do not show
	natural    bool // the empty sentence is not asked
	letters    bool // every word is one character, so that any short string is a fair question
	maxWords   int  // in a question
	without    []string
}

func newLesson(sample method.Sample, without []string) *lesson {
	s := &lesson{
		vocabulary: sample.Words, words: sample.Words.Len(), isExample: map[string]bool{}, marks: phrase.Marks(sample),
		natural: sample.Natural, letters: !sample.Natural, maxWords: tuning.QuestionWords, without: without,
	}
	counts, tokens := make([]int, sample.Words.Len()), 1
	for _, example := range sample.Examples {
		tokens += len(example) + 1
		form := draft.FormOf(example)
		if s.isExample[draft.Key(form)] = true; len(form) > 0 {
			s.examples = append(s.examples, form)
		}
		s.maxWords = min(max(s.maxWords, len(form)+2), draft.MaxLength)
		for _, w := range example {
			counts[w]++
			s.letters = s.letters && utf8.RuneCountInString(sample.Words.Name(w)) == 1
		}
	}
	s.rarity = 100 * len(slices.DeleteFunc(counts, func(n int) bool { return n != 1 })) / tokens
	slices.SortStableFunc(s.examples, byLength)
	for _, m := range s.marks {
		if len(m.Brackets) > 0 && len(s.bracketed) < tuning.Lookahead {
			s.bracketed = append(s.bracketed, bracketed(m))
		}
	}
	s.thorough = phrase.Thorough(s.marks)
	s.partners = draft.FindPartners(s.examples)
	return s
}

func bracketed(m phrase.Marked) draft.Bracketed {
	b := draft.NewBracketed(draft.FormOf(m.Sentence))
	for _, bracket := range m.Brackets {
		if !bracket.Not {
			b.Add(bracket.From, bracket.To)
		}
	}
	return b
}

// typed reports whether so many words occur once that the examples seem typed, and not drawn from a grammar.
func (s *lesson) typed() bool { return !s.letters && s.rarity >= tuning.SketchRarity }

// unshown grows with what the examples are likely to have left out, from 0 for a large drawn sample.
func (s *lesson) unshown() int { return s.rarity + 100/max(1, len(s.examples)) }

func byLength(a, b draft.Form) int { return len(a) - len(b) }

func (s *lesson) uses(stageOrMove string) bool { return !slices.Contains(s.without, stageOrMove) }
