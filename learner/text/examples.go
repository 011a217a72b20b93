package text

import (
	"cmp"
	"slices"
	"strings"
)

// Limits on examples, well above what a class types.
const (
	MaxWords     = 60 // in one example
	MaxExamples  = 5000
	MaxTextBytes = 2 << 20 // of examples, or of a grammar
)

// An Example is one distinct sentence of the sample.
type Example struct {
	Words         []string
	Line          int
	Ungrammatical bool      // marked with a star
	Brackets      []Bracket // outer ones first
	Hyphens       []int     // the words that a hyphen joins to the one before
	Gloss         string
}

// ReadExamples reads one sentence a line, and skips blank and repeated lines.
// Under Natural, a leading star marks a line as not a sentence.
// Prose is cut into sentences first, and those that are too long are set aside: see Overlong.
func ReadExamples(source string, mode Mode, markup ...Markup) ([]Example, error) {
	if len(source) > MaxTextBytes {
		return nil, Errorf(1, 1, "the examples are over the limit of %d MB; use fewer of them", MaxTextBytes>>20)
	}
	var examples []Example
	seen, positive := map[string]int{}, false
	r := newReader(source, mode, markup)
	for passages := mode.passages(source); len(passages) > 0; {
		e, taken, err := r.read(passages)
		if err != nil {
			return nil, err
		}
		passages = passages[taken:]
		key := strings.Join(e.Words, " ")
		first, repeated := seen[key]
		switch {
		case repeated && examples[first].Ungrammatical != e.Ungrammatical:
			return nil, Errorf(e.Line, 1, "%q stands both with and without a star (see line %d); remove one", key, examples[first].Line)
		case repeated:
			if err := examples[first].merge(e); err != nil {
				return nil, err
			}
			continue
		case key == "" || mode == Prose && len(e.Words) > MaxWords:
			continue
		case len(e.Words) > MaxWords:
			return nil, Errorf(e.Line, 1, "this line has %d words, over the limit of %d; put one short sentence on each line, or read the text as prose", len(e.Words), MaxWords)
		case len(examples) == MaxExamples:
			return nil, Errorf(e.Line, 1, "there are more than %d examples; keep the shortest ones", MaxExamples)
		}
		seen[key], positive = len(examples), positive || !e.Ungrammatical
		examples = append(examples, e)
	}
	if !positive {
		if lines := Overlong(source, mode); len(lines) > 0 {
			return nil, Errorf(lines[0], 1, "every sentence is over the limit of %d words; end each with a full stop", MaxWords)
		}
		return nil, Errorf(1, 1, "there are no examples; write one sentence on each line")
	}
	if mode != Prose {
		return withEmpty(examples), nil
	}
	return examples, nil
}

// Empty is how the empty sentence is typed and shown.
const Empty = "ε"

// withEmpty takes the words from a line that is only an epsilon, in either of its forms, unless
// a longer example has that letter as a word. A second such line is left out.
func withEmpty(examples []Example) []Example {
	found := false
	for _, sign := range []string{Empty, "ϵ"} {
		at := slices.IndexFunc(examples, func(e Example) bool { return slices.Equal(e.Words, []string{sign}) })
		switch {
		case at < 0 || slices.ContainsFunc(examples, func(e Example) bool {
			return len(e.Words) > 1 && (slices.Contains(e.Words, sign) || slices.Contains(e.Words, Empty))
		}):
		case found:
			examples = slices.Delete(examples, at, at+1)
		default:
			examples[at].Words, examples[at].Brackets, found = []string{}, nil, true
		}
	}
	return examples
}

// Spell writes a sentence with one space between its words, or as Empty.
func Spell(sentence []string) string { return cmp.Or(strings.Join(sentence, " "), Empty) }
