package view

import (
	"errors"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/words"
)

// Guesses are the types of a method that asks nothing, each with the contexts behind it.
type Guesses struct {
	Classes []Guess `json:"classes"` // of words
	Phrases []Guess `json:"phrases"`
	Words   int     `json:"words"`   // in the examples, all different
	Classed int     `json:"classed"` // of those
}

// A Guess is one such type.
type Guess struct {
	Symbol    GrammarSymbol `json:"symbol"`
	Seen      []string      `json:"seen"` // its most frequent members in the examples
	SeenCount int           `json:"seenCount"`
	Before    []Neighbour   `json:"before"`
	After     []Neighbour   `json:"after"`
}

// A Neighbour is a word beside so many of a type's members.
type Neighbour struct {
	Word    string `json:"word"` // empty for the edge of the sentence
	Members int    `json:"members"`
}

// A Handover is what a method that asks needs to check the guesses.
type Handover struct {
	Method string      `json:"method"`
	Pairs  [][2]string `json:"pairs"` // an expression and one that it is said to be like, likeliest first
}

func init() {
	onRun("guesses", (*Page).guesses)
	onRun("handover", (*Page).handover)
}

var errNoGuesses = errors.New("this method makes no guesses")

func (p *Page) guesses(q struct {
	Members int `json:"members"`
},
) (*Guesses, error) {
	guesser, ok := p.run.Learner.(method.Guesser)
	if !ok {
		return nil, errNoGuesses
	}
	neighbour := func(s method.Shared) Neighbour {
		if s.Word == words.Unknown {
			return Neighbour{"", s.Members}
		}
		return Neighbour{p.run.Sample.Words.Name(s.Word), s.Members}
	}
	v := &Guesses{Classes: []Guess{}, Phrases: []Guess{}, Words: p.run.Sample.Words.Len()}
	for i := range p.learned().Result.Types {
		t := grammar.Symbol(i + 1)
		g := guesser.Grounds(t)
		guess := Guess{p.symbolOf(t), each(first(g.Seen, max(q.Members, 0)), p.spell), len(g.Seen), each(g.Before, neighbour), each(g.After, neighbour)}
		if g.Phrases {
			v.Phrases = append(v.Phrases, guess)
		} else {
			v.Classes, v.Classed = append(v.Classes, guess), v.Classed+len(g.Seen)
		}
	}
	return v, nil
}

func (p *Page) handover(nothing) (*Handover, error) {
	guesser, ok := p.run.Learner.(method.Guesser)
	if !ok {
		return nil, errNoGuesses
	}
	return &Handover{registry.Default, each(guesser.Guesses(), func(g method.Guess) [2]string {
		return [2]string{p.spell(g.Expression), p.spell(g.Like)}
	})}, nil
}
