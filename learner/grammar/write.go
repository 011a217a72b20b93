package grammar

import (
	"strconv"
	"strings"
)

// NLTK has no way to write a word that holds both kinds of quote. A grammar with such a word
// is written with entities, under this comment. NLTK then still sees one word, and Read restores it.
const entityNotice = `# In the words below, &quot; stands for " and &amp; for &.`

var (
	toEntities   = strings.NewReplacer("&", "&amp;", `"`, "&quot;")
	fromEntities = strings.NewReplacer("&amp;", "&", "&quot;", `"`)
)

// String writes g in NLTK's notation: one left-hand side a line, the start symbol first.
// Names that NLTK cannot read are respelled, E' as E_prime.
func (g *Grammar) String() string {
	var out strings.Builder
	spell := quote
	hasWords, needsEntities := g.surveyWords()
	if needsEntities {
		out.WriteString(entityNotice + "\n")
		spell = func(word string) string { return quote(toEntities.Replace(word)) }
	}
	g = g.Portable()
	for left, rules := range g.ByLeft() {
		name := g.Names[left]
		switch {
		case len(rules) > 0:
			out.WriteString(name + " ->")
			g.writeAlternatives(&out, rules, spell)
		case Symbol(left) == Start || !hasWords || meansEmpty(name, true):
			// Without a rule this would not be read as the start symbol, or would be read as
			// an unquoted word or as ε. A rule that only loops derives nothing either.
			out.WriteString(name + " -> " + name)
			if g.Weights != nil {
				out.WriteString(weightText(1))
			}
		default:
			continue
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// RuleText writes one rule for display, without its weight, and with ε for an empty right-hand side.
func (g *Grammar) RuleText(r Rule) string {
	var out strings.Builder
	out.WriteString(g.Names[r.Left] + " ->")
	g.writeSymbols(&out, r.Right, quote)
	if len(r.Right) == 0 {
		out.WriteString(" ε")
	}
	return out.String()
}

func (g *Grammar) surveyWords() (hasWords, needsEntities bool) {
	for _, r := range g.Rules {
		for _, s := range r.Right {
			if s.IsWord() {
				hasWords = true
				needsEntities = needsEntities || strings.Contains(g.Name(s), "'") && strings.Contains(g.Name(s), `"`)
			}
		}
	}
	return hasWords, needsEntities
}

func (g *Grammar) writeAlternatives(out *strings.Builder, rules []int, spell func(string) string) {
	for n, i := range rules {
		if n > 0 {
			out.WriteString(" |")
		}
		g.writeSymbols(out, g.Rules[i].Right, spell)
		if g.Weights != nil {
			out.WriteString(weightText(g.Weights[i]))
		}
	}
}

func (g *Grammar) writeSymbols(out *strings.Builder, symbols []Symbol, spell func(string) string) {
	for _, s := range symbols {
		out.WriteByte(' ')
		if s.IsWord() {
			out.WriteString(spell(g.Name(s)))
		} else {
			out.WriteString(g.Names[s])
		}
	}
}

func quote(word string) string {
	if strings.Contains(word, "'") {
		return `"` + word + `"`
	}
	return "'" + word + "'"
}

// weightText keeps six significant digits, and has no exponent because NLTK reads none.
func weightText(weight float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(weight, 'e', 5, 64), 64)
	return " [" + strconv.FormatFloat(rounded, 'f', -1, 64) + "]"
}
