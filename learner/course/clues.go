package course

import (
	"fmt"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// A Judgement says whether a sentence is in a language.
type Judgement struct {
	Sentence string `json:"sentence"`
	Accepted bool   `json:"accepted"`
}

// Clues are what a student may know of a problem's language.
type Clues struct {
	Words []string    `json:"words"`
	Given []Judgement `json:"given,omitempty"` // the teacher's examples
	Asked []Judgement `json:"asked,omitempty"`
}

// Clues answers a problem's examples and questions.
func (l *Language) Clues(p session.Problem) Clues {
	c := Clues{Words: wordsOf(l.grammar)}
	examples, _ := text.ReadExamples(p.Examples, l.mode, l.markup...) // Check refuses faulty ones
	for _, e := range examples {
		c.Given = append(c.Given, l.judgement(e.Words))
	}
	for _, sentence := range p.Asked {
		c.Asked = append(c.Asked, l.judgement(l.split(sentence)))
	}
	return c
}

// Ask answers a membership query as typed. It refuses one with a foreign word, so that a slip in
// typing costs nothing of a budget.
func (l *Language) Ask(typed string) (Judgement, error) {
	sentence := l.split(typed)
	if len(sentence) > text.MaxWords {
		return Judgement{}, fmt.Errorf("this has %d words, over the limit of %d", len(sentence), text.MaxWords)
	}
	return l.judgement(sentence), l.foreignWord(sentence)
}

func (l *Language) judgement(sentence []string) Judgement {
	return Judgement{text.Spell(sentence), l.has(sentence)}
}
