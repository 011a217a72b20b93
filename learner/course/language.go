// Package course is what a course needs beyond a session: it judges answers to the four kinds of
// problem, checks a sheet before it is set, and marks hand-ins. docs/teaching.md describes them.
// A student's feedback and the teacher's mark come from the same code.
package course

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// A Language is a problem's target, ready to judge many answers. It is not safe for concurrent use.
type Language struct {
	mode      text.Mode
	markup    []text.Markup
	grammar   *grammar.Grammar
	parser    *parser.Parser
	reference *language.Reference
	compared  map[string]Verdict // by grammar: a class hands in the same one many times
}

// ReadLanguage reads a problem's target grammar.
func ReadLanguage(p session.Problem) (*Language, error) {
	g, err := session.ReadTarget(p.Target, p.Words)
	if err != nil {
		return nil, err
	}
	if g == nil {
		return nil, errors.New("there are no rules; write one such as S -> 'a' S | 'b'")
	}
	return &Language{p.Words, p.Markup, g, parser.New(g), language.NewReference(g), map[string]Verdict{}}, nil
}

// wordsOf lists a grammar's words in alphabetical order, which gives no rule away.
func wordsOf(g *grammar.Grammar) []string {
	names := make([]string, g.Words.Len())
	for w := range names {
		names[w] = g.Words.Name(words.Word(w))
	}
	slices.Sort(names)
	return names
}

func (l *Language) has(sentence []string) bool {
	return l.parser.Accepts(l.grammar.Words.FindAll(sentence))
}

func (l *Language) foreignWord(sentence []string) error {
	if at := slices.Index(l.grammar.Words.FindAll(sentence), words.Unknown); at >= 0 {
		return fmt.Errorf("%s is not a word of this language", quote(sentence[at:at+1]))
	}
	return nil
}

func (l *Language) split(typed string) []string {
	if strings.TrimSpace(typed) == text.Empty {
		return nil
	}
	return l.mode.SplitMarked(typed, l.markup)
}

// quote sets words of the language off from a message's own. The page gives them their typeface.
func quote(sentence []string) string { return "“" + text.Spell(sentence) + "”" }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// placed words an error, with its place if it has one.
func placed(err error) string {
	if at, ok := errors.AsType[*text.Error](err); ok {
		return fmt.Sprintf("line %d, column %d: %s", at.Line, at.Column, at.Message)
	}
	return err.Error()
}
