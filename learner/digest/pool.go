package digest

import (
	"slices"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/words"
)

// How much of each type is considered.
const (
	maxRows   = 8
	maxLoose  = 100
	maxRivals = 60 // the types that a context is tried with
)

// behindAll is a cost that nothing outweighs.
const behindAll = 1000

// Of offers the rows and columns of a learner's own matrix.
func Of(m method.Matrix, types []method.Type) *Pool {
	p, rows := &Pool{Matrix: m}, m.Rows()
	groups := make([]Group, len(types))
	for i, c := range m.Columns() {
		switch {
		case c.Dropped:
		case c.Type >= 0:
			groups[c.Type].Columns = append(groups[c.Type].Columns, i)
		case len(c.Expression) == 1 && len(p.Loose) < maxLoose:
			if fits := m.Fitting(i); len(fits) > 0 {
				p.Loose = append(p.Loose, [2]int{int(fits[0]), i})
			}
		}
	}
	for t, g := range groups {
		if len(g.Columns) == 0 {
			continue
		}
		g.Type = t
		for _, row := range m.Fitting(g.Columns[0]) {
			g.Rows = append(g.Rows, int(row))
		}
		sortBy(g.Rows, func(row int) int { return length(rows[row].Context) + when(rows[row].Dropped, behindAll) })
		g.Rows = g.Rows[:min(len(g.Rows), maxRows)]
		p.Groups = append(p.Groups, g)
	}
	p.rank(func(g Group) int { return when(len(types) > manyTypes && types[g.Type].Provisional, behindAll) })
	return p
}

// rank puts word classes before phrases, and the most telling contexts first.
func (p *Pool) rank(delay func(Group) int) {
	p.Groups = slices.DeleteFunc(p.Groups, func(g Group) bool { return len(g.Rows) == 0 || len(g.Columns) == 0 })
	rows, columns, order := p.Rows(), p.Columns(), make([]int, len(p.Groups))
	for i := range order {
		order[i] = i
	}
	sortBy(order, func(i int) int {
		g := p.Groups[i]
		phrasal := slices.ContainsFunc(g.Columns, func(column int) bool { return len(columns[column].Expression) > 1 })
		return 2*len(columns[g.Columns[0]].Expression) + max(when(phrasal, 1), delay(g))
	})
	p.Groups = pick(p.Groups, order)

	rivals, cost := p.Groups[:min(len(p.Groups), maxRivals)], map[int]int{}
	for _, g := range rivals {
		for _, row := range g.Rows {
			cost[row] = 0
		}
	}
	for _, rival := range rivals {
		for row := range cost {
			cost[row] += when(p.Cell(row, rival.Columns[0]).Fits(), rivalCost)
		}
	}
	for _, g := range rivals {
		sortBy(g.Rows, func(row int) int {
			sum := cost[row] + length(rows[row].Context)
			for i, column := range g.Columns[:min(len(g.Columns), usualColumns)] {
				cell := p.Cell(row, column)
				sum += when(!cell.Fits(), misfitCost) + when(i < 2 && cell == method.InferredYes, guessCost)
			}
			return sum
		})
	}
}

// What speaks against a context, in words of its length.
const (
	misfitCost = 20 // a member of the type does not fit it
	rivalCost  = 4  // another type fits it
	guessCost  = 3  // nobody has said that a member fits it
)

// sortBy is stable, and asks for each key once.
func sortBy(items []int, key func(int) int) {
	const size = 1 << 20
	keyed := make([]int64, len(items))
	for i, item := range items {
		keyed[i] = int64(key(item))*size + int64(i)
	}
	slices.Sort(keyed)
	before := slices.Clone(items)
	for i, k := range keyed {
		items[i] = before[k%size]
	}
}

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}

// occurrences calls visit with each context of an expression in a sentence.
func occurrences(sentence, expression words.Phrase, visit func(words.Context)) {
	for from := 0; from+len(expression) <= len(sentence); from++ {
		if to := from + len(expression); slices.Equal(sentence[from:to], expression) {
			visit(words.Context{Left: sentence[:from], Right: sentence[to:]})
		}
	}
}
