package view

// Words one moment of a run: the claims that it decided, and the rules that it changed.

import (
	"fmt"
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/words"
)

// Bounds on one event.
const (
	listedRules  = 8 // of those that it added, and of those that it removed
	listedClaims = 16
)

// A Claim says that an expression can stand where another does. As a rule, the other is its type, if it has one.
type Claim struct {
	Expression string          `json:"expression"`
	Like       string          `json:"like"`
	Type       *GrammarSymbol  `json:"type,omitempty"`
	Right      []GrammarSymbol `json:"right"`
	Verdict    string          `json:"verdict" oneof:"open kept refuted"`
	Witness    []string        `json:"witness,omitempty"` // the sentence that decided it
}

// An Event is what some answers did, usually one.
type Event struct {
	From         int      `json:"from"`
	To           int      `json:"to"`
	Words        []string `json:"words"` // of the last answer
	Answer       string   `json:"answer"`
	Claims       []Claim  `json:"claims"`
	Added        []Rule   `json:"added"`
	Removed      []Rule   `json:"removed"`
	AddedCount   int      `json:"addedCount"`
	RemovedCount int      `json:"removedCount"`
	AddedIDs     []int    `json:"addedIds"` // of all the added rules
}

// A speaker words things in the grammar of some moment, with the names that it had then.
type speaker struct {
	*session.Learned
	ids   []int
	typer *describe.Typer
}

func (p *Page) speaker(result *method.Result) *speaker {
	speakers := remember(p, "speakers", fmt.Sprint(p.session.Names), func() map[*method.Result]*speaker { return map[*method.Result]*speaker{} })
	if speakers[result] == nil {
		const kept = 8 // reading the log goes from neighbour to neighbour
		if len(speakers) == kept {
			clear(speakers)
		}
		s := &speaker{Learned: session.Named(result, p.session), ids: p.typeIDs()}
		if result != p.learned().Result {
			s.ids = p.ids.recall(s.Learned)
		}
		speakers[result] = s
	}
	return speakers[result]
}

func (s *speaker) symbol(symbol grammar.Symbol) GrammarSymbol {
	if symbol.IsWord() {
		return GrammarSymbol{s.Grammar.Name(symbol), -1}
	}
	return GrammarSymbol{s.Grammar.Name(symbol), s.ids[symbol]}
}

func (p *Page) ruleIn(s *speaker, r grammar.Rule) Rule {
	return Rule{ID: p.ruleIDOver(s.ids, r), Left: s.symbol(r.Left), Right: each(r.Right, s.symbol)}
}

func (p *Page) claim(trial method.Trial, s *speaker) Claim {
	c := Claim{
		Expression: p.spell(trial.Expression), Like: s.Grammar.Words.Text(trial.Like), Verdict: string(trial.Verdict), Witness: s.Grammar.Words.Names(trial.Witness),
		Right: each(trial.Expression, func(w words.Word) GrammarSymbol { return s.symbol(grammar.Terminal(w)) }),
	}
	if s.typer == nil {
		s.typer = describe.NewTyper(s.Grammar)
	}
	// A claim that was kept is a rule of the narrowest type that has both. Any other is a rule that the
	// grammar lacks. Where there is no such rule, the claim is about one place only.
	types, own := s.typer.Types(trial.Like), s.typer.Types(trial.Expression)
	if trial.Verdict == method.Kept {
		types = slices.DeleteFunc(types, func(t grammar.Symbol) bool { return !slices.Contains(own, t) })
	}
	if len(types) == 0 || len(trial.Like) == 0 || trial.Verdict != method.Kept && slices.Contains(own, types[0]) {
		return c
	}
	c.Type = new(s.symbol(types[0]))
	if at := indexIn(trial.Expression, trial.Like); at >= 0 {
		c.Right = slices.Replace(c.Right, at, at+len(trial.Like), *c.Type)
	}
	return c
}

func (p *Page) events() map[*session.Moment]*Event {
	return remember(p, "events", fmt.Sprint(p.session.Names), func() map[*session.Moment]*Event { return map[*session.Moment]*Event{} })
}

func (p *Page) event(m *session.Moment) *Event {
	events := p.events()
	if events[m] != nil {
		return events[m]
	}
	after := p.speaker(m.After)
	e := &Event{
		From: m.From, To: m.To, Words: p.run.Sample.Words.Names(m.Sentence), Answer: m.Answer.String(), Added: []Rule{}, Removed: []Rule{}, AddedIDs: []int{},
		Claims: each(first(m.Decided, listedClaims), func(t method.Trial) Claim { return p.claim(t, after) }),
	}
	if events[m] = e; m.Before == m.After {
		return e
	}
	before := p.speaker(m.Before)
	added, removed := changedRules(before.Learned, after.Learned)
	e.AddedCount, e.RemovedCount = len(added), len(removed)
	e.Added = each(shortest(added), func(r grammar.Rule) Rule { return p.ruleIn(after, r) })
	e.Removed = each(shortest(removed), func(r grammar.Rule) Rule { return p.ruleIn(before, r) })
	e.AddedIDs = each(added, func(r grammar.Rule) int { return p.ruleIDOver(after.ids, r) })
	return e
}

// shortest picks the rules to list. The short ones say what was found, and the long ones follow from them.
func shortest(rules []grammar.Rule) (picked []grammar.Rule) {
	for length := 0; len(picked) < min(len(rules), listedRules); length++ {
		for _, r := range rules {
			if len(r.Right) == length {
				picked = append(picked, r)
			}
		}
	}
	return first(picked, listedRules)
}

// changedRules compares two grammars, whose types are matched by their keys.
func changedRules(before, after *session.Learned) (added, removed []grammar.Rule) {
	matched := after.Match(before.Keys[1:])
	key := func(r grammar.Rule, earlier bool) string {
		return words.Phrase(each(append([]grammar.Symbol{r.Left}, r.Right...), func(s grammar.Symbol) words.Word {
			switch {
			case earlier || s <= grammar.Start:
				return words.Word(s)
			case matched[s] < 0:
				return words.Word(len(before.Keys)) // no earlier type has this number
			}
			return words.Word(matched[s] + 1)
		})).Key()
	}
	gone := map[string]bool{}
	for _, r := range before.Grammar.Rules {
		gone[key(r, true)] = true
	}
	for _, r := range after.Grammar.Rules {
		if k := key(r, false); gone[k] {
			delete(gone, k)
		} else {
			added = append(added, r)
		}
	}
	for _, r := range before.Grammar.Rules {
		if gone[key(r, true)] {
			removed = append(removed, r)
		}
	}
	// A type may be known by another member now. Its rules have not changed if they read the same.
	sides := map[string]int{}
	for _, r := range removed {
		sides[before.Grammar.RuleText(r)] = 1
	}
	for _, r := range added {
		sides[after.Grammar.RuleText(r)]++
	}
	return slices.DeleteFunc(added, func(r grammar.Rule) bool { return sides[after.Grammar.RuleText(r)] == 2 }),
		slices.DeleteFunc(removed, func(r grammar.Rule) bool { return sides[before.Grammar.RuleText(r)] == 2 })
}
