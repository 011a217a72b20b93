package view

import (
	"emile.example/emile-playground/learner/course"
	"emile.example/emile-playground/learner/session"
)

// A Membership asks whether a sentence is in a problem's language.
type Membership struct {
	Problem  session.Problem `json:"problem"`
	Sentence string          `json:"sentence"`
}

// A Pile is a text with hand-ins in it.
type Pile struct {
	File string `json:"file"`
	Text string `json:"text"`
}

// A Marking is a hand-in, and the teacher's sheet or grammar to judge it by.
type Marking struct {
	Key    string        `json:"key"`
	HandIn course.HandIn `json:"handIn"`
}

// A student's routes.
func init() {
	on("sheet", (*Page).sheet)
	on("verdicts", (*Page).verdicts)
	on("clues", func(_ *Page, problem session.Problem) (course.Clues, error) {
		l, err := course.ReadLanguage(problem)
		if err != nil {
			return course.Clues{}, err
		}
		return l.Clues(problem), nil
	})
	on("membership", func(_ *Page, q Membership) (course.Judgement, error) {
		l, err := course.ReadLanguage(q.Problem)
		if err != nil {
			return course.Judgement{}, err
		}
		return l.Ask(q.Sentence)
	})
}

// A teacher's routes.
func init() {
	on("review", func(_ *Page, problem session.Problem) (course.Review, error) { return course.Check(problem), nil })
	on("handIns", func(_ *Page, q Pile) ([]course.HandIn, error) { return course.ReadHandIns(q.Text, q.File), nil })
	on("key", func(p *Page, source string) ([]string, error) {
		key, err := p.key(source)
		if err != nil {
			return nil, err
		}
		return key.Titles(), nil
	})
	on("mark", func(p *Page, q Marking) (course.Mark, error) {
		key, err := p.key(q.Key)
		if err != nil {
			return course.Mark{}, err
		}
		return key.Mark(q.HandIn), nil
	})
	on("openHandIn", func(p *Page, q Marking) (*session.Exercise, error) {
		key, err := p.key(q.Key)
		if err != nil {
			return nil, err
		}
		return key.Open(q.HandIn)
	})
	on("marksCSV", func(_ *Page, marks []course.Mark) (string, error) { return course.CSV(marks), nil })
}

func (p *Page) key(source string) (*course.Key, error) {
	if key, current := recall[*course.Key](p, "key", source); current {
		return key, nil
	}
	key, err := course.ReadKey(source)
	if err == nil {
		p.note("key", source, key)
	}
	return key, err
}

// sheet is the open exercise, with all its work parked.
func (p *Page) sheet(nothing) (*session.Exercise, error) {
	s, err := p.withResult(nil)
	if err != nil {
		return nil, err
	}
	return s.Sheet(), nil
}

func (p *Page) verdicts(nothing) ([]course.Verdict, error) {
	sheet, err := p.sheet(nothing{})
	if err != nil {
		return nil, err
	}
	return each(sheet.Problems, course.Feedback), nil
}
