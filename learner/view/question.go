package view

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/text"
)

// Status is the reply to an update: all that the question panel needs.
type Status struct {
	Ready     bool       `json:"ready"`   // there is a run
	Working   bool       `json:"working"` // it is not yet where it should be: update again
	Faults    []Fault    `json:"faults,omitempty"`
	Answered  int        `json:"answered"`
	Total     int        `json:"total"`
	Steps     int        `json:"steps"`  // whole steps taken
	Within    int        `json:"within"` // answers into the next
	Left      int        `json:"left"`
	Exact     bool       `json:"exact"`
	Saved     int        `json:"saved"`
	Stage     string     `json:"stage"`
	Stopped   bool       `json:"stopped"`
	HasTarget bool       `json:"hasTarget"`
	Question  *Question  `json:"question,omitempty"`
	Conflicts []Conflict `json:"conflicts,omitempty"`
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

func questionRoutes(p *Page) routes { return routes{"column": ofRun(p, p.column)} }

func (p *Page) status(done bool) *Status {
	r := p.run
	var progress method.Progress
	if done || r.Method.Counts { // the others' estimates are costly, and make no progress bar
		progress = r.Learner.Progress()
	}
	s := &Status{
		Ready: true, Working: !done, Faults: p.faults, Answered: r.Answered, Total: max(r.Total(), r.Answered),
		Left: progress.Remaining, Exact: progress.Exact, Saved: progress.Saved, Stage: progress.Stage,
		Stopped: progress.Stopped, HasTarget: r.Target != nil,
	}
	s.Steps, s.Within = r.Reached()
	if !done {
		return s
	}
	if question, waiting := r.Learner.Next(); waiting {
		s.Question = p.question(question)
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

// column lists open sentences of the waiting question's column, from that question on.
func (p *Page) column(q struct {
	Limit int `json:"limit"`
},
) ([]*Question, error) {
	open, matrix := []*Question{}, p.run.Learner.Matrix()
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
