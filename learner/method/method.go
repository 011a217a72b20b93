// Package method says what all learning methods have in common.
package method

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// A Sample is the distinct example sentences, in the order given. One of them may be empty.
type Sample struct {
	Words    *words.Vocabulary
	Examples []words.Phrase
	Natural  bool        // the words are a natural language's, so the empty sentence is never asked
	Brackets [][]Bracket // by example, or nil if no example has any
}

// A Bracket is what the user has said of the words From up to To of an example.
type Bracket struct {
	From, To int
	Label    string // a name for the phrase's type, if one was given
	Not      bool   // the words are said not to be a phrase
}

// A Learner is a deterministic state machine. Its state depends on the sample and on the
// sequence of Tell calls alone; Next is called before each of them. Calling Next again,
// Result or Matrix never changes what follows. What only some learners can do is in optional.go.
type Learner interface {
	// Next returns the question that waits, or false when nothing is left to ask.
	// The question's phrases are valid until the next Tell.
	Next() (Question, bool)
	// Tell gives an answer: to the waiting question, or volunteered about any other sentence
	// that is not an example. A sentence told again has the same answer, now confirmed;
	// a changed answer starts a new learner. Tell copies what it keeps.
	Tell(sentence words.Phrase, answer oracle.Answer)
	// Result is what has been learned so far. The pointer stays the same while nothing in it changes.
	Result() *Result
	// Matrix is the substitution matrix, valid until the next Tell.
	Matrix() Matrix
	// Progress says how far the run is.
	Progress() Progress
}

// A Purpose is the kind of reason for a question.
type Purpose string

// The purposes of questions.
const (
	Substitute Purpose = "substitute" // can the expression stand in this context?
	Confirm    Purpose = "confirm"    // the answer graph infers yes
	Check      Purpose = "check"      // the grammar accepts it, and no answer shows that yet
	Doubt      Purpose = "doubt"      // already answered, but it may have been a slip
)

// A Question asks whether Sentence belongs to the language. It may be the empty sentence.
type Question struct {
	Sentence words.Phrase
	From, To int          // Sentence[From:To] is the expression, and the rest the context
	Like     words.Phrase // an expression known to fit the same context, if there is one
	Purpose  Purpose
	Reason   string // for a Doubt: why, as a sentence for the user
}

// SharesContext reports whether two questions differ in their expressions alone.
func (q Question) SharesContext(other Question) bool {
	return slices.Equal(q.Sentence[:q.From], other.Sentence[:other.From]) && slices.Equal(q.Sentence[q.To:], other.Sentence[other.To:])
}

// Progress counts only what is known: a method that cannot foresee its questions says so.
type Progress struct {
	Remaining int    // questions still to come, or -1 when unknown
	Exact     bool   // otherwise Remaining is an upper estimate
	Saved     int    // questions avoided by pruning or inference so far
	Stopped   bool   // a limit ended the run, with questions still unasked
	Stage     string // what the learner is doing, as a short phrase for the user
	// Open says, in plain sentences, what is still unsettled when no question is left: words in
	// no class, unanalysed examples, a limit. A run is called finished only if it is empty.
	Open []string
}

// A Result is a grammar with the types behind it.
type Result struct {
	Grammar   *grammar.Grammar
	Types     []Type     // Types[i] belongs to nonterminal i+1; the start symbol is no type
	Equations []Equation // in order of discovery
	// Inclusions orders the types by where they can stand. It may be costly, so it is a function.
	Inclusions func() []Inclusion
}

// A Type is a class of expressions that fit the same contexts.
type Type struct {
	Members     []words.Phrase  // the first is the representative
	More        bool            // it may have members beyond those listed, perhaps endlessly many
	Contexts    []words.Context // some contexts that its members fit, to show; never count or compare them
	Provisional bool            // it rests on open cells, or on claims not yet checked
}

// An Inclusion says that Wide can stand wherever Narrow can, with no type between them.
// Both are indexes into Result.Types.
type Inclusion struct{ Narrow, Wide int }

// An Equation says that an expression can be replaced by its type's representative.
type Equation struct{ Expression, Representative words.Phrase }
