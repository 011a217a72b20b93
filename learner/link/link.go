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

// dictionary primes the compressor. It is part of format 1, and can never change.
const dictionary = `"exercise":{"title":"","task":"","panels":["examples","question","matrix","graph","grammar","trees"]}` +
	`"restructure":["hierarchy","unfold","fold"],"trusting":true,"names":{"view":{"order":"original","sentence":"lesson":"step":"` +
	`{"format":1,"words":"natural","method":"guided","examples":"the basic pruned characters` +
	`{"format":1,"words":"formal","method":"graph","examples":"","target":"S -\u003e NP VP\nNP -\u003e 'Det' | 'N'\nVP -\u003e V `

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
		e.deflate, _ = flate.NewWriterDict(nil, 5, []byte(dictionary))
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
	digits, err := unwrap(fragmentOf(url))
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
	body, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(payload[5:]), []byte(dictionary)), MaxInflated+1))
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
func unwrap(fragment string) (string, error) {
	version, rest, _ := strings.Cut(fragment, "n")
	format, err := strconv.Atoi(strings.TrimPrefix(version, "v"))
	if err != nil || format < 1 || !strings.HasPrefix(version, "v") {
		return "", errors.New(`this is not a link to a session: after its "#" there should be "v1"`)
	}
	if format > session.Format {
		return "", session.NewerFormat(format)
	}
	count, digits, whole := strings.Cut(rest, "d")
	length, err := strconv.Atoi(count)
	switch {
	case !whole:
		return "", errors.New("this link is cut short; copy all of it")
	case err != nil:
		return "", errAltered
	case length > MaxLength:
		return "", fmt.Errorf("this link is over the limit of %d characters; ask for a session file instead", MaxLength)
	case len(digits) < length:
		return "", fmt.Errorf("this link is cut short: it has %d of its %d characters; copy all of it, or ask for a session file", len(digits), length)
	}
	return digits[:length], nil
}
