package emile

// The pruned method (Dörnenburg 1997, section 5.1) finds an expression's type as soon as its
// column is full. If the type is an old one, that gives an equation, which shrinks the rest of the
// matrix (see rewrite.go). The graph method is the same, with answers inferred (see infer.go).
//
// A cell costs one hash lookup, and only the columns that are visited have cells.

import (
	"slices"

	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

type pruned struct {
	grid
	explosion *explosion
	infers    trust
	answers   *answerTable
	spent     int  // questions that the oracle has answered, asked or not
	restarted bool // so some answers may be to questions that this run never comes to
	run
}

// A run is all that is derived from the real answers, and is thrown away when one is overturned.
type run struct {
	graph     *automaton.Graph
	byRow     []rowState
	byColumn  []columnState
	active    []int32 // the rows that have not left
	position  int     // of the current row in active
	pending   []int   // the columns after the current one, in shortlex order
	types     clustering
	equations []method.Equation
	accepted  []recordID // the sentences whose answer is yes
	outlook   outlook
	tally     tally
}

type rowState struct {
	reading int32
	heir    int32        // the active row that it has become
	filler  words.Phrase // an expression that really fits it as it reads now, if one is known
}

type columnState struct {
	reading int32
	cutFrom []int32    // its rows in the sample; none once it is rewritten
	cells   []recordID // by row, from when it becomes the current column; 0 where not visited
	fitting []int32    // among the visited rows
}

func newPruned(x *explosion, infers trust) *pruned {
	p := &pruned{explosion: x, infers: infers, answers: newAnswerTable()}
	for _, sentence := range x.examples {
		id := p.answers.enter(sentence, spelling{})
		p.answers.records[id].answer, p.answers.records[id].source = oracle.Yes, example
	}
	p.start()
	return p
}

// start runs from the whole matrix as far as the real answers reach.
func (p *pruned) start() {
	x := p.explosion
	p.lay(x)
	p.run = run{byRow: make([]rowState, len(x.contexts)), byColumn: make([]columnState, len(x.expressions))}
	for row, c := range x.contexts {
		p.byRow[row] = rowState{p.answers.addContext(c, row), int32(row), x.fillers[row]}
		p.active = append(p.active, int32(row))
	}
	for column, e := range x.expressions {
		p.byColumn[column] = columnState{reading: p.answers.addExpression(e.phrase, column), cutFrom: e.rows}
		p.pending = append(p.pending, column)
	}
	if p.infers != inferNothing {
		p.graph = automaton.New()
	}
	var sentence words.Phrase
	for id := range p.answers.records {
		if r := &p.answers.records[id]; r.isReal() {
			sentence = p.answers.spell(sentence, r.spelling)
			p.note(recordID(id), sentence, r.answer, r.source)
		} else if r.source == inferred {
			r.answer, r.source = oracle.Unknown, nobody
		}
	}
	p.openColumn()
	p.advance()
}

// note gives a sentence its answer.
func (p *pruned) note(id recordID, sentence words.Phrase, answer oracle.Answer, from source) {
	r := &p.answers.records[id]
	r.answer, r.source = answer, from
	if p.graph != nil {
		r.state = p.graph.Add(sentence, answer)
	}
	if answer == oracle.Yes {
		p.accepted = append(p.accepted, id)
		p.changes++
	}
}

func (p *pruned) tell(sentence words.Phrase, answer oracle.Answer) {
	if p.column == done || !slices.Equal(sentence, p.question.Sentence) {
		p.volunteer(sentence, answer)
		return
	}
	id := p.byColumn[p.column].cells[p.row]
	p.note(id, sentence, answer, asked)
	p.spent++
	p.tally.settled++
	p.advance()
}

// volunteer takes an answer to a question that was not put.
func (p *pruned) volunteer(sentence words.Phrase, answer oracle.Answer) {
	id := p.answers.enter(sentence, spelling{})
	was := p.answers.records[id]
	if was.source == example || was.isReal() && was.answer == answer || was.answer != oracle.Unknown && answer == oracle.Skipped {
		return
	}
	if was.answer == oracle.Unknown && p.isAhead(sentence) {
		p.spent++
		p.tally.settled++
	}
	p.note(id, sentence, answer, volunteered)
	overturned := was.answer != oracle.Unknown && (was.answer == oracle.Yes) != (answer == oracle.Yes)
	if p.withdrawAgainst(id) || overturned {
		p.restarted = true
		p.start()
	} else {
		p.advance()
	}
}

// advance visits cells until one needs the oracle.
func (p *pruned) advance() {
	for p.column != done {
		for ; p.position < len(p.active); p.position++ {
			if !p.visit(int(p.active[p.position])) {
				return
			}
		}
		p.closeColumn()
		p.openColumn()
	}
}

// visit reports whether a cell of the current column has an answer. If not, its question waits.
func (p *pruned) visit(row int) bool {
	column := &p.byColumn[p.column]
	if column.cells[row] == 0 {
		p.row = row
		p.pose()
		p.question.Like = p.byRow[row].filler
		column.cells[row] = p.answers.enter(p.question.Sentence, p.spelling(row, p.column))
	}
	r := &p.answers.records[column.cells[row]]
	if r.answer == oracle.Unknown && !p.infer(column.cells[row]) {
		return false
	}
	p.tally.visited++
	if r.answer == oracle.Yes {
		column.fitting = append(column.fitting, int32(row))
		if r.isReal() && p.byRow[row].filler == nil {
			p.byRow[row].filler = p.columns[p.column].Expression
		}
	}
	return true
}

func (p *pruned) spelling(row, column int) spelling {
	return spelling{p.byRow[row].reading, p.byColumn[column].reading}
}

func (p *pruned) openColumn() {
	if len(p.pending) == 0 {
		p.column = done
		return
	}
	p.column, p.pending, p.position = p.pending[0], p.pending[1:], 0
	p.byColumn[p.column].cells = make([]recordID, len(p.rows))
}

// closeColumn gives the current expression its type.
func (p *pruned) closeColumn() {
	p.changes++
	if t, isNew := p.classify(&p.types, p.column, p.byColumn[p.column].fitting); !isNew {
		p.equate(p.columns[p.column].Expression, p.columns[t.columns[0]].Expression)
	}
}

// classify adds a column to a clustering. Besides the active rows where it fits, an expression
// has the contexts that it was cut from, whatever has become of them.
func (p *pruned) classify(c *clustering, column int, fitting []int32) (t *class, isNew bool) {
	cutFrom := p.byColumn[column].cutFrom
	if t, isNew = c.add(column, p.heirs(slices.Concat(cutFrom, fitting))); isNew {
		t.recorded = contextsAt(p.rows, fitting)
		for _, row := range cutFrom {
			t.recorded = append(t.recorded, p.rows[row].Original)
		}
	}
	return t, isNew
}

// heirs maps rows onto the active ones, in place.
func (p *pruned) heirs(rows []int32) []int32 {
	for i, row := range rows {
		rows[i] = p.byRow[row].heir
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
