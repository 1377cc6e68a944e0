// Package memo keeps results between runs, each with the digests of the functions that it was worked out from.
// A result is good for as long as those functions are the same, wherever in their files they have moved to.
package memo

import (
	"bytes"
	"encoding/gob"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Results is a numbered list of results about one program. It belongs to one goroutine.
//
// T may hold sites and functions of the program. Its fields must be exported, and none may be a map or an interface.
type Results[T any] struct {
	code    *index
	key     diskcache.Key
	entries []entry
	changed bool
}

type entry struct {
	used []*unit
	// data is nil where there is no result.
	data []byte
}

// stored is the list as it lies on disk.
type stored struct {
	IDs     []string
	Digests []digest
	// Used holds, for each result, indexes of IDs.
	Used [][]int32
	Data [][]byte
}

// Open returns a list of count results. shared holds the functions that all of them depend on, and given spells out whatever else they do.
func Open[T any](program *interp.Program, count int, shared []*ir.Func, given ...string) *Results[T] {
	r := &Results[T]{code: newIndex(program), entries: make([]entry, count)}
	var digests []string
	for _, code := range shared {
		u := r.code.ofFunc[code]
		r.code.likely, digests = append(r.code.likely, u), append(digests, r.code.digest(u).String())
	}
	slices.Sort(digests)
	r.key = diskcache.Key{}.Derive(diskcache.Program, r.code.outline().String()).Derive(digests...).Derive(given...)
	var s stored
	if data, found := diskcache.Open().Get(r.key); found && gob.NewDecoder(bytes.NewReader(data)).Decode(&s) == nil && len(s.Data) == count {
		r.keepUnchanged(s)
	}
	return r
}

func (r *Results[T]) keepUnchanged(s stored) {
	unchanged := make([]*unit, len(s.IDs))
	for i, id := range s.IDs {
		if u := r.code.byID[id]; u != nil && r.code.digest(u) == s.Digests[i] {
			unchanged[i] = u
		}
	}
	for i, indexes := range s.Used {
		used := make([]*unit, len(indexes))
		for j, index := range indexes {
			used[j] = unchanged[index]
		}
		if len(s.Data[i]) > 0 && !slices.Contains(used, nil) {
			r.entries[i] = entry{used, s.Data[i]}
		}
	}
}

// Get returns a result, if it is still good.
func (r *Results[T]) Get(i int) (result T, found bool) {
	if e := r.entries[i]; e.data != nil {
		return decode[T](e), true
	}
	return result, false
}

// Put replaces a result. One that refers to a site outside the program's code is not kept.
func (r *Results[T]) Put(i int, result T, used []*ir.Func) {
	r.entries[i], r.changed = encode(r.code, result, used), true
}

// Save writes the list, if it has changed.
func (r *Results[T]) Save() {
	if !r.changed {
		return
	}
	var s stored
	indexes := map[*unit]int32{}
	for _, e := range r.entries {
		used := make([]int32, len(e.used))
		for i, u := range e.used {
			if _, listed := indexes[u]; !listed {
				indexes[u], s.IDs, s.Digests = int32(len(s.IDs)), append(s.IDs, u.id), append(s.Digests, r.code.digest(u))
			}
			used[i] = indexes[u]
		}
		s.Used, s.Data = append(s.Used, used), append(s.Data, e.data)
	}
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(s) == nil {
		diskcache.Open().Put(r.key, data.Bytes())
	}
}
