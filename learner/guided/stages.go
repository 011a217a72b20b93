package guided

import (
	"slices"

	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/tuning"
)

// A stage proposes changes, or asks questions of its own.
type stage struct {
	name  string
	doing string // for the user
	flags flags
	run   func(*Learner)
}

type flags uint8

const (
	silent flags = 1 << iota // it needs no answers, so it also runs while the learner catches up
	bold                     // it looks for what no answer has hinted at, as a sketch has done already
)

// stages is filled by init, as its functions refer to it.
var stages []stage

// afterYes is the stage that a yes goes back to if the grammar rejects its sentence.
var afterYes int

func init() {
	const trying, simplifying = "trying expressions in new places", "simplifying the grammar"
	stages = []stage{
		{sketching, trying, 0, (*Learner).askCells},
		{"sort", "sorting the words", silent, (*Learner).sort},
		{"simplify", simplifying, silent, (*Learner).simplify},
		{"doubt early", doubting, 0, (*Learner).doubtEarly},
		{"short strings", "trying the shortest strings", bold, (*Learner).askShort},
		{"guess early", "looking for words that are alike", bold, (*Learner).guessEarly},
		{"take in", simplifying, silent, (*Learner).takeIn},
		{"rework", simplifying, silent, (*Learner).rework},
		{"doubt yes", doubting, 0, (*Learner).doubtYes},
		{"lost cells", trying, 0, (*Learner).askLost},
		{"explore", trying, silent | bold, (*Learner).explore},
		{"guess", trying, 0, (*Learner).guessLast},
		{"check", checking, 0, (*Learner).check},
		{"long sentences", checking, 0, (*Learner).checkLong},
		{"empty sentence", "trying the empty sentence", 0, (*Learner).askEmpty},
		{"doubt no", doubting, 0, (*Learner).doubtNo},
	}
	afterYes = slices.IndexFunc(stages, func(s stage) bool { return s.name == "doubt early" })
}

const (
	sketching = "sketch"
	excluding = "exclude" // what retreat tries first
	checking  = "checking the grammar"
	doubting  = "making sure of an earlier answer"
)

// Parts names what NewWithout can leave out: the moves, and the stages that are not just moves.
func Parts() (names []string) {
	for _, move := range change.Moves {
		names = append(names, move.Name)
	}
	return append(names, excluding, sketching, "short strings", "guess early", "guess", "check", "long sentences")
}

// runs reports whether a stage has its turn.
func (l *Learner) runs(s *stage) bool {
	return l.uses(s.name) && (s.flags&silent != 0 || !l.catching) && (s.flags&bold == 0 || !l.sketched())
}

// sort writes each class of words wherever one of its words stands.
func (l *Learner) sort() { l.agenda = l.propose(change.Sorting, l.veto()) }

// simplify tests the changes that make the grammar no larger.
func (l *Learner) simplify() { l.agenda = l.propose(change.Simplifying, l.veto()) }

// rework undoes choices that were made before the grammar had the right types.
func (l *Learner) rework() { l.agenda = l.propose(change.Reworking, l.veto()) }

// explore tests changes that may make the grammar larger.
func (l *Learner) explore() { l.agenda = l.propose(change.Exploring, l.veto()) }

// takeIn makes a rule of a sentence that the grammar lacks, for the moves to work on.
func (l *Learner) takeIn() {
	if sentence, _ := l.lacking(); sentence != nil {
		g := l.chart.Simplify(l.step.grammar.WithSentences(sentence))
		l.accept(g, probe.NewLayout(g))
	}
}

// lacking returns the sentence to take in next, or nil, and the length of the shortest rule that
// would explain it. A sentence with one new thing in it has one good explanation, and a sentence
// with several has dozens of bad ones, so the least new comes first.
func (l *Learner) lacking() (best draft.Form, novelty int) {
	if l.full() {
		return nil, 0
	}
	least := 0
	for _, sentence := range l.waiting() {
		if len(sentence) > draft.MaxLength {
			continue
		}
		l.chart.Parse(l.step.grammar, sentence, nil)
		n := l.chart.Novelty()
		if cost := 2*n + len(sentence); best == nil || cost < least {
			best, least, novelty = sentence, cost, n
		}
	}
	return best, novelty
}

// waiting lists the first examples and yeses that the grammar lacks.
func (l *Learner) waiting() []draft.Form {
	return slices.Concat(first(l.step.uncovered, tuning.Lookahead), first(l.unmet, tuning.Lookahead))
}
