package session

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/text"
)

// Limits on a session file.
const (
	MaxFileBytes = 64 << 20
	MaxNesting   = 16
)

// ReadFile reads a session file, which is a Session as JSON.
func ReadFile(data []byte) (*Session, error) {
	if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("this file is over the limit of %d MB for a session", MaxFileBytes>>20)
	}
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	return ReadJSON([]byte(source))
}

// ReadJSON reads, migrates and validates a Session.
func ReadJSON(data []byte) (*Session, error) {
	if err := checkShape(data); err != nil {
		return nil, err
	}
	// The version comes first: a later format may give the other fields other types.
	var version struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(data, &version) == nil && version.Format > Format {
		return nil, NewerFormat(version.Format)
	}
	var s Session
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, located(data, err)
	}
	s.Migrate()
	return &s, s.Validate()
}

// ReadStep reads one Step as JSON, without validating it.
func ReadStep(data []byte) (step Step, err error) {
	if err = checkShape(data); err == nil {
		err = json.Unmarshal(data, &step)
	}
	return step, err
}

// checkShape keeps deep nesting from the decoder, which would overflow a browser's stack,
// and names the commonest damage.
func checkShape(data []byte) error {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return errorAt(data, 0, `this is not a session file, which starts with "{"`)
	}
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '}' || c == ']':
			depth--
		case c == '{' || c == '[':
			if depth++; depth > MaxNesting {
				return errorAt(data, i, fmt.Sprintf("this is nested more than %d levels deep, which no session is", MaxNesting))
			}
		}
	}
	if depth > 0 || quoted {
		return errorAt(data, len(data), "the session is cut short; get the whole file again")
	}
	return nil
}

func located(data []byte, err error) error {
	offset := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = int(syntax.Offset) - 1
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = int(mismatch.Offset)
	}
	return errorAt(data, offset, "the session is damaged: "+err.Error())
}

func errorAt(data []byte, offset int, message string) error {
	before := data[:min(max(offset, 0), len(data))]
	line := string(before[bytes.LastIndexByte(before, '\n')+1:])
	return text.Errorf(bytes.Count(before, []byte("\n"))+1, text.Column(line, len(line)), "%s", message)
}
