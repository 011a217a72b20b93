package session

import (
	"fmt"
	"slices"
	"testing"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/words"
)

// A listener only notes how many answers it is told at a time.
type listener struct {
	method.Learner
	batches []int
}

func (l *listener) Next() (method.Question, bool)    { return method.Question{}, false }
func (l *listener) Tell(words.Phrase, oracle.Answer) { l.batches = append(l.batches, 1) }
func (l *listener) TellAll(a []method.Answered)      { l.batches = append(l.batches, len(a)) }
func (l *listener) Clone() method.Learner            { return &listener{batches: slices.Clip(l.batches)} }

func listen(t *testing.T, answers int) (*Run, []Step) {
	all := registry.Methods
	t.Cleanup(func() { registry.Methods = all })
	registry.Methods = []*registry.Method{{Name: "listen", Start: func(method.Sample, registry.Options) (method.Learner, error) {
		return &listener{}, nil
	}}}
	s := &Session{Format: Format, Words: "characters", Method: "listen", Examples: "0123456789"}
	for i := range answers {
		s.Steps = append(s.Steps, no(fmt.Sprint(i)))
	}
	return replay(t, s), s.Steps
}

func TestStoredAnswersComeInOneBatch(t *testing.T) {
	r, steps := listen(t, 10)
	told := func(when string, want ...int) {
		t.Helper()
		if r.Finish(); !slices.Equal(r.Learner.(*listener).batches, want) {
			t.Errorf("%s: told %v, want %v", when, r.Learner.(*listener).batches, want)
		}
	}
	told("opened", 10)
	r.Edit(10, []Step{no("77")})
	told("a click", 10, 1)
	r.Edit(11, []Step{yes(steps[4].Sentence)})
	told("a changed answer", 12)
	r.Edit(11, nil)
	told("changed back", 11)
	r.Edit(8, nil)
	told("taken back", 3, 3, 2)
	r.Seek(4)
	told("on the timeline", 3, 1)
}

func TestCheckpointsStaySmall(t *testing.T) {
	r, _ := listen(t, 0)
	for i := range 50_000 {
		r.Edit(i, []Step{no(fmt.Sprint(i))})
		r.Finish()
	}
	copied := 0
	for _, c := range r.checkpoints {
		copied += c.Answered
	}
	if last := r.checkpoints[len(r.checkpoints)-1]; copied > maxCopiedAnswers || last.Answered < 48_000 {
		t.Errorf("%d checkpoints hold %d answers, the last %d", len(r.checkpoints), copied, last.Answered)
	}
}
