package view

import (
	"strings"
	"testing"
)

func updateTo(words, examples, target string) string {
	return `update {` + strings.Replace(settingsOf("basic", examples, target), "formal", words, 1) + `,"add":[{"target":-1}]}`
}

func TestTheTargetIsReadAsTheExamplesAre(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{updateTo("natural", "Mary walks.", `S -> 'Mary' 'walks' '.'`)},
		{`evaluation {}`, `"target":1,`, `"missing":0,`},
		{updateTo("characters", "id", `S -> id`)},
		{`evaluation {}`, `"target":1,`, `"missing":0,`},
		{updateTo("natural", "a b", `S → aSb | ab`)},
		{`evaluation {}`, `"complete":false`, `["a","a","b","b"]`},
		{`target {}`, "aSb is a S b", `'a' S 'b'`},
		{updateTo("natural", "a", `S -> '*' 'a'`)},
		{`teach {"seed":1,"count":1}`, `"\\* a"`},
	})
}

func TestNoVerdictComesFromAnEarlierText(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{updateTo("formal", twoExamples, twoRules)},
		{updateTo("formal", twoExamples, twoRules+" | 'Sue"), `"hasTarget":false`},
		{`evaluation {}`, "has an error in line 2"},
		{`teach {"seed":1,"count":1}`, "has an error in line 2"},
		{updateTo("formal", "", twoRules)},
		{`evaluation {}`, "there are no examples"},
	})
}

func TestWordsFollowTheTypingUntilTheUserChooses(t *testing.T) {
	converse(t, NewPage(), [][]string{
		{`advice {"before":"","after":"()\n(())","words":"natural"}`, `"words":"characters"`},
		{`advice {"before":"hi\nbye","after":"hi\nbye now","words":"characters"}`, `"words":"natural"`},
		{`advice {"before":"","after":"()\n(())","words":"formal"}`, `{"value":{}`},
		{`advice {"before":"ab\naabb","after":"ab\naabb\nb","words":"natural"}`, `{"value":{}`},
		{`advice {"before":"","after":"ni-na-ku-penda","words":"natural"}`, `"hyphens":"on"`},
		{`update {` + settingsOf("basic", twoExamples, twoRules) + `}`},
		{`advice {"after":"John walks\nthe cat sleeps\nJohn sings","words":"formal","compare":true}`, `"foreign":2`},
	})
}
