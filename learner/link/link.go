// Package link packs a session into a URL fragment of letters and digits, which chat and mail
// programs leave alone. docs/formats.md describes the format.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/big"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/session"
)

// Limits on a link.
const (
	MaxLength   = 100_000 // characters
	MaxInflated = 4 << 20 // bytes
)

// dictionaries prime the compressor, by format. Once a format is released, its own can never change.
var dictionaries = [session.Format + 1]string{
	1: `"exercise":{"title":"","task":"","panels":["examples","question","matrix","graph","grammar","trees"]}` +
		`"restructure":["hierarchy","unfold","fold"],"trusting":true,"names":{"view":{"order":"original","sentence":"lesson":"step":"` +
		`{"format":1,"words":"natural","method":"guided","examples":"the basic pruned characters` +
		`{"format":1,"words":"formal","method":"graph","examples":"","target":"S -\u003e NP VP\nNP -\u003e 'Det' | 'N'\nVP -\u003e V `,
	2: `"exercise":{"title":"","problems":[{"kind":"teach","title":"","task":"","words":"formal","target":"S -\u003e ","method":"guided",` +
		`"panels":["examples","question","matrix","graph","grammar","trees"],"maxExamples":,"maxQuestions":"write","context","guess",` +
		`"expressions":[""],"asked":[""],"work":{"steps":[{"sentence":"","answer":"yes"},{"sentence":"","answer":"no"}],"open":,"name":"","note":"` +
		`{"expression":"","like":"{"phrase":"","from":,"to":,"together":"yes"}"markup":["brackets","hyphens","glosses"],"tuning":{"prose","text",` +
		`"restructure":["hierarchy","unfold","fold"],"trusting":true,"names":{"view":{"order":"original","sentence":"lesson":"step":"` +
		`{"format":2,"words":"natural","method":"graph","examples":"the basic pruned characters` +
		`{"format":2,"words":"formal","method":"guided","examples":"","target":"S -\u003e NP VP\nNP -\u003e 'Det' | 'N'\nVP -\u003e V ` +
		`","result":{"of":,"grammar":"S -\u003e '\n","questions":,"open":["","waiting":true}}`,
}

// ErrTooLong is Encode's error for a session that needs a file.
var ErrTooLong = errors.New("this session is too long for a link; save it as a file")

var errAltered = errors.New("this link was altered on its way: its checksum does not match; ask for it again")

// An Encoder keeps its compressor, which takes longer to make than a link does.
type Encoder struct{ deflate *flate.Writer }

// Encode returns the fragment for a valid session, without the "#".
func (e *Encoder) Encode(s *session.Session) (string, error) {
	body, err := pack(s)
	if err != nil {
		return "", err
	}
	if len(body) > MaxInflated {
		return "", ErrTooLong
	}
	if e.deflate == nil {
		// Higher levels are many times slower on so small an alphabet, for 1% less.
		e.deflate, _ = flate.NewWriterDict(nil, 5, []byte(dictionaries[session.Format]))
	}
	var deflated bytes.Buffer
	e.deflate.Reset(&deflated)
	_, _ = e.deflate.Write(body) // writing to memory cannot fail
	_ = e.deflate.Close()
	return seal(deflated.Bytes())
}

func seal(deflated []byte) (string, error) {
	if len(deflated) > MaxLength {
		return "", ErrTooLong
	}
	// The leading 1 keeps the number from losing zero bytes.
	payload := binary.BigEndian.AppendUint32([]byte{1}, crc32.ChecksumIEEE(deflated))
	digits := new(big.Int).SetBytes(append(payload, deflated...)).Text(62)
	if len(digits) > MaxLength {
		return "", ErrTooLong
	}
	return fmt.Sprintf("v%dn%dd%s", session.Format, len(digits), digits), nil
}

// Decode reads a whole URL, or only its fragment.
func Decode(url string) (*session.Session, error) {
	format, digits, err := unwrap(fragmentOf(url))
	if err != nil {
		return nil, err
	}
	number, ok := new(big.Int).SetString(digits, 62)
	if !ok {
		return nil, errAltered
	}
	payload := number.Bytes()
	if len(payload) < 5 || payload[0] != 1 || binary.BigEndian.Uint32(payload[1:]) != crc32.ChecksumIEEE(payload[5:]) {
		return nil, errAltered
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(payload[5:]), []byte(dictionaries[format])), MaxInflated+1))
	if err != nil {
		return nil, errDamaged
	}
	if len(body) > MaxInflated {
		return nil, fmt.Errorf("this link holds more than the limit of %d MB; ask for a session file instead", MaxInflated>>20)
	}
	return unpack(body)
}

// fragmentOf keeps only the letters and digits of a URL's fragment. Mail programs wrap and quote
// long lines, browsers percent-encode what that adds, and trackers append a query.
func fragmentOf(url string) string {
	var kept []byte
	for i := 0; i < len(url); i++ {
		c := url[i]
		if c == '%' && i+2 < len(url) {
			if code, err := strconv.ParseUint(url[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		if '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '#' || c == '?' || c == '&' {
			kept = append(kept, c)
		}
	}
	kept = kept[bytes.LastIndex(kept, []byte("#v"))+1:]
	if end := bytes.IndexAny(kept, "#?&"); end >= 0 {
		kept = kept[:end]
	}
	return string(kept)
}

// unwrap checks the header, "v<format>n<length>d", and returns that many digits after it.
func unwrap(fragment string) (format int, digits string, err error) {
	version, rest, _ := strings.Cut(fragment, "n")
	format, err = strconv.Atoi(strings.TrimPrefix(version, "v"))
	if err != nil || format < 1 || !strings.HasPrefix(version, "v") {
		return 0, "", errors.New(`this is not a link to a session: after its "#" there should be "v" and a number`)
	}
	if format > session.Format {
		return 0, "", session.NewerFormat(format)
	}
	count, digits, whole := strings.Cut(rest, "d")
	length, err := strconv.Atoi(count)
	switch {
	case !whole:
		return 0, "", errors.New("this link is cut short; copy all of it")
	case err != nil:
		return 0, "", errAltered
	case length > MaxLength:
		return 0, "", fmt.Errorf("this link is over the limit of %d characters; ask for a session file instead", MaxLength)
	case len(digits) < length:
		return 0, "", fmt.Errorf("this link is cut short: it has %d of its %d characters; copy all of it, or ask for a session file", len(digits), length)
	}
	return format, digits[:length], nil
}
