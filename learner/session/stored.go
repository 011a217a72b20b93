package session

// A session's grammar follows from its inputs, but by a learner that later releases will improve.
// So that a shared grammar stays what its author saw, and a hand-in keeps its mark, links and files
// also store the result. It counts until an input changes. The thesis's methods never change, so
// their results, which can be large, are not stored.

import (
	"hash/crc32"
	"slices"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/describe"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
)

// maxStoredRules keeps links short. A larger grammar is learned again when its session is opened.
const maxStoredRules = 1000

// A StoredResult is how a session's run ended, in the release that saved it.
type StoredResult struct {
	Of        uint32   `json:"of"`      // the checksum of the inputs that led to it
	Grammar   string   `json:"grammar"` // before restructuring and renaming
	Questions int      `json:"questions"`
	Waiting   bool     `json:"waiting,omitempty"` // a question was still waiting
	Open      []string `json:"open,omitempty"`
}

// checksum covers all that a run depends on.
func (s *Session) checksum() uint32 {
	inputs := *s
	inputs.Format, inputs.Restructure, inputs.Names, inputs.View, inputs.Exercise, inputs.Result = 0, nil, nil, nil, nil, nil
	data, _ := json.Marshal(&inputs) // a valid session always encodes
	return crc32.ChecksumIEEE(data)
}

// stored returns the session's stored result and its grammar, if they still count.
func (s *Session) stored() (*StoredResult, *grammar.Grammar) {
	if s.Result == nil || s.Result.Of != s.checksum() {
		return nil, nil
	}
	g, err := grammar.Read(s.Result.Grammar)
	if err != nil || len(g.Rules) > maxStoredRules {
		return nil, nil
	}
	return s.Result, g
}

// WithResult returns a copy of the session for a link or a file. It keeps a stored result that still
// counts. Otherwise it stores the result of r, a run of the given inputs, if those are this session's
// too and the run has been to their end. The run may be nil.
func (s *Session) WithResult(r *Run, inputs *Session) *Session {
	c := *s
	if c.Result, _ = s.stored(); c.Result != nil || r == nil || r.total < 0 || !r.Method.Predicts {
		return &c
	}
	last := r.ending()
	if of := s.checksum(); len(last.grammar.Rules) <= maxStoredRules && (s == inputs || of == inputs.checksum()) {
		c.Result = &StoredResult{of, last.grammar.String(), r.total, last.waiting, last.open}
	}
	return &c
}

// An Outcome is what a session comes to at the end of its steps, wherever its timeline stands.
type Outcome struct {
	Grammar   *grammar.Grammar
	Questions int
	Waiting   bool // a question was still waiting
}

// Outcome is the stored result if there is one, which takes no learning. Otherwise it replays the session.
func (s *Session) Outcome() (Outcome, error) {
	if stored, g := s.stored(); stored != nil {
		return Outcome{g, stored.Questions, stored.Waiting}, nil
	}
	target, _ := ReadTarget(s.Target, s.Words, s.Markup...) // the page goes on without a faulty target too
	r, err := Start(s, target)
	if err != nil {
		return Outcome{}, err
	}
	r.Finish()
	_, waiting := r.Learner.Next()
	return Outcome{r.Learned(s).Grammar, r.Answered, waiting}, nil
}

// An ending is what the learner had at the end of the script.
type ending struct {
	grammar *grammar.Grammar
	waiting bool
	open    []string
}

// ending needs a run that has been to its end. Seek calls it before leaving there.
func (r *Run) ending() *ending {
	if r.last == nil {
		_, waiting := r.Learner.Next()
		r.last = &ending{r.Learner.Result().Grammar, waiting, r.Progress().Open}
	}
	return r.last
}

// Heed makes the run show the session's stored result at the end of its steps, until the next Edit.
func (r *Run) Heed(s *Session) { r.stored, r.storedGrammar = s.stored() }

// arrive is called at the end of the script. It shows a stored result if that differs from the learner's.
func (r *Run) arrive() {
	if _, replaced := r.Learner.(*earlier); replaced || r.stored == nil || !r.Method.Predicts {
		return
	}
	if last := r.ending(); r.stored.Waiting == last.waiting && r.stored.Grammar == last.grammar.String() {
		return
	}
	g := *r.storedGrammar
	g.Words, g.Rules, g.Weights = r.Sample.Words, slices.Clone(g.Rules), nil
	for i, rule := range g.Rules {
		g.Rules[i].Right = slices.Clone(rule.Right)
		for at, s := range rule.Right {
			if !s.IsWord() {
				continue
			}
			w := g.Words.Find(r.storedGrammar.Name(s))
			if w < 0 {
				return // no learner made this from these examples
			}
			g.Rules[i].Right[at] = grammar.Terminal(w)
		}
	}
	e := &earlier{Learner: r.Learner, stored: r.stored, result: describe.Result(&g, r.stored.Waiting), matrix: describe.NewMatrix(r.Sample)}
	for i := range r.Log.Len() {
		sentence, answer, _ := r.Log.At(i)
		e.answers = append(e.answers, method.Answered{Sentence: sentence, Answer: answer})
	}
	r.Learner = e
	r.revision++
}

// leave gives the run its own learner back.
func (r *Run) leave() {
	if e, replaced := r.Learner.(*earlier); replaced {
		r.Learner = e.Learner
		r.revision++
	}
}

// earlier stands in for a learner, to show what an earlier release made of the same answers.
type earlier struct {
	method.Learner
	stored  *StoredResult
	result  *method.Result
	matrix  *describe.Matrix
	answers []method.Answered
}

func (e *earlier) Result() *method.Result { return e.result }
func (e *earlier) Matrix() method.Matrix  { return e.matrix.Show(e.result, e.answers, nil) }

func (e *earlier) Next() (method.Question, bool) {
	if e.stored.Waiting {
		return e.Learner.Next()
	}
	return method.Question{}, false
}

func (e *earlier) Progress() method.Progress {
	if e.stored.Waiting {
		return e.Learner.Progress()
	}
	return method.Progress{Exact: true, Open: e.stored.Open}
}
