package guided

// The proposals of each stage.

import (
	"slices"

	"emile.example/emile-playground/learner/guided/change"
	"emile.example/emile-playground/learner/guided/draft"
)

// The odds at which two symbols are guessed to be alike: early on, and when nothing else is left.
const (
	mergerOdds = 10
	guessOdds  = 0.01
)

// simplifications lists the changes that the rules suggest: those for now, and those for later.
func (l *Learner) simplifications() (now, later []*proposal) {
	g, veto := l.step.grammar, l.veto()
	for _, p := range l.proposeAll(veto, change.Folds(veto, g), change.Bridges(veto, g), change.Equations(g), change.Repetitions(veto, g), change.Lists(g)) {
		if p.shrinks() {
			now = append(now, p)
		} else {
			later = append(later, p)
		}
	}
	return now, later
}

// mergers finds classes of words while examples remain, so that those have less that is new.
func (l *Learner) mergers() []*proposal {
	if len(l.step.uncovered) == 0 {
		return nil
	}
	return l.guesses(merger, mergerOdds)
}

func (l *Learner) guesses(r risk, minOdds float64) []*proposal {
	if l.spent(r) {
		return nil
	}
	return l.proposeRisky(r, change.Guesses(l.step.grammar, l.sightings(), minOdds, false))
}

func (l *Learner) sightings() (sightings []change.Sighting) {
	for _, example := range first(l.examples, maxEvidence) {
		sightings = change.Sight(sightings, example, l.step.layout.Parts(l.chart, example))
	}
	return sightings
}

// needing lists, by rule, the sentences that the present grammar accepts only thanks to it.
func (l *Learner) needing(sentences []draft.Form) [][]draft.Form {
	users := l.step.layout.Users(l.chart, sentences)
	for i := range users {
		users[i] = l.chart.Rejected(l.step.grammar.Without(i), users[i])
	}
	return users
}

func (l *Learner) replacements() []*proposal {
	g, veto := l.step.grammar, l.veto()
	var changes []change.Change
	for i, needing := range l.needing(l.accepted()) {
		if len(needing) > 0 && len(g.Rules[i].Right) > 1 {
			changes = append(changes, change.Replacements(veto, g, i, needing)...)
		}
	}
	return slices.DeleteFunc(l.proposeAll(veto, changes), func(p *proposal) bool { return p.gain < 0 })
}

// explorations tries expressions where they have not been seen, likeliest first.
func (l *Learner) explorations() []*proposal {
	g, veto := l.step.grammar, l.veto()
	support := make([]int, len(g.Rules))
	for i, users := range l.step.layout.Users(l.chart, l.examples) {
		support[i] = len(users)
	}
	likely := slices.Concat(l.later, l.proposeAll(veto, change.Widenings(g, support), change.Overlaps(g), change.Unfoldings(veto, g)))
	slices.SortStableFunc(likely, byRank)

	usage := change.NewUsage(g, l.evidence())
	omissions := change.Omissions(g, support, func(rule int, right draft.Form) (int, bool) {
		twos, threes := usage.Unseen(l.step.layout.Sentence(rule, right))
		return threes, twos == 0
	})
	minOdds := guessOdds
	if l.rounds > 0 {
		minOdds = 0
	}
	return slices.Concat(likely, l.proposeRisky(attachment, change.Attachments(g)), l.proposeRisky(omission, omissions), l.guesses(guess, minOdds), l.scouting(usage))
}

// scouting goes on where a handful of examples suggests too little. It takes turns between
// guessing at words and cutting up the rules that are still unexplained. Once none is, it tries
// the guesses one place at a time.
func (l *Learner) scouting(usage *change.Usage) []*proposal {
	g := l.step.grammar
	if l.spent(scout) {
		return nil
	}
	guesses := change.Guesses(g, l.sightings(), 0, !l.spelled())
	splices := change.Splices(g, func(rule int, right draft.Form) int {
		twos, threes := usage.Unseen(l.step.layout.Sentence(rule, right))
		return 2*twos + threes
	})
	var changes []change.Change
	for i := range max(len(guesses), len(splices)) {
		changes = append(changes, first(splices[min(i, len(splices)):], 1)...)
		changes = append(changes, first(guesses[min(i, len(guesses)):], 1)...)
	}
	return l.proposeRisky(scout, changes)
}

func (l *Learner) spelled() bool { return slices.ContainsFunc(l.step.grammar.Rules, change.Spelled) }
