package view

import "emile.example/emile-playground/learner/view/matrix"

type matrixExportQuery struct {
	Look   matrixLook `json:"look"`
	Format string     `json:"format"` // csv or svg
}

// A MatrixFile is an exported matrix. Its bytes are the file.
type MatrixFile struct {
	Done bool `json:"done"` // otherwise the same query reads more cells
	file []byte
}

// Bytes returns the file, once it is done.
func (f *MatrixFile) Bytes() []byte { return f.file }

func (p *Page) export(q matrixExportQuery) (*MatrixFile, error) {
	m, l := p.arranged(q.Look)
	if err := matrix.CheckExport(q.Format, m); err != nil {
		return nil, err
	}
	w, done := p.read("matrix export", m, l, matrix.Range{Count: len(l.Rows.At), Step: 1}, matrix.Range{Count: len(l.Columns.At), Step: 1})
	if !done {
		return &MatrixFile{}, nil
	}
	sheet := &matrix.Sheet{Window: w, Names: p.learned().Grammar.Names, IDs: p.typeIDs(), States: matrix.States(p.run.Method.Predicts)}
	sheet.Rows, sheet.Columns = p.speller(q.Look).Labels(m, w, 1, 1)
	if q.Format == "svg" {
		return &MatrixFile{true, sheet.SVG()}, nil
	}
	return &MatrixFile{true, sheet.CSV()}, nil
}
