package emile

// Progress of the pruned and graph methods.
//
// The remaining questions are the distinct unanswered sentences in the unfinished columns, counted
// again after each equation. The saved ones are the basic method's total, less those asked and those
// remaining. In a matrix too large to count sentences in, cells are counted instead, which overstates
// both figures, since several cells can spell one sentence.

import (
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// maxCountedCells keeps a count within a few hundredths of a second.
const maxCountedCells = 1_000_000

type tally struct {
	visited  int  // cells
	inferred int  // sentences
	settled  int  // sentences of unfinished columns that got an answer
	counted  bool // since the last equation
	total    int  // settled and open sentences together, when counted
}

func (p *pruned) progress() method.Progress {
	progress := method.Progress{Exact: p.column == done, Stage: p.stage()}
	if cells := p.explosion.cells(); cells > maxCountedCells {
		if p.column != done {
			progress.Remaining = (len(p.pending)+1)*len(p.active) - p.position
		}
		progress.Saved = int(cells) - p.tally.visited - progress.Remaining + p.tally.inferred
		return progress
	}
	_, sentences := p.explosion.link()
	unspent := sentences - len(p.explosion.examples) - p.spent
	if len(p.equations) == 0 && !p.restarted {
		progress.Remaining = unspent
		return progress
	}
	if !p.tally.counted {
		p.tally.total, p.tally.counted = p.tally.settled+p.countOpen(), true
	}
	progress.Remaining = p.tally.total - p.tally.settled
	progress.Saved = max(0, unspent-progress.Remaining)
	return progress
}

// countOpen counts the unanswered sentences of the unfinished columns.
func (p *pruned) countOpen() (n int) {
	columns := p.unfinished()
	expressions := make([]words.Phrase, len(columns))
	for i, column := range columns {
		expressions[i] = p.columns[column].Expression
	}
	links := linkTwins(contextsAt(p.rows, p.active), expressions)
	for i, column := range columns {
		for j, row := range p.active {
			if links[i*len(p.active)+j] <= 0 && p.answers.records[p.answers.findSpelled(p.spelling(int(row), column))].answer == oracle.Unknown {
				n++
			}
		}
	}
	return n
}
