package view

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/words"
)

// Evidence is a sentence with what is known of it.
type Evidence struct {
	Words  []string `json:"words"`
	From   int      `json:"from"` // Words[From:To] is the expression
	To     int      `json:"to"`
	Answer string   `json:"answer" oneof:"yes no skip unknown"`
	Source string   `json:"source"`          // example, hand, target, graph, grammar, or empty
	Steps  []int    `json:"steps,omitempty"` // the session's steps that answer it
}

// Answers is one page of the list of answers, newest first.
type Answers struct {
	Rows     []Evidence `json:"rows"`
	Dormant  []Evidence `json:"dormant,omitempty"`
	More     bool       `json:"more"`
	Unlisted int        `json:"unlisted"`
}

type answersQuery struct {
	Search string `json:"search"`
	Answer string `json:"answer"` // or empty for all
	Limit  int    `json:"limit"`
}

var sources = [...]string{session.ByHand: "hand", session.ByTarget: "target", session.Starred: "example"}

func init() { onRun("answers", (*Page).answers) }

func (p *Page) answers(q answersQuery) (*Answers, error) {
	log, vocabulary := &p.run.Log, p.run.Sample.Words
	v, listed := &Answers{Rows: []Evidence{}, Unlisted: log.Unlisted}, map[string]bool{}
	v.Dormant = each(first(p.run.Dormant(), q.Limit), func(s string) Evidence {
		return Evidence{Words: strings.Fields(s), Answer: p.run.ByHand(s).String(), Source: "hand", Steps: p.run.StepsAbout(s)}
	})
	search := strings.Fields(strings.ToLower(strings.Join(p.run.Mode.Split(q.Search), " ")))
	lower := make([]string, vocabulary.Len())
	for w := range lower {
		lower[w] = strings.ToLower(vocabulary.Name(words.Word(w)))
	}
	for i := log.Len() - 1; i >= 0; i-- {
		sentence, answer, source := log.At(i)
		if source == session.Starred || q.Answer != "" && q.Answer != answer.String() || !mentions(sentence, search, lower) || listed[sentence.Key()] {
			continue
		}
		if v.More = len(v.Rows) == q.Limit; v.More {
			break
		}
		listed[sentence.Key()] = true // an overruled answer of the target is logged twice
		v.Rows = append(v.Rows, Evidence{
			Words: vocabulary.Names(sentence), Answer: answer.String(), Source: sources[source],
			Steps: p.run.StepsAbout(vocabulary.Text(sentence)),
		})
	}
	return v, nil
}

// mentions reports whether consecutive words of a sentence contain the searched ones.
func mentions(sentence words.Phrase, search, spelling []string) bool {
	for start := 0; start+len(search) <= len(sentence); start++ {
		if slices.EqualFunc(sentence[start:start+len(search)], search, func(w words.Word, part string) bool {
			return strings.Contains(spelling[w], part)
		}) {
			return true
		}
	}
	return false
}

// evidence finds the real answer to a sentence, if it has one.
func (p *Page) evidence(sentence words.Phrase, from, to int) Evidence {
	r := p.run
	spelled := r.Sample.Words.Text(sentence)
	e := Evidence{Words: r.Sample.Words.Names(sentence), From: from, To: to, Answer: oracle.Unknown.String(), Steps: r.StepsAbout(spelled)}
	if given := r.Given(spelled); given != oracle.Unknown {
		e.Answer, e.Source = given.String(), "example"
		return e
	}
	for i := r.Log.Len() - 1; i >= 0; i-- {
		if logged, answer, source := r.Log.At(i); slices.Equal(logged, sentence) {
			e.Answer, e.Source = answer.String(), sources[source]
			break
		}
	}
	return e
}
