package view

import (
	"slices"

	"emile.example/emile-playground/learner/digest"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/view/matrix"
)

// maxRoom bounds a digest's rows, and its columns.
const maxRoom = 80

// MatrixSize is that of the whole matrix.
type MatrixSize struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
}

func init() {
	onRun("matrixSize", func(p *Page, _ nothing) (MatrixSize, error) {
		return remember(p, "matrix size", nil, func() MatrixSize {
			m := p.run.Matrix()
			return MatrixSize{len(m.Rows()), len(m.Columns())}
		}), nil
	})
}

func (p *Page) pool() *digest.Pool {
	return remember(p, "digest pool", p.run.Revision(), func() *digest.Pool {
		r := p.run
		if !r.Method.Predicts {
			return digest.Of(r.Matrix(), r.Result().Types)
		}
		answers := make([]method.Answered, r.Log.Len())
		for i := range answers {
			answers[i].Sentence, answers[i].Answer, _ = r.Log.At(i)
		}
		return digest.Predicted(r.Result(), r.Sample.Examples, answers, slices.Concat(first(p.frames(), 1)...))
	})
}

// digested is the matrix cut down to its blocks.
func (p *Page) digested(look matrixLook) (*digest.Digest, *matrix.Layout) {
	opened, _ := p.selectedType(Selection{Type: look.Opened})
	room := *look.Room
	for _, n := range []*int{&room.Rows, &room.Columns, &room.MostRows, &room.MostColumns} {
		*n = min(*n, maxRoom)
	}
	d := remember(p, "digest", both(p.pool(), both(room, opened)), func() *digest.Digest { return p.pool().Digest(room, int(opened)) })
	return d, remember(p, "digest layout", d, func() *matrix.Layout {
		l := matrix.Original(d)
		l.Bands = each(d.Blocks, func(b digest.Block) matrix.Band {
			return matrix.Band{Type: b.Type, Columns: b.Columns, Blocks: []matrix.Span{b.Rows}}
		})
		return l
	})
}
