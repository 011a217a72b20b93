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

func (v *matrixView) export(q matrixExportQuery) (*MatrixFile, error) {
	if err := matrix.CheckExport(q.Format, v.run.Learner.Matrix()); err != nil {
		return nil, err
	}
	m, l := v.arranged(q.Look)
	w, done := v.read(&v.exported, m, matrix.Range{Count: len(l.Rows.At), Step: 1}, matrix.Range{Count: len(l.Columns.At), Step: 1})
	if !done {
		return &MatrixFile{}, nil
	}
	sheet := &matrix.Sheet{Window: w, Names: v.learned().Grammar.Names, States: matrix.States(v.predicts())}
	sheet.Rows, sheet.Columns = v.speller(q.Look).Labels(m, w, 1, 1)
	if q.Format == "svg" {
		return &MatrixFile{true, sheet.SVG()}, nil
	}
	return &MatrixFile{true, sheet.CSV()}, nil
}
