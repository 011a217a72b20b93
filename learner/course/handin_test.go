package course

import (
	"strings"
	"testing"
)

func TestReadHandIns(t *testing.T) {
	half := strings.Repeat("x1", 20)
	whole := "v1n80d" + half + half
	expand := strings.NewReplacer("URL", "https://example.org/emile/#"+whole, "START", "https://example.org/#v1n80d"+half, "HALF", half)
	shorten := strings.NewReplacer(whole, "whole", "v1n80d"+half, "half")
	for _, c := range []struct{ name, source, want string }{
		{"one a line", "URL\r\n---\r\n  URL.\n" + whole, "f:1 whole; f:3 whole; f:4 whole"},
		{"named", "Ada Lovelace: URL\n猫\t<URL>\nNoam:\nURL", "Ada Lovelace whole; 猫 whole; Noam whole"},
		{"two in a line", "Ada URL, Noam URL", "Ada whole; Noam whole"},
		{"wrapped and quoted", "> START\n> HALF\nSTART HALF\nSTART%0AHALF", "f:1 whole; f:3 whole; f:4 whole"},
		{"cut short before a name", "START\nAda URL\nSTART\n" + whole, "f:1 half; Ada whole; f:3 half; f:4 whole"},
		{"behind a mail filter", "https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23" + whole + "&data=1", "f:1 whole"},
		{"no link", "Ada: https://example.org/#v1\nsorry, I was ill", "Ada ; sorry, I was ill "},
		{"no header", "Ada,URL\n\"Chomsky, Noam\",URL", "Ada whole; Chomsky, Noam whole"},
		{
			"Moodle",
			"\ufeffIdentifier,\"Full name\",\"Email address\",Status,\"Online text\"\n" +
				"\"Participant 1\",\"Ada Lovelace\",a@example.org,Submitted,\"<p>Here:\n<a href=\"\"URL\"\">START</a></p>\"\n" +
				"\"Participant 2\",\"Noam Chomsky\",n@example.org,\"No submission\",\n,,,,\n",
			"Ada Lovelace whole; Noam Chomsky ",
		},
		{"semicolons, under a title", "Blatt 1\n\nNachname;Vorname;Antwort 1\nGödel;Kurt;URL", "Kurt Gödel whole"},
		{"pasted from a spreadsheet", "Timestamp\tLink\tYour name\n1/2/2027\tURL\tAda\n1/2/2027\tURL\t", "Ada whole; f:3 whole"},
		{"only addresses", "Email,Response\na@example.org,URL", "a@example.org whole"},
		{"session file", ` {"format": 1}`, `f  {"format": 1}`},
	} {
		var got []string
		for _, h := range ReadHandIns(expand.Replace(c.source), "f") {
			got = append(got, h.Label+" "+shorten.Replace(h.Text))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
}
