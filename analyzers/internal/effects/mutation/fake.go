package mutation

import (
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// isReadOnly reports whether an option tells the library to open a store for reading only.
func (op operation) isReadOnly() bool {
	return slices.ContainsFunc(op.call.Args, func(options external.Value) bool {
		if readOnly := options.Members()["ReadOnly"]; readOnly != nil {
			return switchState(readOnly) == on
		}
		return slices.ContainsFunc(chain(options), func(from external.Call) bool {
			return from.Name == "WithReadOnly" && switchState(arg(from, 0)) == on
		})
	})
}

// makers returns the calls that made the receiver and the arguments, and those that made theirs.
func (op operation) makers() []external.Call {
	calls := []external.Call{op.call}
	for i := 0; i < len(calls) && len(calls) < 2*maxSources; i++ {
		for _, v := range append([]external.Value{receiver(calls[i])}, calls[i].Args...) {
			if from, ok := v.Source(); ok && !ir.IsStandard(from.Package) {
				calls = append(calls, from)
			} else if dynamic := v.Dynamic(); !ok && strings.Contains(dynamic, ".") {
				dot := strings.LastIndex(dynamic, ".")
				calls = append(calls, external.Call{Package: dynamic[:dot], Name: dynamic[dot+1:]})
			}
		}
	}
	return calls
}

func (op operation) isFaked() bool {
	return slices.ContainsFunc(append(chain(receiver(op.call)), op.call), func(from external.Call) bool { return path.Base(from.Package) == "fake" })
}

// isInMemory reports whether the operation is given a store in memory, and none on disk.
func (op operation) isInMemory() bool {
	makers := op.makers()
	return slices.ContainsFunc(makers, makesMemoryStore) && !slices.ContainsFunc(makers, func(from external.Call) bool {
		return (path.Base(from.Package) == "osfs" || strings.HasSuffix(from.Name, "OsFs")) && !isScratch(arg(from, 0))
	})
}

func makesMemoryStore(from external.Call) bool {
	if strings.HasSuffix(from.Name, "InMemory") && len(from.Args) == 1 && from.Args[0].IsZero() {
		return false
	}
	return wordlist.Has("memfs memory memdb", path.Base(from.Package)) || wordlist.Has("*MemMapFs *InMemory NewMem NewMemStorage NewMemFS", from.Name) ||
		opensWith(from, func(source string) bool {
			return wordlist.Has(":memory:* file::memory:*", source) || strings.Contains(source, "mode=memory")
		})
}

func opensWith(from external.Call, matches func(string) bool) bool {
	return slices.ContainsFunc(from.Args, func(a external.Value) bool { return matches(a.Text()) })
}

// staysInside reports whether the files that the operation does not name are in memory, or in a temporary directory of the handler's.
func (op operation) staysInside() bool {
	return op.isInMemory() || slices.ContainsFunc(op.makers(), func(from external.Call) bool {
		return from.Type == "" && opensWith(from, func(path string) bool { return isUnder(external.Scratch, path) })
	})
}
