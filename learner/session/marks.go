package session

// Brackets in the examples reach the learner with its sample. Groupings by hand come in the middle
// of a run and must not change its questions, so they are applied to its result.

import (
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/phrase"
	"emile.example/emile-playground/learner/text"
)

// Split reads a sentence that is typed as the examples are.
func (r *Run) Split(sentence string) []string { return r.Mode.SplitMarked(sentence, r.Markup) }

// bracketsOf lists the brackets of the grammatical examples, or is nil if they have none.
func bracketsOf(examples []text.Example) (all [][]method.Bracket) {
	found := false
	for _, e := range examples {
		if e.Ungrammatical {
			continue
		}
		var brackets []method.Bracket
		for _, b := range e.Brackets {
			brackets, found = append(brackets, method.Bracket{From: b.From, To: b.To, Label: b.Label}), true
		}
		all = append(all, brackets)
	}
	if !found {
		return nil
	}
	return all
}

// regrouped is a result as the groupings so far have recut it.
type regrouped struct {
	revision  int
	groupings []Step
	marks     []phrase.Marked
	of        *method.Result
	result    *method.Result
}

// Marks lists what has been said of phrases so far, by brackets and by hand.
func (r *Run) Marks() []phrase.Marked {
	r.Result()
	return r.regrouped.marks
}

// Result is the learner's, with the phrases that were grouped by hand. The methods whose types are
// their findings, those of the thesis and text, take no such hints. The pointer stays the same while nothing in it changes.
func (r *Run) Result() *method.Result {
	result, g := r.Learner.Result(), &r.regrouped
	if g.of == result && g.revision == r.revision {
		return g.result
	}
	var groupings []Step
	for i := 0; i < r.move && r.Method.Predicts && r.Method.Asks; i++ {
		if step := r.script.moves[i].Step; step.Phrase != "" {
			groupings = append(groupings, step)
		}
	}
	if g.revision = r.revision; g.of == result && slices.Equal(g.groupings, groupings) {
		return g.result
	}
	*g = regrouped{r.revision, groupings, phrase.Marks(r.Sample), result, result}
	for _, step := range groupings {
		if sentence, known := r.Phrase(text.Spell(r.Mode.Split(step.Phrase))); known && step.To <= len(sentence) {
			g.marks = phrase.Add(g.marks, sentence, method.Bracket{From: step.From, To: step.To, Not: step.Together == "no"})
		}
	}
	if groupings != nil {
		provisional := slices.ContainsFunc(result.Types, func(t method.Type) bool { return t.Provisional })
		g.result = describe.Result(phrase.Rewrite(result.Grammar, g.marks), provisional)
	}
	return g.result
}

// Matrix is the learner's, with the types of Result.
func (r *Run) Matrix() method.Matrix {
	matrix := r.Learner.Matrix()
	predicted, predicts := matrix.(*describe.Matrix)
	if g := &r.regrouped; predicts && r.Result() != g.of {
		return predicted.Retyped(g.result)
	}
	return matrix
}
