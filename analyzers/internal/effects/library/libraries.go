package library

import (
	"bytes"
	"encoding/gob"
	"sync"
	"weak"

	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
)

// Libraries gives the summaries of the functions in an index. It is safe for concurrent use.
type Libraries struct {
	index *index.Index
	role  func(Func) Role
	cache diskcache.Cache

	mu      sync.Mutex
	shelves map[string]*shelf
	quiet   map[string]bool
	// program is nil until something has to be read from source.
	program *program
}

// shelf is what has been worked out about one package, and one entry of the cache.
type shelf struct {
	Summaries map[question]*Summary
	Habit     *Habit
}

// question is a function. For a method that only other packages implement, Among stands for those.
type question struct {
	Type, Name string
	Among      diskcache.Key
}

// New returns the libraries of an index. All the callers in a program must give the same role, since they share a cache.
func New(x *index.Index, role func(Func) Role) *Libraries {
	return &Libraries{index: x, role: role, cache: diskcache.Open(), shelves: map[string]*shelf{}, quiet: map[string]bool{}}
}

// Has reports whether a package is one of the libraries.
func (l *Libraries) Has(path string) bool { return l.index.Packages[path] != nil }

// Summary returns the summary of a function in a package that l has. The method may be promoted or abstract.
func (l *Libraries) Summary(fn Func) *Summary {
	l.mu.Lock()
	defer l.mu.Unlock()
	kept, q := l.shelf(fn.Package), question{Type: fn.Type, Name: fn.Name}
	if s := kept.Summaries[q]; s != nil {
		return s
	}
	open := q
	for _, p := range l.index.Importers(fn.Package) {
		open.Among = open.Among.Derive(string(p.Key[:]))
	}
	if s := kept.Summaries[open]; s != nil {
		return s
	}
	defer l.lockProgram()()
	s, usedImporters := l.summarize(fn)
	if usedImporters {
		q = open
	}
	if kept.Summaries[q] = s; s.Unread == "" {
		l.save(fn.Package)
	}
	return s
}

// Habit returns how a package that l has sends its reads.
func (l *Libraries) Habit(path string) Habit {
	l.mu.Lock()
	defer l.mu.Unlock()
	kept := l.shelf(path)
	if kept.Habit == nil {
		defer l.lockProgram()()
		kept.Habit = new(l.habit(path))
		l.save(path)
	}
	return *kept.Habit
}

func (l *Libraries) key(path string) diskcache.Key {
	return l.index.Packages[path].Key.Derive("summaries", diskcache.Program)
}

func (l *Libraries) shelf(path string) *shelf {
	if l.shelves[path] == nil {
		kept := new(shelf)
		if data, ok := l.cache.Get(l.key(path)); !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(kept) != nil || kept.Summaries == nil {
			kept.Summaries = map[question]*Summary{}
		}
		l.shelves[path] = kept
	}
	return l.shelves[path]
}

// save leaves out what could not be read, which may be there next time.
func (l *Libraries) save(path string) {
	kept := shelf{map[question]*Summary{}, l.shelves[path].Habit}
	for q, s := range l.shelves[path].Summaries {
		if s.Unread == "" {
			kept.Summaries[q] = s
		}
	}
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(kept) == nil {
		l.cache.Put(l.key(path), data.Bytes())
	}
}

// shared lets the packages of a run read a library once. It is weak so that an editor gets the memory back.
var shared struct {
	sync.Mutex
	program weak.Pointer[program]
}

func (l *Libraries) lockProgram() (unlock func()) {
	shared.Lock()
	if l.program = shared.program.Value(); l.program == nil {
		l.program = newProgram()
		shared.program = weak.Make(l.program)
	}
	return shared.Unlock
}
