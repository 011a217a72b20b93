package session

import (
	"fmt"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/parser"
)

// Notations names the ways to write a learned grammar.
var Notations = []string{"nltk", "pcfg", "dcg", "dcg-trees", "json"}

// Stats are the sizes that the thesis reports for a run.
type Stats struct {
	Contexts    int `json:"contexts"`
	Expressions int `json:"expressions"`
	Questions   int `json:"questions"`
	Accepted    int `json:"accepted"` // of the questions
	Types       int `json:"types"`
	Rules       int `json:"rules"`
}

// Stats measures the run so far.
func (r *Run) Stats(s *Session) Stats {
	matrix, learned := r.Learner.Matrix(), r.Learned(s)
	return Stats{len(matrix.Rows()), len(matrix.Columns()), r.Answered, len(r.Accepted()) - len(r.Sample.Examples), len(learned.Result.Types), len(learned.Grammar.Rules)}
}

// Write writes the learned grammar in one of the Notations.
func (r *Run) Write(s *Session, notation string) (string, error) {
	g := r.Learned(s).Grammar
	switch notation {
	case "nltk":
		return g.String(), nil
	case "pcfg":
		return parser.Fit(g, r.Accepted()).String(), nil
	case "dcg", "dcg-trees":
		return g.DCG(notation == "dcg-trees"), nil
	case "json":
		return r.report(s)
	}
	return "", fmt.Errorf("unknown notation %q", notation)
}

func (r *Run) report(s *Session) (string, error) {
	type namedType struct {
		Name    string   `json:"name"`
		Members []string `json:"members"`
	}
	learned, types := r.Learned(s), []namedType{}
	portable := learned.Grammar.Portable()
	for i, t := range learned.Result.Types {
		members := make([]string, len(t.Members))
		for j, member := range t.Members {
			members[j] = r.Spell(member)
		}
		types = append(types, namedType{portable.Names[i+1], members})
	}
	data, err := json.MarshalWithOption(struct {
		Method  string      `json:"method"`
		Stats   Stats       `json:"stats"`
		Types   []namedType `json:"types"`
		Classes [][]string  `json:"classes"`
		Open    []string    `json:"open"`
		Grammar string      `json:"grammar"`
	}{r.Method.Name, r.Stats(s), types, learned.Classes(), append([]string{}, r.Progress().Open...), learned.Grammar.String()}, json.DisableHTMLEscape())
	return string(data) + "\n", err
}
