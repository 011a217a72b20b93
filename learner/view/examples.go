package view

import (
	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// Examples shows how the examples were read, and how they stand to the target grammar.
type Examples struct {
	Count    int       `json:"count"`
	Words    int       `json:"words"`
	Read     []Example `json:"read"`
	Overlong []int     `json:"overlong"` // the lines of sentences that were set aside
	Against  []Example `json:"against"`  // examples that the target disagrees with
	Unshown  []string  `json:"unshown"`  // the target's rules that no example uses
	Unseen   []string  `json:"unseen"`   // the target's words that no example has
}

// An Example is a line as it was split into words.
type Example struct {
	Words   []string `json:"words"`
	Line    int      `json:"line"`
	Starred bool     `json:"starred"`
	Marks   []string `json:"marks"` // the brackets before each word, and after the last
	Gloss   string   `json:"gloss"`
}

func init() {
	onRun("examples", func(p *Page, _ nothing) (*Examples, error) {
		return remember(p, "examples", nil, func() *Examples { return examples(p.run, p.session) }), nil
	})
}

func examples(r *session.Run, s *session.Session) *Examples {
	show := func(e text.Example) Example {
		return Example{e.Words, e.Line, e.Ungrammatical, marksAround(e), e.Gloss}
	}
	var sample [][]string
	distinct := map[string]bool{}
	for _, e := range r.Examples {
		if !e.Ungrammatical {
			sample = append(sample, e.Words)
			for _, word := range e.Words {
				distinct[word] = true
			}
		}
	}
	v := &Examples{
		Count: len(sample), Words: len(distinct), Read: each(first(r.Examples, 100), show),
		Overlong: append([]int{}, text.Overlong(s.Examples, s.Words)...),
		Against:  each(first(r.AgainstTarget(), 5), show), Unshown: []string{}, Unseen: []string{},
	}
	if t := r.Target; t != nil {
		rules, unseen := language.Unshown(t, sample)
		v.Unshown = each(first(rules, 20), func(i int) string { return t.RuleText(t.Rules[i]) })
		v.Unseen = append(v.Unseen, first(unseen, 30)...)
	}
	return v
}
