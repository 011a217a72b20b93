// Package text turns what people type and save into lines and words.
package text

import "fmt"

// An Error is a fault in a user's text. Line and Column count from 1, columns in characters.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

// Errorf makes an Error at a place.
func Errorf(line, column int, format string, args ...any) *Error {
	return &Error{line, column, fmt.Sprintf(format, args...)}
}
