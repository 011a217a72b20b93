package session

// An Exercise asks a student to learn the session's target grammar.
type Exercise struct {
	Title  string   `json:"title"`
	Task   string   `json:"task"`
	Panels []string `json:"panels"`
}
