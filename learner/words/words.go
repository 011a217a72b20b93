// Package words numbers a language's words, so that the algorithms compare integers.
package words

import (
	"encoding/binary"
	"strings"
)

// A Word is an index into a Vocabulary.
type Word int32

// Unknown stands for a word that a Vocabulary lacks.
const Unknown Word = -1

// A Phrase is a sequence of words: a sentence, an expression or one side of a context.
type Phrase []Word

// AppendKey appends a compact form of p that is equal exactly for equal phrases.
func (p Phrase) AppendKey(key []byte) []byte {
	for _, w := range p {
		key = binary.AppendUvarint(key, uint64(w+1))
	}
	return key
}

// Key returns p as a map key.
func (p Phrase) Key() string {
	var buffer [64]byte
	return string(p.AppendKey(buffer[:0]))
}

// A Context is a sentence with one gap.
type Context struct{ Left, Right Phrase }

// Fill appends the sentence that has expression in the gap.
func (c Context) Fill(sentence, expression Phrase) Phrase {
	return append(append(append(sentence, c.Left...), expression...), c.Right...)
}

// A Vocabulary numbers words in order of arrival. It only grows. The zero value is empty.
type Vocabulary struct {
	names []string
	ids   map[string]Word
}

// Len is the number of words.
func (v *Vocabulary) Len() int { return len(v.names) }

// Name spells a word.
func (v *Vocabulary) Name(w Word) string { return v.names[w] }

// Add returns the number of a word, which it gives one if need be.
func (v *Vocabulary) Add(name string) Word {
	w, known := v.ids[name]
	if !known {
		if v.ids == nil {
			v.ids = map[string]Word{}
		}
		w = Word(len(v.names))
		v.ids[name] = w
		v.names = append(v.names, name)
	}
	return w
}

// Find returns the number of a word, or Unknown.
func (v *Vocabulary) Find(name string) Word {
	if w, known := v.ids[name]; known {
		return w
	}
	return Unknown
}

// AddAll is Add for each word of a phrase.
func (v *Vocabulary) AddAll(names []string) Phrase { return convert(names, v.Add) }

// FindAll is Find for each word of a phrase.
func (v *Vocabulary) FindAll(names []string) Phrase { return convert(names, v.Find) }

// Names is Name for each word of a phrase.
func (v *Vocabulary) Names(p Phrase) []string { return convert(p, v.Name) }

// Text spells a phrase with one space between words.
func (v *Vocabulary) Text(p Phrase) string { return strings.Join(v.Names(p), " ") }

// ContextText spells a context as "John _ Mary".
func (v *Vocabulary) ContextText(c Context) string {
	return strings.TrimSpace(v.Text(c.Left) + " _ " + v.Text(c.Right))
}

func convert[From, To any](from []From, f func(From) To) []To {
	to := make([]To, len(from))
	for i, x := range from {
		to[i] = f(x)
	}
	return to
}
