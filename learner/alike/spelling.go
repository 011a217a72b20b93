package alike

import "unicode"

// A Spelling is what a word's letters may say of its role, in any language.
type Spelling struct {
	Endings [3]string // its last one, two and three characters; empty where that would be all of it
	Length  int       // in characters, up to a length that all long words share
	Kind    Kind
}

// A Kind is what the first letter or digit of a word is. A Mark has neither.
type Kind uint8

// The kinds of word.
const (
	Plain Kind = iota
	Capital
	Number
	Mark
)

const longWord = 7

// Spell describes a word.
func Spell(word string) Spelling {
	runes := []rune(word)
	s := Spelling{Length: min(len(runes), longWord)}
	for i := 0; i < len(s.Endings) && i+1 < len(runes); i++ {
		s.Endings[i] = string(runes[len(runes)-1-i:])
	}
	s.Kind = Mark
	for _, r := range runes {
		switch {
		case unicode.IsUpper(r):
			s.Kind = Capital
		case unicode.IsLetter(r):
			s.Kind = Plain
		case unicode.IsNumber(r):
			s.Kind = Number
		default:
			continue
		}
		break
	}
	return s
}
