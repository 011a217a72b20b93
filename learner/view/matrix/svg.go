package matrix

import (
	"fmt"
	"strings"
	"unicode"
)

// Lengths in an exported picture.
const (
	side   = 22 // of a cell
	letter = 8  // a generous width, as the reader's fonts cannot be measured
	margin = 12
)

// Okabe and Ito's hues, in the order that the page gives them to types.
var hues = [...]string{"#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#d9cb1e"}

// hueOf is a type's colour, by its id. The start symbol is grey.
func hueOf(id int) string {
	if id == 0 {
		return "#8c939d"
	}
	return hues[(id-1)%len(hues)]
}

type picture struct{ out []byte }

func (p *picture) add(format string, a ...any) { p.out = fmt.Appendf(p.out, format+"\n", a...) }

// SVG draws the matrix with its labels, its named blocks and a legend.
func (s *Sheet) SVG() []byte {
	const legendWidth = 190
	left, top := 2*margin+widest(s.Rows), 2*margin+widest(s.Columns)+side
	width, height := side*len(s.Columns), side*len(s.Rows)
	names := 0
	for _, name := range s.Names {
		names = max(names, breadth(name))
	}
	p := &picture{}
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %[1]d %[2]d" font-family="sans-serif" font-size="13" fill="#1b2129">`,
		left+width+legendWidth, top+max(height+names+margin, side*len(s.States))+margin, -left, -top)
	p.add(`<title>Substitution matrix: %d contexts × %d expressions</title>`, len(s.Rows), len(s.Columns))
	p.add(`<rect x="%d" y="%d" width="100%%" height="100%%" fill="#fff"/>`, -left, -top)
	s.drawCells(p, width+side)
	for i, row := range s.Rows {
		p.add(`<text x="-8" y="%d" text-anchor="end"%s</text>`, side*i+16, labelText(row))
	}
	for j, column := range s.Columns {
		p.add(`<text transform="translate(%d -8) rotate(-90)"%s</text>`, side*j+15, labelText(column))
	}
	s.drawBands(p, height)
	p.add(`</svg>`)
	return p.out
}

// drawCells makes one path of each state's runs, so that a large matrix has few elements.
func (s *Sheet) drawCells(p *picture, legendAt int) {
	paths := make([][]byte, len(s.States))
	for j := range s.Columns {
		cells := s.Window.column(j)
		for from, to := 0, 1; from < len(cells); to++ {
			if state := cells[from]; to == len(cells) || cells[to] != state {
				paths[state] = fmt.Appendf(paths[state], "M%d %dh%dv%dh-%[3]dz", side*j, side*from, side, side*(to-from))
				from = to
			}
		}
	}
	line := 0
	for i, state := range s.States {
		if paths[i] == nil {
			continue
		}
		p.add(`<pattern id="s%d" width="%d" height="%[2]d" patternUnits="userSpaceOnUse"><rect width="%[2]d" height="%[2]d" fill="%s" stroke="#dcd9d0"/><text x="%d" y="16" text-anchor="middle">%s</text></pattern>`,
			i, side, state.fill, side/2, state.Symbol)
		p.add(`<path fill="url(#s%d)" d="%sM%d %dh%dv%[5]dh-%[5]dz"/>`, i, paths[i], legendAt, side*line, side)
		p.add(`<text x="%d" y="%d">%s</text>`, legendAt+side+6, side*line+16, state.Name)
		line++
	}
}

// drawBands outlines the blocks, and names each type below its columns.
func (s *Sheet) drawBands(p *picture, height int) {
	for _, band := range s.Window.Bands() {
		x, width, hue := side*band.Columns[0], side*(band.Columns[1]-band.Columns[0]), hueOf(s.IDs[band.Type+1])
		for _, block := range band.Blocks {
			p.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="none" stroke="%s" stroke-width="2.5"/>`,
				x+1, side*block[0]+1, width-2, side*(block[1]-block[0])-2, hue)
		}
		p.add(`<rect x="%d" y="%d" width="%d" height="5" fill="%s"/>`, x+1, height+3, width-2, hue)
		name, place := s.Names[band.Type+1], `translate(%d %d)" text-anchor="middle`
		x, y := x+width/2, height+side
		if breadth(name) > width {
			x, y, place = x+4, height+margin, `translate(%d %d) rotate(-90)" text-anchor="end`
		}
		p.add(`<text transform="`+place+`" font-weight="bold">%s</text>`, x, y, escape(name))
	}
}

// labelText is the rest of a label's opening tag, and its text.
func labelText(l Label) string {
	style := ` font-family="serif" unicode-bidi="plaintext"`
	if l.Dropped {
		style += ` fill="#565f6b" text-decoration="line-through"`
	}
	return style + ">" + escape(l.String())
}

func widest(labels []Label) (width int) {
	for _, l := range labels {
		width = max(width, breadth(l.String()))
	}
	return width
}

func breadth(text string) (width int) {
	for _, r := range text {
		if width += letter; r >= 0x2e80 { // East Asian letters are square
			width += letter
		}
	}
	return width
}

// escape makes text safe between XML tags. Characters that XML forbids are replaced.
func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '<' || r == '>' || r == '&':
			fmt.Fprintf(&b, "&#%d;", r)
		case r < ' ' || r == 0xfffe || r == 0xffff:
			b.WriteRune(unicode.ReplacementChar)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
