package grammar

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxNameLength is the most characters in the name of a nonterminal.
const MaxNameLength = 200

// These are the characters of NLTK's nonterminals.
func beginsName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_' || r == '/'
}
func continuesName(r rune) bool { return beginsName(r) || strings.ContainsRune("^<>-", r) }

// ValidName refuses a name for a nonterminal that NLTK, or Read, could not read.
func ValidName(name string) error {
	switch {
	case name == "":
		return errors.New("a name cannot be empty")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return fmt.Errorf("a name can have at most %d characters", MaxNameLength)
	case strings.Contains(name, "->"):
		return errors.New("a name cannot contain an arrow")
	}
	for at, r := range name {
		if !continuesName(r) {
			return fmt.Errorf("a name cannot contain %q; use letters, digits, _ and -", r)
		}
		if at == 0 && !beginsName(r) {
			return fmt.Errorf("a name cannot begin with %q; begin with a letter", r)
		}
	}
	return nil
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// WithNames returns g with other names for its nonterminals: one each, all different.
func (g *Grammar) WithNames(names []string) *Grammar {
	renamed := *g
	renamed.Names = names
	return &renamed
}
