package library

import (
	"go/types"
	"net/http"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
)

// habitSample is how many of a package's reads are looked at, evenly spaced.
const habitSample = 32

func (l *Libraries) habit(path string) (h Habit) {
	pkg, err := l.program.Import(l.index, path)
	if err != nil {
		return h
	}
	var reads []*types.Func
	for _, named := range pkg.NamedTypes() {
		reads = slices.AppendSeq(reads, named.Methods())
	}
	for _, name := range pkg.Types.Scope().Names() {
		if fn, ok := pkg.Types.Scope().Lookup(name).(*types.Func); ok {
			reads = append(reads, fn)
		}
	}
	reads = slices.DeleteFunc(reads, func(fn *types.Func) bool {
		s, _ := signatureOf(fn)
		return !fn.Exported() || !s.Fails || operationName(fn).Kind != witness.Reads
	})
	for i := 0; i < len(reads); i += len(reads)/habitSample + 1 {
		w := l.newWalk(pkg, reads[i])
		w.start(reads[i])
		w.run(outline.Always, outline.Sometimes)
		h.count(w.summary.Methods)
	}
	return h
}

func operationName(fn *types.Func) witness.Testimony {
	if fn.Name() == "Do" || fn.Name() == "Execute" {
		return witness.Carried(nameOf(fn).Type)
	}
	return witness.Name(fn.Name())
}

func (h *Habit) count(methods []Method) {
	sends := func(name string) bool {
		return slices.ContainsFunc(methods, func(m Method) bool { return m.Name == name && m.Reach < outline.Perhaps })
	}
	switch get, post := sends(http.MethodGet), sends(http.MethodPost); {
	case get && post:
		h.BesidePost++
	case post:
		h.ByPost++
	case !get:
		return
	}
	h.Reads++
}
