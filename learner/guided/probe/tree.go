package probe

import (
	"slices"

	"emile.example/emile-playground/learner/guided/draft"
)

// A node is one use of a rule in a tree. A node's children are consecutive.
type node struct {
	link     int
	parent   int // -1 at the top
	eldest   int // the first of its siblings, which may be itself
	from, to int
	unsure   bool // another parse of the sentence does without it
}

// parse appends a tree of the sentence in the chart, breadth first. Where a sentence has several,
// it marks the nodes that the first and the last of them do not share.
func (l *Layout) parse(chart *draft.Chart, tree []node, length int) []node {
	tree, ambiguous := l.descend(chart, tree, length, false)
	if ambiguous {
		other, _ := l.descend(chart, make([]node, 0, len(tree)), length, true)
		for at, n := range tree {
			tree[at].unsure = !slices.ContainsFunc(other, func(m node) bool { return m.link == n.link && m.from == n.from && m.to == n.to })
		}
	}
	return tree
}

func (l *Layout) descend(chart *draft.Chart, tree []node, length int, last bool) (_ []node, ambiguous bool) {
	var room [16]int
	// Until a node is reached, its link holds its slot.
	tree = append(tree, node{link: l.slotsOf[l.root()][0], parent: -1, to: length})
	for at := 0; at < len(tree); at++ {
		n := &tree[at]
		link, cuts, ways := l.fill(chart, room[:0], *n, last)
		n.link, ambiguous = link, ambiguous || ways > 1
		eldest := len(tree)
		for _, child := range l.slotsOf[l.links[link].rule] {
			k := l.slots[child].at
			tree = append(tree, node{link: child, parent: at, eldest: eldest, from: cuts[k], to: cuts[k+1]})
		}
	}
	chart.Work += int64(drawWork * len(tree))
	return tree, ambiguous
}

// fill finds the first or last rule that derives a node's words, and the bounds of its symbols.
// Operators that only differ in how they associate count as one way: to the right.
func (l *Layout) fill(chart *draft.Chart, cuts []int, n node, last bool) (link int, _ []int, ways int) {
	var room [16]int
	s, chosen := l.slots[n.link], -1
	for k, rule := range l.choices[s.filler] {
		r := l.rules[rule]
		if l.inside[rule] > n.to-n.from || chart.Ends(r.Right[0], n.from) == 0 {
			continue
		}
		found, more := chart.Split(room[:0], r.Right, n.from, n.to, last && !l.isOperator(rule))
		if more == 0 {
			continue
		}
		better := chosen < 0 || last
		if chosen >= 0 && l.isOperator(rule) && l.isOperator(chosen) && r.Left == l.rules[chosen].Left {
			better, more = r.Right[0] != r.Left || l.rules[chosen].Right[0] == r.Left && found[0] < cuts[1], 0
		} else if l.isOperator(rule) {
			more = 1
		}
		if ways += more; better {
			chosen, link, cuts = rule, s.firstLink+k, append(append(cuts[:0], n.from), found...)
		}
	}
	return link, cuts, ways
}

// isOperator reports whether a rule begins or ends with its own type.
func (l *Layout) isOperator(rule int) bool {
	r := l.rules[rule]
	return r.Right[0] == r.Left || r.Right[len(r.Right)-1] == r.Left
}

// rotates reports whether a link associates operators to the left, so that parse never shows it.
func (l *Layout) rotates(k int) bool {
	s, r := l.slots[l.links[k].slot], l.rules[l.links[k].rule]
	return s.at == 0 && s.rule != l.root() && s.filler == l.rules[s.rule].Left && r.Left == s.filler && r.Right[len(r.Right)-1] == r.Left
}

// Users lists, by rule, the sentences that have a tree with that rule.
func (l *Layout) Users(chart *draft.Chart, sentences []draft.Form) [][]draft.Form {
	users := make([][]draft.Form, len(l.g.Rules))
	var tree []node
	for _, sentence := range sentences {
		if !chart.Parses(l.g, sentence) {
			continue
		}
		tree, _ = l.descend(chart, tree[:0], len(sentence), false)
		for at, n := range tree {
			rule := l.links[n.link].rule
			if !slices.ContainsFunc(tree[:at], func(m node) bool { return l.links[m.link].rule == rule }) {
				users[rule] = append(users[rule], sentence)
			}
		}
	}
	return users
}

// A Part is what some adjacent symbols of a rule cover in a sentence.
type Part struct {
	Site     draft.Site
	Symbols  draft.Form
	From, To int
}

// Parts lists the parts of a sentence's tree, if it has one.
func (l *Layout) Parts(chart *draft.Chart, sentence draft.Form) (parts []Part) {
	if !chart.Parses(l.g, sentence) {
		return nil
	}
	tree, _ := l.descend(chart, nil, len(sentence), false)
	child := 1
	for _, n := range tree {
		rule := l.links[n.link].rule
		right, cuts := l.rules[rule].Right, []int{n.from}
		if len(right) == 1 {
			continue
		}
		for k, s := range right {
			to := cuts[k] + 1
			if !s.IsWord() {
				to, child = tree[child].to, child+1
			}
			for i, from := range cuts {
				parts = append(parts, Part{draft.Site{Rule: rule, From: i, To: k + 1}, right[i : k+1], from, to})
			}
			cuts = append(cuts, to)
		}
	}
	return parts
}
