package course

import (
	"slices"
	"strings"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// judgeTeaching judges the grammar at the end of the student's session, wherever its timeline stands.
func (l *Language) judgeTeaching(work *session.Session) Verdict {
	if work == nil || strings.TrimSpace(work.Examples) == "" {
		return l.withoutGrammar("No example has been written.")
	}
	examples, err := text.ReadExamples(work.Examples, work.Words, work.Markup...)
	var outcome session.Outcome
	if err == nil {
		outcome, err = work.Outcome()
	}
	if err != nil {
		return l.withoutGrammar("The examples cannot be used: " + placed(err) + ".")
	}
	v := l.compare(outcome.Grammar)
	v.Questions, v.Examples, v.WrongAnswers = max(outcome.Questions, answeredByHand(work)), len(examples), l.contradicted(examples, work.Steps)
	return v
}

// relearns reports whether work that stores the language also leads today's learner to it.
// Long work is believed: learning it again would slow marking, and a forger's aim is to skip the work.
func (l *Language) relearns(work session.Session) bool {
	const longWork = 30 // steps
	if work.Result == nil || len(work.Steps) > longWork {
		return true
	}
	work.Result = nil
	return l.judgeTeaching(&work).Right
}

// answeredByHand counts the distinct sentences, whatever a stored result claims.
func answeredByHand(work *session.Session) int {
	answered := map[string]bool{}
	for _, step := range work.Steps {
		if step.Answer != "" {
			answered[text.Spell(work.Words.SplitMarked(step.Sentence, work.Markup))] = true
		}
	}
	return len(answered)
}

// contradicted lists the examples, then the answers, that are wrong about the language.
// Only the last answer to a sentence counts, and an example outranks it.
func (l *Language) contradicted(examples []text.Example, steps []session.Step) []string {
	var wrong []string
	said := map[string]bool{}
	note := func(sentence []string, judged, accepted bool) {
		spelled := text.Spell(sentence)
		if !said[spelled] && judged && l.has(sentence) != accepted {
			wrong = append(wrong, spelled)
		}
		said[spelled] = true
	}
	for _, e := range examples {
		note(e.Words, true, !e.Ungrammatical)
	}
	fromExamples := len(wrong)
	for _, step := range slices.Backward(steps) {
		if step.Answer != "" {
			note(l.split(step.Sentence), step.Answer != "skip", step.Answer == "yes")
		}
	}
	slices.Reverse(wrong[fromExamples:])
	return wrong
}
