package session

import "strings"

// Migrate brings a session of an earlier format up to this one. It changes no map or list that
// the session may share.
func (s *Session) Migrate() {
	if s.Format != 1 {
		return
	}
	s.Format = Format
	if e := s.Exercise; e != nil {
		problem := Problem{Kind: Teach, Task: e.Task, Words: s.Words, Target: s.Target, Examples: s.Examples, Method: s.Method, Panels: e.Panels}
		s.Exercise = &Exercise{Title: e.Title, Problems: []Problem{problem}}
	}
	// In format 1, a bare key meant the first of the types that shared it as their representative.
	// Only the guided method's types could share one.
	if s.Method == "guided" && s.Names != nil {
		names := make(map[string]string, len(s.Names))
		for key, name := range s.Names {
			if !strings.Contains(key, "\n") {
				key += "\n1"
			}
			names[key] = name
		}
		s.Names = names
	}
}
