package session

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// A Run is a learner that follows a session's steps. Edit and Seek say where it should be,
// and Advance takes it there. It then equals a replay from the start.
type Run struct {
	Examples []text.Example // starred ones too
	Sample   method.Sample
	Target   *grammar.Grammar // or nil
	Mode     text.Mode
	Markup   []text.Markup
	Method   *registry.Method
	state

	options      registry.Options
	given        map[string]oracle.Answer // what the examples say
	script       script
	checkpoints  []state
	history      history
	stopAt       int // a number of answers, or ToTheEnd
	total        int // answers in the whole script, or -1 until the run has been to its end
	regrouped    regrouped
	learned      *Learned
	revision     int
	targetOracle *oracle.Grammar
	stride       int // the most answers by hand that a method.Batcher is told at once

	last          *ending // nil until it is first wanted
	stored        *StoredResult
	storedGrammar *grammar.Grammar
}

// state is all that changes as a run advances.
type state struct {
	Learner method.Learner
	Log     Log
	position
}

// A position lies before a move, or within one of the target grammar.
type position struct {
	move, within int
	Answered     int // distinct sentences, by hand or by the target grammar
}

// ReadTarget reads a target grammar, with its words spelled as the mode spells the examples'.
// Blank text is no target.
func ReadTarget(source string, mode text.Mode, markup ...text.Markup) (*grammar.Grammar, error) {
	if strings.TrimSpace(source) == "" {
		return nil, nil
	}
	target, err := grammar.Read(source)
	if err != nil {
		return nil, err
	}
	return target.ReadAs(mode, markup...), nil
}

// Start begins a run of a valid session, with a target from ReadTarget.
// It fails on faulty examples, and on too many for the method.
func Start(s *Session, target *grammar.Grammar) (*Run, error) {
	examples, err := text.ReadExamples(s.Examples, s.Words, s.Markup...)
	if err != nil {
		return nil, err
	}
	m, err := registry.Find(s.Method)
	if err != nil {
		return nil, err
	}
	r := &Run{
		Examples: examples, Sample: method.Sample{Words: &words.Vocabulary{}, Natural: s.Words.IsNatural(), Brackets: bracketsOf(examples)},
		Target: target, Mode: s.Words, Markup: s.Markup,
		Method: m, options: registry.Options{Trusting: s.Trusting, Tuning: m.Tuning(s.Tuning)}, stopAt: ToTheEnd, stride: math.MaxInt,
		given:  make(map[string]oracle.Answer, len(examples)),
		script: script{mode: s.Words, target: target, latest: map[string]int{}},
	}
	for _, e := range examples {
		answer := oracle.No
		if !e.Ungrammatical {
			answer, r.Sample.Examples = oracle.Yes, append(r.Sample.Examples, r.Sample.Words.AddAll(e.Words))
		}
		r.given[text.Spell(e.Words)] = answer
	}
	if r.Sample.Words.Find(text.Empty) != words.Unknown {
		r.Sample.Natural = true // the sign is a word here, so the empty sentence could not be written
	}
	if err := r.restart(); err != nil {
		return nil, err
	}
	r.Edit(0, s.Steps)
	r.Heed(s)
	return r, nil
}

func (r *Run) restart() (err error) {
	used, restarts := r.Learner.(method.Restarter)
	if r.state = (state{}); restarts {
		r.Learner = used.Restart()
	} else if r.Learner, err = r.Method.Start(r.Sample, r.options); err != nil {
		return err
	}
	var starred []method.Answered
	for _, e := range r.Examples {
		if e.Ungrammatical {
			starred = r.log(starred, text.Spell(e.Words), oracle.No, Starred)
		}
	}
	r.tell(starred, true)
	return nil
}

// Spell writes a sentence as steps have it.
func (r *Run) Spell(sentence words.Phrase) string { return text.Spell(r.Sample.Words.Names(sentence)) }

// Phrase reads what Spell writes, unless it has a word that no example has.
func (r *Run) Phrase(spelled string) (phrase words.Phrase, known bool) {
	phrase = r.Sample.Words.FindAll(strings.Fields(spelled))
	if spelled == text.Empty && phrase[0] == words.Unknown {
		return words.Phrase{}, true
	}
	return phrase, !slices.Contains(phrase, words.Unknown)
}

// Revision changes whenever the learner or its answers do, so it tells whether what was worked out
// from them is still current.
func (r *Run) Revision() int { return r.revision }

// Progress is the learner's. A run that a limit ended always has that among its open points.
func (r *Run) Progress() method.Progress {
	progress := r.Learner.Progress()
	if progress.Stopped && len(progress.Open) == 0 {
		progress.Open = []string{"The search stopped at a limit. The grammar agrees with every answer, but may be far from the language."}
	}
	return progress
}

// Total is the number of answers in the whole session, once Advance has reported the run done.
func (r *Run) Total() int { return r.total }

// Reached says how far the run has come: so many whole steps, and answers into the next.
func (r *Run) Reached() (steps, within int) { return r.move, r.within }

// Given is Yes for an example, No for a starred one, and otherwise Unknown.
func (r *Run) Given(sentence string) oracle.Answer { return r.given[cmp.Or(sentence, text.Empty)] }

// ByHand is the user's own answer to a sentence, if any.
func (r *Run) ByHand(sentence string) oracle.Answer {
	return r.script.verdict(cmp.Or(sentence, text.Empty))
}

// StepsAbout lists the steps that answer a sentence, last first.
func (r *Run) StepsAbout(sentence string) []int {
	var steps []int
	for i, ok := r.script.latest[cmp.Or(sentence, text.Empty)]; ok && i >= 0; i = r.script.moves[i].previous {
		steps = append(steps, i)
	}
	return steps
}

// Conflicts lists the examples that an answer by hand contradicts.
// The example counts until the user settles it.
func (r *Run) Conflicts() []text.Example {
	var conflicts []text.Example
	for _, e := range r.Examples {
		if a := r.ByHand(text.Spell(e.Words)); a == oracle.No && !e.Ungrammatical || a == oracle.Yes && e.Ungrammatical {
			conflicts = append(conflicts, e)
		}
	}
	return conflicts
}

// Dormant lists the answered sentences that the learner is not told of: those that are examples
// now, and those with a word that no example has, which belong to another language.
// They are kept, and count again when the examples allow.
func (r *Run) Dormant() []string {
	var dormant []string
	for _, m := range r.script.moves {
		if m.Sentence == "" || m.previous >= 0 {
			continue
		}
		if _, known := r.Phrase(m.Sentence); !known || r.given[m.Sentence] != oracle.Unknown {
			dormant = append(dormant, m.Sentence)
		}
	}
	return dormant
}

// AgainstTarget lists the examples that the target grammar disagrees with.
func (r *Run) AgainstTarget() []text.Example {
	var against []text.Example
	for _, e := range r.Examples {
		if r.script.contradictsTarget(e.Words, r.given[text.Spell(e.Words)]) {
			against = append(against, e)
		}
	}
	return against
}
