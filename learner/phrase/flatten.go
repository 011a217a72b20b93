package phrase

import "slices"

// A head stays when writing it out would make too much.
const (
	maxForms = 160 // of one head
	maxItems = 24  // of one form
)

// flatten writes out every head where it is used, innermost first, as in solving equations by
// elimination. What stays are the start, the stars, the chains, and recursion that is no mere loop.
func (n *network) flatten() {
	n.trim()
	for _, h := range n.innermostFirst() {
		n.heads[h].forms = n.gather(slices.DeleteFunc(n.heads[h].forms, func(f form) bool { return slices.Equal(f, form{h}) }))
		if h != start && n.isLexical(h) {
			n.inline(h)
		}
	}
	n.formal = n.isFormal()
	for _, f := range n.heads[start].forms {
		if len(f) == 1 && !f[0].isSlot() && n.isClause(f[0]) {
			n.sentential[f[0]] = true
		}
	}
	// What stands beside a loop may be a head, which is easier to see before it is written out.
	for _, h := range n.innermostFirst() {
		n.absorbAll(h)
	}
	for _, h := range n.innermostFirst() {
		n.solve(h)
		if h != start && !n.leadsToItself(h) && !n.isPlainlyPhrase(h) {
			n.inline(h)
		}
	}
	for _, h := range n.reachable() {
		if n.heads[h].star {
			n.unnest(h)
		}
	}
	n.trim()
	n.mergeTwins()
	for _, h := range n.reachable() {
		if !n.heads[h].chain {
			n.heads[h].forms = n.disjoin(n.heads[h].forms)
		}
	}
	n.trim()
	n.mergeTwins()
	if !n.formal {
		n.ungather()
	}
}

func (n *network) isLexical(h item) bool {
	forms := n.heads[h].forms
	return len(forms) == 1 && len(forms[0]) == 1 && forms[0][0].isSlot()
}

// successors lists, for each head, the heads in its forms.
func (n *network) successors() [][]int32 {
	successors := make([][]int32, len(n.heads))
	for h := range n.heads {
		for _, f := range n.heads[h].forms {
			for _, x := range f {
				if !x.isSlot() {
					successors[h] = append(successors[h], int32(x))
				}
			}
		}
	}
	return successors
}

// innermostFirst lists the heads after those that they use, as far as cycles allow.
func (n *network) innermostFirst() (order []item) {
	successors, seen := n.successors(), make([]bool, len(n.heads))
	seen[start] = true
	for path := []item{start}; len(path) > 0; {
		h := path[len(path)-1]
		if len(successors[h]) == 0 {
			order, path = append(order, h), path[:len(path)-1]
			continue
		}
		next := successors[h][0]
		if successors[h] = successors[h][1:]; !seen[next] {
			seen[next], path = true, append(path, item(next))
		}
	}
	return order
}

// leadsToItself reports whether a head stands in its own forms, or in those of their stars.
func (n *network) leadsToItself(h item) bool {
	for queue := []item{h}; len(queue) > 0; queue = queue[1:] {
		for _, f := range n.heads[queue[0]].forms {
			for _, x := range f {
				if x == h {
					return true
				}
				if n.isStar(x) && !slices.Contains(queue, x) {
					queue = append(queue, x)
				}
			}
		}
	}
	return false
}

// inline replaces a head by its forms, unless some other head would grow too large.
func (n *network) inline(h item) {
	own, written := n.heads[h].forms, map[item][]form{}
	for _, s := range n.uses(h) {
		if written[s.head] != nil {
			continue
		}
		var forms []form
		for _, f := range n.heads[s.head].forms {
			if forms = append(forms, substitute(f, h, own)...); len(own) > 1 && len(forms) > maxForms {
				return
			}
			if slices.Contains(f, h) && slices.ContainsFunc(own, func(o form) bool { return len(o) > 1 && len(o)+len(f) > maxItems }) {
				return
			}
		}
		written[s.head] = forms
	}
	added := -countItems(own)
	for host, forms := range written {
		added += countItems(forms) - countItems(n.heads[host].forms)
	}
	if added > max(n.room, 0) {
		return
	}
	n.room -= added
	for host, forms := range written {
		n.heads[host].forms = forms
	}
	n.heads[h] = head{}
}

func countItems(forms []form) (count int) {
	for _, f := range forms {
		count += len(f)
	}
	return count
}

// substitute writes out a form with each choice for each h in it. It stops once over maxForms.
func substitute(f form, h item, choices []form) []form {
	forms := []form{f}
	for at := len(f) - 1; at >= 0 && len(forms) <= maxForms; at-- {
		if f[at] != h {
			continue
		}
		var longer []form
		for _, g := range forms {
			for _, choice := range choices {
				longer = append(longer, slices.Concat(g[:at], choice, g[at+1:]))
			}
		}
		forms = longer
	}
	return forms
}
