package text_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/text"
)

func TestProse(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"a paragraph", "The dog barks. Does it bite? No!", "the dog barks / does it bite / no"},
		{"wrapped lines", "On Sunday the children went to see\r\nAunt May, who lives by the sea and\r\nkeeps bees. They stayed.", "on sunday the children went to see aunt may , who lives by the sea and keeps bees / they stayed"},
		{"a broken word", "They walked a very long way to-\ngether. It was well-known.", "they walked a very long way together / it was well-known"},
		{"headings", "# The Fox\n\nChapter One\nA fox came down from the hill one night in May. It was cold.", "the fox / chapter one / a fox came down from the hill one night in may / it was cold"},
		{"a list", "We took all these things to the beach:\n- a ball\n- two towels.", "we took all these things to the beach / a ball / two towels"},
		{"speech", `“Look!” said Tom. “It’s a cat.” 'Is it?' asked Ann.`, "look ! said tom / it's a cat / is it ? asked ann"},
		{"wrapped speech", "The boy ran in. \"Where is my hat?\"\nhe asked.", "the boy ran in / where is my hat ? he asked"},
		{"abbreviations", "Mr. Fox met Dr.\nJ. Smith, e.g. Tom. So did I. It cost 3.50.", "mr fox met dr j smith , e.g tom / so did i / it cost 3.50"},
		{"titles", "We met Prof. Ames and (Mme. Curie). Ask the prof. She knows.", "we met prof ames and mme curie / ask the prof / she knows"},
		{"ordinals", "Er kam am 3. Mai. Im 19. Jahrhundert, am 1.\nJuli, war es kalt.", "er kam am 3 mai / im 19 jahrhundert , am 1 juli , war es kalt"},
		{"numbers that end sentences", "I am 3. Tom is 4. Es war 1990. August kam.", "i am 3 / tom is 4 / es war 1990 / august kam"},
		{"dashes and brackets", "She ran--and fell (_hard_)—twice. At 10:30.", "she ran — and fell hard — twice / at 10:30"},
		{"a transcript", "why do you not look at some of the toys\nwho is that", "why do you not look at some of the toys / who is that"},
		{"lines with full stops", "the dog barks.\nis it big?\nthe cat sleeps.", "the dog barks / is it big / the cat sleeps"},
		{"footnotes", "It was built in 1817.[1][23] Riders[4] pushed it [sic].\n\n[5]", "it was built in 1817 / riders pushed it sic"},
		{"numbered items", "1. Pump the tyres.\n2. Oil z. B. the chain.", "pump the tyres / oil z b the chain"},
		{"no capitals", "the dog barks. is it big? él ladra.", "the dog barks / is it big / él ladra"},
		{"French spacing", "« Où vas-tu ? » dit-il. Elle rit !", "où vas-tu ? dit-il / elle rit"},
		{"Spanish", "¿Dónde está? ¡Aquí!", "dónde está / aquí"},
		{"Hindi", "वह किताब पढ़ता है। मैं घर में हूँ।", "वह किताब पढ़ता है / मैं घर में हूँ"},
		{"Chinese", "我喝茶。你呢，好吗？", "我 喝 茶 / 你 呢 ， 好 吗"},
	} {
		examples, err := text.ReadExamples(c.source, text.Prose)
		var got []string
		for _, e := range examples {
			got = append(got, strings.Join(e.Words, " "))
		}
		if read := strings.Join(got, " / "); err != nil || read != c.want {
			t.Errorf("%s: read %q (%v), want %q", c.name, read, err, c.want)
		}
	}
}

func TestOverlongSentencesAreSetAside(t *testing.T) {
	long := "On" + strings.Repeat(" and on", 40) + "."
	source := "It began in the morning of a day,\nin June. " + long + "\n\nIt ended."
	examples, err := text.ReadExamples(source, text.Prose)
	if err != nil || len(examples) != 2 || examples[1].Line != 4 {
		t.Errorf("read %v, %v", examples, err)
	}
	if lines := text.Overlong(source, text.Prose); !slices.Equal(lines, []int{2}) {
		t.Errorf("set aside lines %v", lines)
	}
	if _, err := text.ReadExamples(long, text.Prose); err == nil || !strings.Contains(err.Error(), "every sentence is over the limit") {
		t.Errorf("only overlong sentences: %v", err)
	}
}

func TestIsProse(t *testing.T) {
	for source, want := range map[string]bool{
		"The dog barks. The cat sleeps.":                            true,
		"the children went to see their aunt,\nand ran. it rained.": true,
		"我喝茶。你好吗？":                                                  true,
		"Il pleut ! Elle rit. Oui.":                                 true,
		"The dog barks.\nThe cat sleeps.":                           false,
		"the dog barks\nthe cat sleeps.\nMr. Fox runs":              false,
		"the dog barks\n* the dog bark\nis it a dog?":               false,
		"3 . 1 4\n- 0 . 2 5":                                        false,
		"x = ! y ; z\n( a ? b : c )":                                false,
		"the dog that chased the cat barks.\nthe cat ran":           false,
		"": false,
	} {
		if text.IsProse(source) != want {
			t.Errorf("IsProse(%q) is not %v", source, want)
		}
	}
}

func TestProseLosesNoLetter(t *testing.T) {
	letters := func(s string) int { return strings.Count(strings.ToLower(s), "m") + strings.Count(s, "茶") }
	testkit.Check(t, 500, func(t *rapid.T) {
		source := rapid.StringMatching(`[Mma1茶 \n.,?'"(—-]{0,50}`).Draw(t, "source")
		split := text.Prose.Split(source)
		joined := strings.Join(split, " ")
		if again := text.Prose.Split(joined); !slices.Equal(split, again) || letters(joined) != letters(source) {
			t.Fatalf("%q, then %q", split, again)
		}
		examples, _ := text.ReadExamples(source, text.Prose)
		if (len(examples) == 0) != (len(split) == 0) {
			t.Fatalf("read %v from the words %q", examples, split)
		}
	})
}
