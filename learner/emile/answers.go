package emile

import (
	"slices"

	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// An answerTable remembers what is known about each sentence. A record spells its sentence by
// naming a context and an expression, so it takes the same few bytes however long that is.
type answerTable struct {
	records     []record            // the first is blank, and stands for all that are missing
	byHash      map[uint64]recordID // if two sentences have one hash, the later is stored under the next free number
	contexts    []contextReading    // the first is the empty context
	expressions []expressionReading
	buffer      words.Phrase
}

type recordID int32

type record struct {
	spelling
	state  automaton.State // where its path ends, if there is a graph
	answer oracle.Answer
	source source
}

// A spelling has indices into answerTable.contexts and answerTable.expressions.
type spelling struct{ context, expression int32 }

type source uint8

const (
	nobody source = iota
	example
	asked
	volunteered
	inferred
	withdrawn // its inference was contradicted, so only the oracle may answer it
)

// isReal reports whether the answer comes from the sample or the oracle.
func (r *record) isReal() bool {
	return r.source == example || r.source == asked || r.source == volunteered
}

// A contextReading is one version of a row's context. Each rewriting by an equation adds another.
type contextReading struct {
	context words.Context
	hash    contextHash
	row     int
}

// An expressionReading is one version of a column's expression, or a whole sentence that has no cell.
type expressionReading struct {
	phrase words.Phrase
	hash   phraseHash
	column int
}

const nowhere = -1

func newAnswerTable() *answerTable {
	t := &answerTable{records: []record{{}}, byHash: map[uint64]recordID{}}
	t.addContext(words.Context{}, nowhere)
	return t
}

func (t *answerTable) addContext(c words.Context, row int) int32 {
	t.contexts = append(t.contexts, contextReading{c, hashContext(c), row})
	return int32(len(t.contexts) - 1)
}

func (t *answerTable) addExpression(p words.Phrase, column int) int32 {
	t.expressions = append(t.expressions, expressionReading{p, hashPhrase(p), column})
	return int32(len(t.expressions) - 1)
}

func (t *answerTable) spell(buffer words.Phrase, s spelling) words.Phrase {
	return t.contexts[s.context].context.Fill(buffer[:0], t.expressions[s.expression].phrase)
}

func (t *answerTable) hash(s spelling) uint64 {
	return t.contexts[s.context].hash.fill(t.expressions[s.expression].hash)
}

// probe returns a sentence's record or, if it has none, 0 and the key that is free for it.
func (t *answerTable) probe(hash uint64, sentence words.Phrase) (id recordID, key uint64) {
	for key = hash; ; key++ {
		if id = t.byHash[key]; id == 0 {
			return 0, key
		}
		if s := t.records[id].spelling; spells(t.contexts[s.context].context, t.expressions[s.expression].phrase, sentence) {
			return id, key
		}
	}
}

// find returns the record of a sentence, or the blank one.
func (t *answerTable) find(sentence words.Phrase) *record {
	id, _ := t.probe(hashPhrase(sentence).sum, sentence)
	return &t.records[id]
}

// findSpelled returns the record of a cell's sentence, or 0.
func (t *answerTable) findSpelled(s spelling) recordID {
	hash := t.hash(s)
	if t.byHash[hash] == 0 {
		return 0
	}
	t.buffer = t.spell(t.buffer, s)
	id, _ := t.probe(hash, t.buffer)
	return id
}

// enter returns the record of a sentence, and makes one if need be. A sentence from outside the
// matrix has the zero spelling, and is copied.
func (t *answerTable) enter(sentence words.Phrase, s spelling) recordID {
	var hash uint64
	if s.context == 0 {
		hash = hashPhrase(sentence).sum
	} else {
		hash = t.hash(s)
	}
	id, key := t.probe(hash, sentence)
	if id == 0 {
		if s.context == 0 {
			s.expression = t.addExpression(slices.Clone(sentence), nowhere)
		}
		id = recordID(len(t.records))
		t.records, t.byHash[key] = append(t.records, record{spelling: s}), id
	}
	return id
}

// cell says how a record shows in a cell of its sentence.
func (t *answerTable) cell(id recordID, row, column int) method.Cell {
	switch r := &t.records[id]; {
	case r.answer == oracle.Unknown:
		return method.Open
	case r.source == example:
		return method.Example
	case r.source == inferred && r.answer == oracle.Yes:
		return method.InferredYes
	case r.source == inferred:
		return method.InferredNo
	case r.source == volunteered || t.contexts[r.context].row == row && t.expressions[r.expression].column == column:
		return answeredCell[r.answer]
	default:
		return knownCell[r.answer]
	}
}
