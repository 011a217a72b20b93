package link

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/words"
)

// A body is the session without its steps as one line of JSON, then the steps as these codes.
// The first codes are the answers, and end a sentence.
const (
	codeTarget = iota + 3 // then the count plus one, or otherStep
	codeCheck
	codeNewWord // then its length and bytes
	codeWords   // plus the word's number
)

// otherStep stands for a count of none, which no step has. The length and JSON of a step of any
// other kind follow it.
const otherStep = 1

var answerCodes = []string{"no", "yes", "skip"}

var errDamaged = errors.New("this link is damaged: what it holds is not a session")

// Numbering starts with the examples' words, which then need not be spelled again.
func startVocabulary(s *session.Session) *words.Vocabulary {
	vocabulary := &words.Vocabulary{}
	vocabulary.AddAll(strings.Fields(s.Examples))
	return vocabulary
}

func pack(s *session.Session) ([]byte, error) {
	head := *s
	head.Steps = nil
	head.Migrate()
	body, err := json.Marshal(&head)
	if err != nil {
		return nil, err
	}
	body = append(body, '\n')
	vocabulary := startVocabulary(s)
	for _, step := range s.Steps {
		switch {
		case step.Target != 0:
			body = binary.AppendUvarint(append(body, codeTarget), uint64(step.Target)+1)
		case step.Check:
			body = append(body, codeCheck)
		case step.Answer == "":
			written, err := json.Marshal(&step)
			if err != nil {
				return nil, err
			}
			body = append(binary.AppendUvarint(append(body, codeTarget, otherStep), uint64(len(written))), written...)
		default:
			for name := range strings.FieldsSeq(step.Sentence) {
				if w := vocabulary.Find(name); w != words.Unknown {
					body = binary.AppendUvarint(body, uint64(codeWords+w))
					continue
				}
				vocabulary.Add(name)
				body = append(binary.AppendUvarint(append(body, codeNewWord), uint64(len(name))), name...)
			}
			body = append(body, byte(slices.Index(answerCodes, step.Answer)))
		}
	}
	return body, nil
}

func unpack(body []byte) (*session.Session, error) {
	head, codes, _ := bytes.Cut(body, []byte("\n"))
	s, err := session.ReadJSON(head)
	if err != nil {
		return nil, errDamaged
	}
	u := unpacker{codes: bytes.NewBuffer(codes), vocabulary: startVocabulary(s)}
	for u.codes.Len() > 0 && len(s.Steps) <= session.MaxSteps {
		step, ok := u.step()
		if !ok {
			return nil, errDamaged
		}
		s.Steps = append(s.Steps, step)
	}
	return s, s.Validate()
}

type unpacker struct {
	codes      *bytes.Buffer
	vocabulary *words.Vocabulary
	spelled    int // bytes of all sentences: one code can stand for a very long word
}

func (u *unpacker) step() (step session.Step, ok bool) {
	var sentence []string
	for u.spelled <= session.MaxFileBytes {
		code, err := binary.ReadUvarint(u.codes)
		var word string
		switch {
		case err != nil:
			return step, false
		case code < codeTarget:
			return session.Step{Sentence: strings.Join(sentence, " "), Answer: answerCodes[code]}, true
		case code == codeTarget:
			count, err := binary.ReadUvarint(u.codes)
			if count == otherStep {
				written, ok := u.counted()
				step, err = session.ReadStep(written)
				return step, ok && err == nil && sentence == nil
			}
			return session.Step{Target: int(count) - 1}, err == nil && sentence == nil
		case code == codeCheck:
			return session.Step{Check: true}, sentence == nil
		case code == codeNewWord:
			written, ok := u.counted()
			if !ok {
				return step, false
			}
			word = string(written)
			u.vocabulary.Add(word)
		case code-codeWords >= uint64(u.vocabulary.Len()):
			return step, false
		default:
			word = u.vocabulary.Name(words.Word(code - codeWords))
		}
		sentence, u.spelled = append(sentence, word), u.spelled+len(word)
	}
	return step, false
}

// counted reads a length, and then so many bytes.
func (u *unpacker) counted() (data []byte, ok bool) {
	length, err := binary.ReadUvarint(u.codes)
	if err != nil || length > uint64(u.codes.Len()) {
		return nil, false
	}
	return u.codes.Next(int(length)), true
}
