// Package registry lists the learning methods. Nothing else asks which method runs: callers look
// at a method's traits, and at the optional interfaces of package method that its learner has.
package registry

import (
	"fmt"
	"strings"

	"emile.example/emile-playground/learner/emile"
	"emile.example/emile-playground/learner/guided"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/unaided"
)

// Default names the method for a user who chooses none.
const Default = "guided"

// ForText names the method for a user who pastes more text than anyone would answer questions about.
const ForText = "text"

// Methods lists every method, from most questions to fewest.
var Methods = []*Method{
	{
		Name: "basic", Summary: "ask every cell", Asks: true, Counts: true,
		Start: func(s method.Sample, _ Options) (method.Learner, error) { return emile.NewBasic(s) },
	},
	{
		Name: "pruned", Summary: "drop equals", Asks: true, Rewrites: true,
		Start: func(s method.Sample, _ Options) (method.Learner, error) { return emile.NewPruned(s) },
	},
	{
		Name: "graph", Summary: "infer answers", Asks: true, Rewrites: true, Infers: true,
		Start: func(s method.Sample, o Options) (method.Learner, error) { return emile.NewGraph(s, o.Trusting) },
	},
	{
		Name: "guided", Summary: "few questions", Asks: true, Predicts: true,
		Forecast: "The guided method needs some 20 questions for a tiny language, and hundreds for varied sentences.",
		Start:    func(s method.Sample, _ Options) (method.Learner, error) { return guided.New(s), nil },
	},
	{
		Name: "text", Summary: "no questions", Predicts: true,
		Sliders: []Slider{{
			Name: unaided.Evidence, Label: "Evidence needed",
			Min: unaided.LeastLevel, Max: unaided.MostLevel, Step: 1, Default: unaided.UsualLevel,
		}},
		Start: func(s method.Sample, o Options) (method.Learner, error) { return unaided.New(s, o.Tuning), nil },
	},
}

// A Method is a way to learn, with what the session and the page need to know of it.
type Method struct {
	Name     string   `json:"name"`
	Summary  string   `json:"summary"`           // a few words for the menu
	Forecast string   `json:"forecast"`          // a sentence on its questions, if it cannot count them ahead
	Asks     bool     `json:"asks"`              // it asks questions
	Counts   bool     `json:"counts"`            // its Progress is exact and cheap, so it can drive a progress bar
	Rewrites bool     `json:"rewrites"`          // equations drop rows and columns from its matrix
	Infers   bool     `json:"infers"`            // its answer graph infers answers, which it may be told to trust
	Predicts bool     `json:"predicts"`          // it learns a grammar first, which predicts the matrix and heeds any sentence
	Sliders  []Slider `json:"sliders,omitempty"` // numbers that the user may tune

	// Start fails on a sample that the method cannot take.
	Start func(method.Sample, Options) (method.Learner, error) `json:"-"`
}

// A Slider is a number that tunes a method.
type Slider struct {
	Name    string  `json:"name"` // its key in a session's tuning
	Label   string  `json:"label"`
	Min     float64 `json:"min"`
	Max     float64 `json:"max"`
	Step    float64 `json:"step"`
	Default float64 `json:"default"`
}

// Options are a session's settings for its method.
type Options struct {
	Trusting bool
	Tuning   map[string]float64 // by name, for each of the method's sliders
}

// Tuning gives each slider its chosen value, kept within its range, or else its default.
func (m *Method) Tuning(chosen map[string]float64) map[string]float64 {
	tuning := map[string]float64{}
	for _, s := range m.Sliders {
		tuning[s.Name] = s.Default
		if value, set := chosen[s.Name]; set {
			tuning[s.Name] = min(max(value, s.Min), s.Max)
		}
	}
	return tuning
}

// Find returns the method with a name.
func Find(name string) (*Method, error) {
	for _, m := range Methods {
		if m.Name == name {
			return m, nil
		}
	}
	return nil, fmt.Errorf("unknown method %q: use %s", name, Choices())
}

// Names lists the methods' names.
func Names() []string {
	names := make([]string, len(Methods))
	for i, m := range Methods {
		names[i] = m.Name
	}
	return names
}

// Choices spells the names as "a, b or c".
func Choices() string {
	names := Names()
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
