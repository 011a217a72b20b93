package tree

import (
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/words"
)

func TestEachMathSymbolHasAName(t *testing.T) {
	if got := latexText("αω∞"); got != `$\alpha$$\omega$$\infty$` || len(strings.Fields(mathNames)) != len([]rune(mathSymbols)) {
		t.Errorf("got %s", got)
	}
}

func TestPdflatexSetsAnyWord(t *testing.T) {
	pdflatex := testkit.Tool(t, "pdflatex")
	characters := []rune(mathSymbols + "猫ねこкошкаقطة🐈")
	for _, block := range [][2]rune{{1, 0x310}, {0x1e00, 0x1f00}, {0x2010, 0x2200}} {
		for r := block[0]; r < block[1]; r++ {
			characters = append(characters, r)
		}
	}
	document := "\\documentclass{article}\\usepackage{forest}\\begin{document}\n"
	for line := range slices.Chunk(characters, 400) {
		g := &grammar.Grammar{Words: &words.Vocabulary{}, Names: []string{"[α/猫/…]"}, Rules: []grammar.Rule{{}}}
		var sentence words.Phrase
		for word := range slices.Chunk(line, 100) {
			sentence = append(sentence, g.Words.Add(string(word)))
			g.Rules[0].Right = append(g.Rules[0].Right, grammar.Terminal(sentence[len(sentence)-1]))
		}
		document += LaTeX(g, parser.New(g).Parse(sentence).Tree(new(big.Int))) + "\n"
	}
	// Draft mode sets the text, but makes no bitmaps of fonts.
	command := exec.Command(pdflatex, "-draftmode", "-interaction=nonstopmode", "tree.tex")
	command.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(command.Dir, "tree.tex"), []byte(document+`\end{document}`), 0o644); err != nil {
		t.Fatal(err)
	}
	if log, err := command.CombinedOutput(); err != nil {
		_, errors, _ := strings.Cut(string(log), "\n!")
		t.Errorf("%v:%.1500s", err, errors)
	}
}
