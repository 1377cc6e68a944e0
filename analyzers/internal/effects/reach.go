package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// fileContent is what was read from the file that an agent's input names. Its name is the input's.
var fileContent = &value.LabelKind{Name: "file content", Flow: value.Writers | value.Parts | value.Anything}

// watchFileContent records a call that sends an agent's file away, and returns the labels of one that reads it.
func (r *Run) watchFileContent(c *interp.Call, verdict external.Verdict) (read []*value.Label) {
	if !r.taint.IsActive() {
		return nil
	}
	isRemote := !isStandard(c.Callee.Package) && verdict.Certainty > external.Unknown
	for _, use := range verdict.Uses {
		used, ours := use.Value.(argument)
		switch {
		case use.Kind == external.Request:
			isRemote = true
		case use.Kind == external.FilePath && use.Detail == external.ForWriting:
			return nil
		case use.Kind == external.FilePath && ours && c.Callee.Name != "Stat" && c.Callee.Name != "Lstat":
			for _, input := range r.taint.Inputs(used.v) {
				read = append(read, r.NewLabel(c.At, fileContent, input))
			}
		}
	}
	if !isRemote {
		return read
	}
	r.madeFrom(value.Tuple(c.Args), isBuilder, func(v value.Value) bool {
		read = value.Union(read, value.OfKind(r.OwnLabels(v), fileContent))
		return false
	})
	for _, content := range read {
		r.record(Event{Kind: SendsFile, Origin: c.At, Input: content.Name, Certain: true})
	}
	return nil
}

// watchNeighbours records where one input is put before another, as a directory is before a file or a schema before a table.
func (r *Run) watchNeighbours(v value.Value, at value.Origin) {
	if !r.taint.IsActive() {
		return
	}
	r.Walk(v, func(v value.Value) bool {
		text, _ := v.(*value.Text)
		for i := 2; text != nil && i < len(text.Pieces); i++ {
			outer, between, inner := text.Pieces[i-2].Hole, text.Pieces[i-1].Text, text.Pieces[i].Hole
			if outer == nil || inner == nil || !slices.Contains([]string{"/", ".", `"."`, "`.`"}, between) {
				continue
			}
			for _, container := range r.taint.Inputs(outer) {
				for _, record := range r.taint.Inputs(inner) {
					r.record(Event{Kind: Contains, Origin: at, Input: container, Detail: record})
				}
			}
		}
		return true
	})
}
