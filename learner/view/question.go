package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// Status is the reply to an update: all that the question panel needs.
type Status struct {
	Ready     bool          `json:"ready"`   // there is a run
	Working   bool          `json:"working"` // it is not yet where it should be: update again
	Faults    []Fault       `json:"faults,omitempty"`
	Answered  int           `json:"answered"`
	Total     int           `json:"total"`
	Steps     int           `json:"steps"`     // whole steps taken
	Within    int           `json:"within"`    // answers into the next
	Remaining int           `json:"remaining"` // questions to come, or -1 when unknown
	Exact     bool          `json:"exact"`
	Saved     int           `json:"saved"`
	Stage     string        `json:"stage"`
	Stopped   bool          `json:"stopped"`
	Open      []string      `json:"open"` // what is unsettled though no question is left; finished only if empty
	HasTarget bool          `json:"hasTarget"`
	Question  *Question     `json:"question,omitempty"`
	Frames    [][]*Question `json:"frames,omitempty"` // the question and others that can be answered with it, by context
	Conflicts []Conflict    `json:"conflicts,omitempty"`

	Method  registry.Method   `json:"method"`  // of the run on show, or else of the session
	Methods []registry.Method `json:"methods"` // to choose from, fewest questions first
	Can     Abilities         `json:"can"`
}

// Abilities are the optional interfaces of package method that the run's learner has.
type Abilities struct {
	Check   bool `json:"check"`
	Group   bool `json:"group"`
	Test    bool `json:"test"`
	Propose bool `json:"propose"`
	Guess   bool `json:"guess"`
}

func is[Interface any](learner method.Learner) bool {
	_, ok := learner.(Interface)
	return ok
}

// A Question is a method.Question in words.
type Question struct {
	Words   []string `json:"words"`
	From    int      `json:"from"`
	To      int      `json:"to"`
	Like    string   `json:"like"`
	Purpose string   `json:"purpose"`
	Reason  string   `json:"reason"`
	Before  string   `json:"before"` // the answer in doubt
}

// A Conflict is an example that an answer contradicts.
type Conflict struct {
	Sentence string `json:"sentence"`
	Line     int    `json:"line"`
	Starred  bool   `json:"starred"`
	Steps    []int  `json:"steps"`
}

func init() { onRun("column", (*Page).column) }

// statusOfSession is the part of the status that needs no run.
func (p *Page) statusOfSession() *Status {
	s := &Status{Faults: p.faults, HasTarget: p.target != nil, Open: []string{}}
	for _, m := range slices.Backward(registry.Methods) {
		if s.Methods = append(s.Methods, *m); m.Name == p.session.Method {
			s.Method = *m
		}
	}
	return s
}

func (p *Page) status(done bool) *Status {
	r, s := p.run, p.statusOfSession()
	s.Ready, s.Working, s.Method, s.HasTarget = true, !done, *r.Method, r.Target != nil
	s.Answered, s.Total = r.Answered, max(r.Total(), r.Answered)
	s.Can = Abilities{
		is[method.Checker](r.Learner), is[method.Grouper](r.Learner), is[method.Tester](r.Learner),
		is[method.Proposer](r.Learner), is[method.Guesser](r.Learner),
	}
	if done || r.Method.Counts {
		progress := r.Progress()
		s.Remaining, s.Exact, s.Saved, s.Stage, s.Stopped = progress.Remaining, progress.Exact, progress.Saved, progress.Stage, progress.Stopped
		s.Open = append(s.Open, progress.Open...)
	}
	s.Steps, s.Within = r.Reached()
	if !done {
		return s
	}
	if question, waiting := r.Learner.Next(); waiting {
		s.Question = p.question(question)
	}
	if frames := p.frames(); len(slices.Concat(frames...)) > 1 {
		s.Frames = each(frames, func(frame []method.Question) []*Question { return each(frame, p.question) })
	}
	s.Conflicts = each(first(r.Conflicts(), 10), func(e text.Example) Conflict {
		sentence := strings.Join(e.Words, " ")
		return Conflict{sentence, e.Line, e.Ungrammatical, r.StepsAbout(sentence)}
	})
	return s
}

func (p *Page) question(q method.Question) *Question {
	vocabulary := p.run.Sample.Words
	question := &Question{
		Words: vocabulary.Names(q.Sentence), From: q.From, To: q.To,
		Like: vocabulary.Text(q.Like), Purpose: string(q.Purpose), Reason: q.Reason,
	}
	if q.Purpose == method.Doubt {
		question.Before = p.evidence(q.Sentence, 0, 0).Answer
	}
	return question
}

// What can be judged in one look. A line holds a frame's context and expressions, or part of them.
const (
	maxLines    = 4
	lineLetters = 56
	boxLetters  = 4 // what a tick box takes
)

// frames lists the waiting question, if any, and as many as fit of those that come with it, by context.
func (p *Page) frames() (frames [][]method.Question) {
	waiting, waits := p.run.Learner.Next()
	if !waits {
		return nil
	}
	group := []method.Question{waiting}
	if learner, groups := p.run.Learner.(method.Grouper); groups {
		group = learner.Group()
	}
	letters := func(phrase words.Phrase) int { return utf8.RuneCountInString(p.spell(phrase)) + boxLetters }
	lines, used := 0, 0
	for i, q := range group {
		if i == 0 || !q.SharesContext(group[i-1]) {
			frames, lines, used = append(frames, nil), lines+1+letters(q.Sentence)/lineLetters, letters(q.Sentence)%lineLetters
		} else if used += letters(q.Sentence[q.From:q.To]); used > lineLetters {
			lines, used = lines+1, letters(q.Sentence[q.From:q.To])
		}
		if i > 0 && lines > maxLines {
			return slices.DeleteFunc(frames, func(frame []method.Question) bool { return frame == nil })
		}
		frames[len(frames)-1] = append(frames[len(frames)-1], q)
	}
	return frames
}

// column lists open sentences of the waiting question's column, from that question on.
func (p *Page) column(q struct {
	Limit int `json:"limit"`
},
) ([]*Question, error) {
	open, matrix := []*Question{}, p.run.Matrix()
	start, column, waiting := matrix.Waiting()
	if !waiting {
		return open, nil
	}
	rows, expression := matrix.Rows(), matrix.Columns()[column].Expression
	for i := 0; i < len(rows) && len(open) < q.Limit; i++ {
		row := (start + i) % len(rows)
		if rows[row].Dropped || i > 0 && matrix.Cell(row, column) != method.Open {
			continue
		}
		context := rows[row].Context
		question := p.question(method.Question{
			Sentence: context.Fill(nil, expression), From: len(context.Left), To: len(context.Left) + len(expression),
		})
		if !slices.ContainsFunc(open, func(o *Question) bool { return slices.Equal(o.Words, question.Words) }) {
			open = append(open, question)
		}
	}
	return open, nil
}
