package course

import (
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/language"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// A Flaw keeps a problem from being set.
type Flaw struct {
	Field   string `json:"field"` // of the problem, as in its JSON
	Message string `json:"message"`
}

// A Review is what a teacher should know of a problem before setting it.
type Review struct {
	Flaws []Flaw   `json:"flaws,omitempty"`
	Facts []string `json:"facts,omitempty"` // to hold against what was meant
}

// Limits on checking a problem.
const (
	maxExpressionWords = 10   // the search for a context is cubic in this
	maxByHand          = 1000 // questions; nobody answers more
)

// Check finds what would make a problem unsolvable, solved from the start, or other than it was meant.
func Check(p session.Problem) Review {
	l, err := ReadLanguage(p)
	if err != nil {
		return Review{Flaws: []Flaw{{"target", capital(placed(err)) + "."}}}
	}
	c := checker{Language: l, Problem: p}
	if c.checkGrammar(); len(c.Flaws) > 0 {
		return c.Review
	}
	examples := c.checkExamples()
	switch p.Kind {
	case session.Teach:
		c.checkTeaching(examples)
	case session.Context:
		c.checkExpressions()
	case session.Write:
		if strings.TrimSpace(p.Task) == "" {
			c.flaw("task", "Describe the language: students cannot ask about it in this kind of problem.")
		}
	}
	return c.Review
}

type checker struct {
	*Language
	session.Problem
	Review
}

func (c *checker) flaw(field, format string, args ...any) {
	c.Flaws = append(c.Flaws, Flaw{field, fmt.Sprintf(format, args...)})
}

func (c *checker) fact(format string, args ...any) {
	c.Facts = append(c.Facts, fmt.Sprintf(format, args...))
}

func (c *checker) checkGrammar() {
	const shown, tried = 4, 200
	for _, finding := range c.grammar.Check() {
		c.flaw("target", "%s", finding.Message)
	}
	if len(c.Flaws) > 0 {
		return
	}
	// Where no word is quoted, a mistyped name is read as one more word.
	for _, word := range wordsOf(c.grammar) {
		if name := resembles(word, c.grammar.Names); name != "" && !strings.ContainsAny(c.Target, `'"‘“`) {
			c.flaw("target", "%s has no rule, so it is read as a word. Is it meant for %s? If it is a word, put all the words in quotes.", word, name)
		}
	}
	sentences := language.Teach(c.grammar, 1, tried)
	if len(sentences) == 0 {
		c.flaw("target", "The language has no sentence of 1 to %d words.", text.MaxWords)
		return
	}
	slices.SortStableFunc(sentences, func(a, b []string) int { return len(a) - len(b) })
	for _, sentence := range sentences {
		if typed := c.split(text.Spell(sentence)); !slices.Equal(typed, sentence) {
			c.flaw("words", "Nobody can type %s: with %s words it is read as %s. Choose another way to read words.", quote(sentence), c.mode, quote(typed))
			return
		}
	}
	var quoted []string
	for _, sentence := range sentences[:min(shown, len(sentences))] {
		quoted = append(quoted, quote(sentence))
	}
	c.fact("Its words are %s.", quote([]string{strings.Join(wordsOf(c.grammar), ", ")}))
	c.fact("Among its sentences are %s.", strings.Join(quoted, ", "))
}

// resembles returns the name that a word could be a slip for: the same but for case, if that
// leaves more than a letter, or written in capitals like that name and as long.
func resembles(word string, names []string) string {
	capitals := func(s string) bool { return s == strings.ToUpper(s) && s != strings.ToLower(s) }
	for _, name := range names {
		if len(word) > 1 && strings.EqualFold(word, name) && word != strings.ToLower(word) {
			return name
		}
	}
	for _, name := range slices.Backward(names) {
		if capitals(word) && capitals(name) && len(word) == len(name) && word != "I" {
			return name
		}
	}
	return ""
}

func (c *checker) checkExamples() []text.Example {
	if strings.TrimSpace(c.Examples) == "" {
		return nil
	}
	examples, err := text.ReadExamples(c.Examples, c.mode, c.markup...)
	if err != nil {
		c.flaw("examples", "%s.", capital(placed(err)))
	}
	for _, e := range examples {
		switch accepted := c.has(e.Words); {
		case accepted && e.Ungrammatical:
			c.flaw("examples", "Line %d: %s has a star, but the grammar accepts it.", e.Line, quote(e.Words))
		case !accepted && !e.Ungrammatical:
			c.flaw("examples", "Line %d: the grammar rejects %s.", e.Line, quote(e.Words))
		}
	}
	return examples
}

func (c *checker) checkTeaching(examples []text.Example) {
	mayWrite := slices.Contains(c.Panels, "examples")
	switch {
	case !slices.Contains(c.Panels, "question"):
		c.flaw("panels", "Students need the Question panel to answer the learner.")
	case !mayWrite && strings.TrimSpace(c.Examples) == "":
		c.flaw("panels", "Without the Examples panel and without starting examples, the learner has nothing to learn from.")
	case c.MaxExamples > 0 && len(examples) > c.MaxExamples:
		c.flaw("maxExamples", "The %d starting examples are already over the budget of %d.", len(examples), c.MaxExamples)
	}
	if len(c.Flaws) > 0 || examples == nil {
		return
	}
	work := &session.Session{Format: session.Format, Words: c.mode, Markup: c.markup, Method: c.Method, Examples: c.Examples, Target: c.Target}
	if c.judgeTeaching(work).Right {
		c.flaw("examples", "The starting examples solve this with no answer. Give fewer, or see whether the grammar has the sentences that you meant.")
		return
	}
	// A student who answers rightly and writes no example gets this.
	budget := maxByHand
	if c.MaxQuestions > 0 {
		budget = min(budget, c.MaxQuestions)
	}
	work.Steps = []session.Step{{Target: budget}}
	switch v := c.judgeTeaching(work); {
	case v.Right:
		c.fact("From the starting examples, %s solve it.", count(v.Questions, "right answer"))
	case mayWrite && len(examples) != c.MaxExamples:
		c.fact("Students must add examples. After %s to the starting ones: %s", count(v.Questions, "right answer"), v.Reason)
	case mayWrite:
		c.fact("Students must replace examples. After %s to the starting ones: %s", count(v.Questions, "right answer"), v.Reason)
	default:
		c.flaw("examples", "Students cannot add examples, and %s to these do not solve it. %s", count(v.Questions, "right answer"), v.Reason)
	}
}

func (c *checker) checkExpressions() {
	var expressions [2][]string
	for i, typed := range c.Expressions[:min(len(c.Expressions), 2)] {
		expressions[i] = c.split(typed)
	}
	for _, e := range expressions {
		if len(e) == 0 || len(e) > maxExpressionWords {
			c.flaw("expressions", "Give two expressions of 1 to %d words each.", maxExpressionWords)
			return
		}
		if err := c.foreignWord(e); err != nil {
			c.flaw("expressions", "%s.", err)
			return
		}
	}
	a, b := expressions[0], expressions[1]
	switch left, right, found, agreement := language.TellApart(c.grammar, a, b); {
	case found:
		c.fact("A shortest answer is %s.", quote(slices.Concat(left, []string{"_"}, right)))
	case agreement.Complete:
		c.flaw("expressions", "No context tells %s from %s.", quote(a), quote(b))
	default:
		c.flaw("expressions", "No context of up to %s tells %s from %s.", count(agreement.Length-1, "word"), quote(a), quote(b))
	}
}
