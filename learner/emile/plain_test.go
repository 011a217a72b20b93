package emile

// The algorithms as the thesis gives them, with strings for keys: the reference for the fast ones.

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Contexts are held by pointer, since a rewritten one may read as another did before.
type plainContext struct{ left, right string }

type plainType struct {
	members  []string
	contexts map[*plainContext]bool
}

type plainRun struct {
	accepts  func(sentence []string) bool
	contexts []*plainContext
	validIn  map[string]map[*plainContext]bool // by expression
	answers  map[string]bool
	asked    []string
	types    []*plainType
}

func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

// plainExplosion is figure 11.
func plainExplosion(examples []string, accepts func([]string) bool) *plainRun {
	r := &plainRun{accepts: accepts, validIn: map[string]map[*plainContext]bool{}, answers: map[string]bool{}}
	seen := map[plainContext]*plainContext{}
	for _, example := range examples {
		r.answers[example] = true
		s := strings.Fields(example)
		for from := range s {
			for to := from + 1; to <= len(s); to++ {
				c, e := plainContext{join(s[:from]...), join(s[to:]...)}, join(s[from:to]...)
				if seen[c] == nil {
					seen[c], r.contexts = &c, append(r.contexts, &c)
				}
				if r.validIn[e] == nil {
					r.validIn[e] = map[*plainContext]bool{}
				}
				r.validIn[e][seen[c]] = true
			}
		}
	}
	return r
}

// plainOrder is shortlex for words in lower case.
func plainOrder(a, b string) int {
	return cmp.Or(strings.Count(a, " ")-strings.Count(b, " "), strings.Compare(a, b))
}

// check is the inner loop of figures 12 and 44.
func (r *plainRun) check(e string, contexts []*plainContext) {
	for _, c := range contexts {
		s := join(c.left, e, c.right)
		answer, known := r.answers[s]
		if !known {
			answer = r.accepts(strings.Fields(s))
			r.answers[s], r.asked = answer, append(r.asked, s)
		}
		if answer {
			r.validIn[e][c] = true
		}
	}
}

// classify is the inner loop of figure 14. It returns the representative.
func (r *plainRun) classify(e string, same func(a, b map[*plainContext]bool) bool) string {
	for _, t := range r.types {
		if same(t.contexts, r.validIn[e]) {
			t.members = append(t.members, e)
			return t.members[0]
		}
	}
	r.types = append(r.types, &plainType{[]string{e}, r.validIn[e]})
	return e
}

func plainBasic(examples []string, accepts func([]string) bool) *plainRun {
	r := plainExplosion(examples, accepts)
	for _, e := range slices.SortedFunc(maps.Keys(r.validIn), plainOrder) {
		r.check(e, r.contexts)
		r.classify(e, maps.Equal)
	}
	return r
}

// plainPruned is figures 44 to 46.
func plainPruned(examples []string, accepts func([]string) bool) *plainRun {
	r := plainExplosion(examples, accepts)
	pending, active := slices.Collect(maps.Keys(r.validIn)), r.contexts
	becomes := map[*plainContext]*plainContext{}
	mapped := func(set map[*plainContext]bool) map[*plainContext]bool {
		now := map[*plainContext]bool{}
		for c := range set {
			for becomes[c] != nil {
				c = becomes[c]
			}
			now[c] = true
		}
		return now
	}
	for len(pending) > 0 {
		slices.SortFunc(pending, plainOrder)
		e := pending[0]
		pending = pending[1:]
		r.check(e, active)
		representative := r.classify(e, func(a, b map[*plainContext]bool) bool { return maps.Equal(mapped(a), mapped(b)) })
		if representative == e {
			continue
		}
		replace := func(s string) string {
			spread := func(s string) string { return " " + strings.ReplaceAll(s, " ", "  ") + " " }
			return join(strings.Fields(strings.ReplaceAll(spread(s), spread(e), spread(representative)))...)
		}
		pending = r.replaceInExpressions(pending, replace)
		active = replaceInContexts(active, becomes, replace)
	}
	return r
}

func (r *plainRun) replaceInExpressions(pending []string, replace func(string) string) (next []string) {
	var rewritten []string
	for _, e := range pending {
		if replace(e) == e {
			next = append(next, e)
		} else {
			delete(r.validIn, e)
			rewritten = append(rewritten, replace(e))
		}
	}
	for _, e := range rewritten {
		if r.validIn[e] == nil {
			r.validIn[e], next = map[*plainContext]bool{}, append(next, e)
		}
	}
	return next
}

func replaceInContexts(active []*plainContext, becomes map[*plainContext]*plainContext, replace func(string) string) (next []*plainContext) {
	made := map[plainContext]*plainContext{}
	for _, old := range active {
		c := plainContext{replace(old.left), replace(old.right)}
		if made[c] == nil {
			made[c], next = &c, append(next, &c)
		}
		becomes[old] = made[c]
	}
	return next
}

// rules is figures 15 and 16, in the form of RuleText, sorted.
func (r *plainRun) rules() []string {
	typeOf, rules := map[string]string{}, map[string]bool{}
	for i, t := range r.types {
		for _, e := range t.members {
			typeOf[e] = typeName(i)
		}
	}
	types := func(phrase string) string {
		names := strings.Fields(phrase)
		for i, word := range names {
			names[i] = typeOf[word]
		}
		return join(names...)
	}
	for i, t := range r.types {
		for c := range t.contexts {
			rules[join("S ->", types(c.left), typeName(i), types(c.right))] = true
		}
		for _, e := range t.members {
			if strings.Contains(e, " ") {
				rules[typeName(i)+" -> "+types(e)] = true
			} else {
				rules[typeName(i)+" -> '"+e+"'"] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(rules))
}
