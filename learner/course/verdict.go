package course

import (
	"fmt"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// A Verdict judges the work on one problem.
type Verdict struct {
	Right          bool     `json:"right"`
	Reason         string   `json:"reason"`                 // in whole sentences
	Counterexample string   `json:"counterexample"`         // a shortest one, if there is any
	Questions      int      `json:"questions"`              // that the learner or the student asked
	Examples       int      `json:"examples"`               // that the learner was given
	WrongAnswers   []string `json:"wrongAnswers,omitempty"` // answers and examples that the language contradicts
	Hints          []string `json:"hints,omitempty"`        // likely mistakes in a written grammar
}

// Judge judges a student's work. Of the problem as set, it uses all but the target, which is l.
// Of the problem as handed in, it uses only the work.
func (l *Language) Judge(set, handedIn session.Problem) Verdict {
	var v Verdict
	switch set.Kind {
	case session.Teach:
		v = l.judgeTeaching(handedIn.Work)
	case session.Context:
		v = l.judgeContext(handedIn.Answer, set.Expressions)
	default:
		v = l.judgeGrammar(handedIn.Answer)
		v.Questions = len(handedIn.Asked)
	}
	v.keepTo(set.MaxExamples, v.Examples, "example")
	v.keepTo(set.MaxQuestions, v.Questions, "question")
	return v
}

func (v *Verdict) keepTo(budget, used int, noun string) {
	if budget > 0 && used > budget {
		v.Right = false
		v.Reason = fmt.Sprintf("It took %s, and the budget is %d. %s", count(used, noun), budget, v.Reason)
	}
}

func (l *Language) judgeGrammar(source string) Verdict {
	g, err := session.ReadTarget(source, l.mode)
	if err != nil {
		return l.withoutGrammar("The grammar cannot be read: " + placed(err) + ".")
	}
	if g == nil {
		return l.withoutGrammar("No grammar has been written.")
	}
	v := l.compare(g)
	if v.Right {
		return v
	}
	for _, finding := range g.Check() {
		v.Hints = append(v.Hints, finding.Message)
	}
	if err := l.foreignWord(wordsOf(g)); err != nil {
		v.Hints = append(v.Hints, err.Error()+".")
	}
	return v
}

// withoutGrammar is wrong for a reason. Every sentence is missing, so the shortest is the counterexample.
func (l *Language) withoutGrammar(reason string) Verdict {
	nothing := &grammar.Grammar{Words: l.grammar.Words, Names: []string{"S"}}
	return Verdict{Reason: reason, Counterexample: l.compare(nothing).Counterexample}
}

func (l *Language) compare(g *grammar.Grammar) Verdict {
	key := g.String()
	v, known := l.compared[key]
	if known {
		return v
	}
	switch found, agreement := l.reference.Counterexample(g); {
	case found == nil && agreement.Complete:
		v = Verdict{Right: true, Reason: "The grammar has exactly the language's sentences."}
	case found == nil:
		v = Verdict{Right: true, Reason: "No difference up to " + count(agreement.Length, "word") + "."}
	case found.Missing:
		v = Verdict{Counterexample: text.Spell(found.Sentence), Reason: "The grammar misses " + quote(found.Sentence) + "."}
	default:
		v = Verdict{Counterexample: text.Spell(found.Sentence), Reason: "The grammar makes " + quote(found.Sentence) + ", which is not in the language."}
	}
	l.compared[key] = v
	return v
}

// judgeContext is right if exactly one of two expressions fits. Otherwise the counterexample is
// the shorter of the two sentences, which are both in the language or both outside it.
func (l *Language) judgeContext(context string, expressions []string) Verdict {
	left, right, gaps := cutAtGap(context)
	switch {
	case strings.TrimSpace(context) == "":
		return Verdict{Reason: "No context has been written."}
	case gaps != 1:
		return Verdict{Reason: "A context has exactly one gap, written _, as in “a _ b”."}
	}
	a, b := l.split(left+" "+expressions[0]+" "+right), l.split(left+" "+expressions[1]+" "+right)
	if hasA, hasB := l.has(a), l.has(b); hasA != hasB {
		if hasB {
			a, b = b, a
		}
		return Verdict{Right: true, Reason: quote(a) + " is a sentence, and " + quote(b) + " is not."}
	}
	v := Verdict{Counterexample: text.Spell(a), Reason: "Neither " + quote(a) + " nor " + quote(b) + " is a sentence."}
	if len(b) < len(a) {
		v.Counterexample = text.Spell(b)
	}
	if l.has(a) {
		v.Reason = "Both " + quote(a) + " and " + quote(b) + " are sentences."
	} else if err := l.foreignWord(a); err != nil {
		v.Hints = []string{err.Error() + "."}
	}
	return v
}

// cutAtGap finds the runs of underscores. If any stands alone, those inside words are spelling.
func cutAtGap(context string) (left, right string, gaps int) {
	fields := strings.Fields(context)
	for i, field := range fields {
		if strings.Trim(field, "_") == "" {
			left, right, gaps = strings.Join(fields[:i], " "), strings.Join(fields[i+1:], " "), gaps+1
		}
	}
	if gaps > 0 {
		return left, right, gaps
	}
	left, right, _ = strings.Cut(context, "_")
	return left, strings.TrimLeft(right, "_"), len(strings.FieldsFunc(context, func(r rune) bool { return r != '_' }))
}

// Feedback judges the work on a problem by the problem's own target, which a student could alter.
func Feedback(p session.Problem) Verdict {
	l, err := ReadLanguage(p)
	if err != nil {
		return Verdict{Reason: "The problem's own grammar cannot be read: " + placed(err) + "."}
	}
	return l.Judge(p, p)
}
