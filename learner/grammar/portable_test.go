package grammar

import "testing"

func TestPortableNames(t *testing.T) {
	for shown, want := range map[string]string{
		"dog/cat/…": "Dog_Cat", "the/a": "The_A", "[the dog]": "TheDog_P", "she/[the dog]": "She_TheDog_P",
		"+/-": "Plus_Minus", "0/1/…": "N0_1", "[( x … )]": "OpenXClose_P", "//…": "Slash", "S/NP": "S/NP", "E'": "E_prime",
	} {
		if got := (&Grammar{Names: []string{shown}}).Portable().Names[0]; got != want {
			t.Errorf("%s: got %s, want %s", shown, got, want)
		}
	}
}
