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
	spent     int  // answers to cells of the matrix, whether asked for or volunteered
	restarted bool // an answer was overturned, so some answers may be for cells that are no longer visited
	derived
}

// derived is all that follows from the real answers (those of the sample and the oracle).
// It is worked out again when one of them changes.
type derived struct {
	graph     *automaton.Graph
	byRow     []rowState
	byColumn  []columnState
	active    []int32 // the rows that were not dropped
	position  int     // of the current row in active
	pending   []int   // the columns after the current one, in shortlex order
	types     clustering
	equations []method.Equation
	accepted  []recordID // the sentences whose answer is yes
	outlook   outlook
	tally     tally
}

type rowState struct {
	reading int32        // its present context, as an index into answerTable.contexts
	heir    int32        // the row itself or, once it is dropped, the active row that it equals
	filler  words.Phrase // an expression that a real answer shows to fit the present context, or nil
}

type columnState struct {
	reading int32      // its present expression, as an index into answerTable.expressions
	cutFrom []int32    // the rows that it forms an example with; none once it is rewritten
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

// start lays out the unrewritten matrix, and goes through it up to the first cell without an answer.
func (p *pruned) start() {
	x := p.explosion
	p.lay(x)
	p.derived = derived{byRow: make([]rowState, len(x.contexts)), byColumn: make([]columnState, len(x.expressions))}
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
// fits the contexts that it was cut from in the examples, even those since rewritten or dropped.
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

// heirs replaces each dropped row by the active one that it equals, in place.
func (p *pruned) heirs(rows []int32) []int32 {
	for i, row := range rows {
		rows[i] = p.byRow[row].heir
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
