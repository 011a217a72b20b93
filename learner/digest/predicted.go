package digest

import (
	"slices"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// maxSentences bounds the real sentences that are searched for contexts.
const maxSentences = 400

// predicted is a matrix of any contexts and expressions, not only those of the examples.
// It shows the answers, and elsewhere what the grammar predicts.
type predicted struct {
	rows        []method.Row
	columns     []method.Column
	expressions []words.Phrase
	indexes     map[string]int // of rows and of columns
	told        map[string]method.Cell
	accepted    []words.Phrase // shortest first
	fits        func(row, column int) bool
	waiting     *[2]int
	sentence    words.Phrase
}

// Predicted offers rows and columns for a method that learns a grammar first. Its types need not
// show in the examples, so they bring their own members and contexts. The questions are the
// waiting one, if any, and others in its context.
func Predicted(result *method.Result, examples []words.Phrase, answers []method.Answered, questions []method.Question) *Pool {
	m := newPredicted(examples, answers)
	p := &Pool{Matrix: m}
	var asked [][2]int
	for _, q := range questions {
		s, from, to := slices.Clone(q.Sentence), q.From, q.To
		if from == to && len(q.Like) == 0 {
			from, to = 0, len(s)
		}
		asked = append(asked, [2]int{m.row(words.Context{Left: s[:from], Right: s[to:]}), m.column(s[from:to])})
	}
	typer := describe.NewTyper(result.Grammar)
	for t, found := range result.Types {
		p.Groups = append(p.Groups, m.group(t, found, typer))
	}
	sentences := method.Type{Contexts: []words.Context{{}}}
	for _, s := range m.accepted {
		if len(sentences.Members) < when(len(result.Types) < 4, 2)+2 && slices.Contains(typer.Types(s), grammar.Start) {
			sentences.Members = append(sentences.Members, s)
		}
	}
	p.Groups = append(p.Groups, m.group(-1, sentences, typer))
	if len(asked) > 0 {
		m.waiting, p.Loose = &asked[0], slices.Clone(asked)
		if like := questions[0].Like; len(like) > 0 && len(typer.Types(like)) == 0 {
			p.Loose = append(p.Loose, [2]int{m.waiting[0], m.column(slices.Clone(like))})
		}
	}
	seen := map[words.Word]bool{}
	for _, s := range m.accepted {
		for i, w := range s {
			if !seen[w] && len(p.Loose) < maxLoose && len(typer.Types(s[i:i+1])) == 0 {
				p.Loose = append(p.Loose, [2]int{m.row(words.Context{Left: s[:i], Right: s[i+1:]}), m.column(s[i : i+1])})
			}
			seen[w] = true
		}
	}
	m.fits = describe.Predictor(result.Grammar, m.rows, m.expressions)
	p.rank(func(g Group) int {
		if g.Type < 0 {
			return behindAll
		}
		return when(result.Types[g.Type].More, 1)
	})
	for i, g := range p.Groups {
		p.Groups[i] = p.solid(g)
	}
	return p
}

// solid keeps, after a type's best context, those that its first members all fit.
// A member was also found where it stands as another type, or by chance.
func (p *Pool) solid(g Group) Group {
	members := g.Columns[:min(len(g.Columns), usualColumns)]
	rest := slices.DeleteFunc(g.Rows[1:], func(row int) bool {
		return slices.ContainsFunc(members, func(column int) bool { return !p.Cell(row, column).Fits() })
	})
	g.Rows = g.Rows[:1+len(rest)]
	return g
}

var told = map[oracle.Answer]method.Cell{oracle.Yes: method.AnsweredYes, oracle.No: method.AnsweredNo, oracle.Skipped: method.SkippedCell}

func newPredicted(examples []words.Phrase, answers []method.Answered) *predicted {
	m := &predicted{indexes: map[string]int{}, told: map[string]method.Cell{}}
	accepted := slices.Clone(examples[:min(len(examples), maxSentences)])
	for _, a := range answers {
		if m.told[a.Sentence.Key()] = told[a.Answer]; a.Answer == oracle.Yes && len(accepted) < maxSentences {
			accepted = append(accepted, a.Sentence)
		}
	}
	for _, s := range examples {
		m.told[s.Key()] = method.Example
	}
	order := make([]int, len(accepted))
	for i := range order {
		order[i] = i
	}
	sortBy(order, func(i int) int { return len(accepted[i]) })
	m.accepted = pick(accepted, order)
	return m
}

// group offers first the members that no narrower type has, and the contexts where they were really seen.
func (m *predicted) group(t int, found method.Type, typer *describe.Typer) Group {
	g := Group{Type: t}
	for _, member := range found.Members[:min(len(found.Members), maxLoose)] {
		g.Columns = append(g.Columns, m.column(member))
	}
	sortBy(g.Columns, func(column int) int {
		types := typer.Types(m.expressions[column])
		return when(len(types) > 0 && int(types[0]) != t+1, 1)
	})
	add := func(c words.Context) {
		if len(g.Rows) < maxRows {
			if row := m.row(c); !slices.Contains(g.Rows, row) {
				g.Rows = append(g.Rows, row)
			}
		}
	}
	for _, c := range found.Contexts[:min(len(found.Contexts), 3)] {
		add(c)
	}
	for _, s := range m.accepted {
		for _, e := range pick(m.expressions, g.Columns[:min(len(g.Columns), 2)]) {
			if len(e) > 0 {
				occurrences(s, e, add)
			}
		}
	}
	return g
}

func (m *predicted) row(c words.Context) int {
	key := "r" + c.Left.Key() + "\x00" + c.Right.Key()
	if _, known := m.indexes[key]; !known {
		m.indexes[key], m.rows = len(m.rows), append(m.rows, method.Row{Context: c, Original: c})
	}
	return m.indexes[key]
}

func (m *predicted) column(e words.Phrase) int {
	key := "c" + e.Key()
	if _, known := m.indexes[key]; !known {
		m.indexes[key], m.expressions = len(m.columns), append(m.expressions, e)
		m.columns = append(m.columns, method.Column{Expression: e, Original: e, Type: -1})
	}
	return m.indexes[key]
}

func (m *predicted) Rows() []method.Row       { return m.rows }
func (m *predicted) Columns() []method.Column { return m.columns }

func (m *predicted) Fitting(column int) []int32 { return fitting(m, len(m.rows), column) }

func (m *predicted) Cell(row, column int) method.Cell {
	m.sentence = m.rows[row].Context.Fill(m.sentence[:0], m.expressions[column])
	if cell, known := m.told[m.sentence.Key()]; known {
		return cell
	}
	if m.fits(row, column) {
		return method.InferredYes
	}
	return method.InferredNo
}

func (m *predicted) Waiting() (row, column int, ok bool) {
	if m.waiting == nil {
		return 0, 0, false
	}
	return m.waiting[0], m.waiting[1], true
}
