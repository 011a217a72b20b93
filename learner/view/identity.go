package view

// The page knows types and rules by ids, which stay with them while their numbers in the grammar
// change. So a type keeps its colour, and a selection follows its thing or finds that it has gone.
// A type is followed by its key (see session/keys.go), and a rule by its symbols. The start symbol's
// id is 0. Ids last until another session is opened, and are never stored.

import (
	"slices"
	"strconv"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/session"
)

const (
	// hues is how many colours the page has: it gives a type the one at (id-1) % hues.
	hues = 7
	// maxAbsent bounds the types that are remembered after they have gone, for an undo to bring back.
	maxAbsent = 500
)

type identities struct {
	keys  []string  // of the types met so far, the present ones first
	types []int     // their ids
	next  [hues]int // by hue: how many ids have been given
	rules map[string]int
}

// typeIDs gives the id of each nonterminal of the grammar on show.
func (p *Page) typeIDs() []int {
	learned := p.learned()
	return remember(p, "type ids", learned.Result, func() []int { return p.ids.follow(learned) })
}

func (x *identities) follow(learned *session.Learned) []int {
	matched := learned.Match(x.keys)
	ids, present := make([]int, len(matched)), make([]bool, len(x.keys))
	var wearing [hues]int
	for t, i := range matched {
		if i >= 0 {
			ids[t], present[i] = x.types[i], true
			wearing[(ids[t]-1)%hues]++
		}
	}
	for t := 1; t < len(ids); t++ {
		if ids[t] == 0 {
			hue := slices.Index(wearing[:], slices.Min(wearing[:]))
			ids[t] = 1 + hue + hues*x.next[hue]
			wearing[hue]++
			x.next[hue]++
		}
	}
	keys, types := slices.Clone(learned.Keys[1:]), slices.Clone(ids[1:])
	for i := 0; i < len(x.keys) && len(keys) < len(ids)+maxAbsent; i++ {
		if !present[i] {
			keys, types = append(keys, x.keys[i]), append(types, x.types[i])
		}
	}
	x.keys, x.types = keys, types
	return ids
}

// recall gives ids to the types of a grammar that is not on show. Those not met before count as gone.
func (x *identities) recall(learned *session.Learned) []int {
	matched := learned.Match(x.keys)
	ids := make([]int, len(matched))
	for t := 1; t < len(ids); t++ {
		if i := matched[t]; i >= 0 {
			ids[t] = x.types[i]
			continue
		}
		hue := len(x.keys) % hues
		ids[t] = 1 + hue + hues*x.next[hue]
		x.next[hue]++
		x.keys, x.types = append(x.keys, learned.Keys[t]), append(x.types, ids[t])
	}
	return ids
}

// typeWithID finds a type in the grammar on show, unless it has gone.
func (p *Page) typeWithID(id int) (t grammar.Symbol, present bool) {
	at := slices.Index(p.typeIDs(), id)
	return grammar.Symbol(at), at >= 0
}

// ruleKey spells a rule with its types' ids.
func (p *Page) ruleKey(ids []int, r grammar.Rule) string {
	key := strconv.AppendInt(nil, int64(ids[r.Left]), 10)
	for _, s := range r.Right {
		if s.IsWord() {
			key = append(append(key, " '"...), p.run.Sample.Words.Name(s.Word())...)
		} else {
			key = strconv.AppendInt(append(key, ' '), int64(ids[s]), 10)
		}
	}
	return string(key)
}

// ruleID numbers rules as they are first shown.
func (p *Page) ruleID(r grammar.Rule) int { return p.ruleIDOver(p.typeIDs(), r) }

// ruleIDOver is ruleID for any grammar, given its types' ids.
func (p *Page) ruleIDOver(ids []int, r grammar.Rule) int {
	key := p.ruleKey(ids, r)
	id, known := p.ids.rules[key]
	if !known {
		if p.ids.rules == nil {
			p.ids.rules = map[string]int{}
		}
		id = len(p.ids.rules)
		p.ids.rules[key] = id
	}
	return id
}

// ruleWithID finds a rule in the grammar on show, unless it has gone.
func (p *Page) ruleWithID(id int) (rule grammar.Rule, present bool) {
	for _, r := range p.learned().Grammar.Rules {
		if known, shown := p.ids.rules[p.ruleKey(p.typeIDs(), r)]; shown && known == id {
			return r, true
		}
	}
	return rule, false
}
