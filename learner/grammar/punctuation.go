package grammar

// This pass finds the marks that end rules and separate their parts.

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// dropTerminators removes the full stop or semicolon that ends every rule.
func (o *outline) dropTerminators() {
	o.dropCommasBetweenRules()
	mark := o.terminator()
	for i := range o.definitions {
		d := &o.definitions[i]
		// Among quoted words, a bare mark can be nothing else.
		if last := d.at(len(d.tokens) - 1); mark != "" || o.quoted && last.is(".", ";") {
			d.tokens = d.tokens[:len(d.tokens)-1]
		}
	}
	if o.terminated = mark != ""; o.terminated && !o.quoted {
		o.note("The “" + mark + "” that ends each rule is not a word.")
	}
}

// dropCommasBetweenRules reads rules that are listed as in a sentence, perhaps with a full stop after the last.
func (o *outline) dropCommasBetweenRules() {
	last := len(o.definitions) - 1
	if last == 0 || slices.ContainsFunc(o.definitions[:last], func(d definition) bool {
		end := d.at(len(d.tokens) - 1)
		return !end.is(",") || !end.glued
	}) {
		return
	}
	for i := range o.definitions {
		if d := &o.definitions[i]; d.at(len(d.tokens)-1).is(",", ".") {
			d.tokens = d.tokens[:len(d.tokens)-1]
		}
	}
	o.note("The commas between the rules are not words.")
}

// readSlashes takes / for | in a grammar that has no |, if some rule makes sense only so.
func (o *outline) readSlashes() {
	rules, needed := map[string]int{}, false
	for _, d := range o.definitions {
		if rules[d.left]++; o.quoted || slices.ContainsFunc(d.tokens, token.isBar) {
			return
		}
	}
	for _, d := range o.definitions {
		at := slices.IndexFunc(d.tokens, func(t token) bool { return t.is("/") })
		if at <= 0 || at == len(d.tokens)-1 {
			continue
		}
		// A name whose only rule uses that name would derive nothing.
		endless := rules[d.left] == 1 && slices.ContainsFunc(d.tokens, func(t token) bool {
			return t.text == d.left || isLetterName(d.left) && strings.Contains(t.text, d.left)
		})
		listsWords := o.linguistic() && !d.tokens[at].glued && !slices.ContainsFunc(d.tokens, token.isName)
		needed = needed || endless || listsWords || meansEmpty(d.tokens[len(d.tokens)-1].text, false)
	}
	if !needed {
		return
	}
	o.note("A slash parts alternatives.")
	for _, d := range o.definitions {
		for i, t := range d.tokens {
			if t.is("/") {
				d.tokens[i].kind = barToken
			}
		}
	}
}

func (o *outline) terminator() string {
	first := o.definitions[0]
	mark := first.at(len(first.tokens) - 1).text
	oneName, onlyAtTheEnd := true, true
	for _, d := range o.definitions {
		if last := len(d.tokens) - 1; !d.at(last).is(".", ";") || !d.at(last).is(mark) {
			return ""
		}
		oneName = oneName && d.left == first.left
		for i, t := range d.tokens {
			onlyAtTheEnd = onlyAtTheEnd && (!t.isBar() || !d.at(i-1).is(mark))
		}
	}
	// S -> a b . may well be a sentence with its full stop, and S -> x ; a statement.
	several := len(o.definitions) > 1 && mark == "." || slices.ContainsFunc(first.tokens, token.isBar)
	if !oneName || onlyAtTheEnd && several || o.arrow == "=" || o.arrow == ":" || o.arrow == "-->" {
		return mark
	}
	return ""
}

// readCommas takes commas for sequence in ISO EBNF and Prolog, and for alternatives in a list of words.
func (o *outline) readCommas() error {
	sequence := o.arrow == "=" && (o.terminated || o.quoted) || o.prolog()
	var unclear error
	listed := false
	for i := range o.definitions {
		d := &o.definitions[i]
		switch commas := d.listCommas(o.quoted); {
		case sequence:
			d.dropCommas()
		case len(commas) == 0:
		case slices.ContainsFunc(d.tokens, token.isName):
			if unclear == nil {
				unclear = d.errorAt(d.tokens[commas[0]], "this comma may be a word, or part alternatives as it does in another rule; write | between alternatives")
			}
		default:
			for _, at := range commas {
				d.tokens[at].kind = barToken
			}
			listed = true
		}
	}
	if !listed {
		return nil
	}
	o.note("Commas in a list of words part alternatives.")
	return unclear
}

// prolog tells a definite clause grammar, as in np --> [the], n.
func (o *outline) prolog() bool {
	return o.arrow == "-->" && o.terminated && slices.ContainsFunc(o.definitions, func(d definition) bool {
		return slices.ContainsFunc(d.tokens, func(t token) bool { return t.is("[") })
	})
}

// dropCommas leaves a comma that stands where a symbol should, as the second does in a, ",", b without its quotes.
func (d *definition) dropCommas() {
	kept, afterSymbol := d.tokens[:0], false
	for _, t := range d.tokens {
		if t.is(",") && afterSymbol {
			afterSymbol = false
			continue
		}
		t.glued = t.glued && afterSymbol
		kept, afterSymbol = append(kept, t), !t.isBar() && !t.is("(", "[", "{")
	}
	d.tokens = kept
}

// listCommas finds the commas of a rule that is written like John, Mary, Sue.
func (d *definition) listCommas(quoted bool) (commas []int) {
	for i, t := range d.tokens {
		switch before, after := d.at(i-1), d.at(i+1); {
		case t.isBar() || t.is("(", "[", "{"):
			return nil
		case !t.is(","):
		case i == 0 || i == len(d.tokens)-1 || after.is(",") || !t.glued && !quoted:
			return nil
		case after.glued && isNumber(before.text) && isNumber(after.text) && utf8.RuneCountInString(after.text) == 3:
			return nil // 1,000
		default:
			commas = append(commas, i)
		}
	}
	return commas
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
