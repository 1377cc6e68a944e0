package library

import (
	"fmt"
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

	mu        sync.Mutex
	summaries map[Func]*Summary
	shelves   map[string]*shelf
	quiet     map[string]bool
	// program is nil until something has to be read from source.
	program *program
}

// New returns the libraries of an index. All the callers in a program must give the same role, since they share a cache.
func New(x *index.Index, role func(Func) Role) *Libraries {
	return &Libraries{
		index: x, role: role, cache: diskcache.Open(),
		summaries: map[Func]*Summary{}, shelves: map[string]*shelf{}, quiet: map[string]bool{},
	}
}

// Has reports whether a package is one of the libraries.
func (l *Libraries) Has(path string) bool { return l.index.Packages[path] != nil }

// Summary returns the summary of a function in a package that l has. The method may be promoted or abstract.
func (l *Libraries) Summary(fn Func) *Summary {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.summaries[fn] == nil {
		l.summaries[fn] = l.recallOrSummarize(fn)
	}
	return l.summaries[fn]
}

func (l *Libraries) recallOrSummarize(fn Func) *Summary {
	kept, question, s := l.shelf(fn.Package), fn.Type+"."+fn.Name, new(Summary)
	if kept.get(question, s) || kept.get(l.amongImporters(fn, question), s) {
		return s
	}
	defer l.lockProgram()()
	s, usedImporters := l.summarize(fn)
	if usedImporters {
		question = l.amongImporters(fn, question)
	}
	if s.Unread == "" { // it may be there next time
		kept.put(question, s)
	}
	return s
}

// amongImporters returns the question for a method that only the importers of its package implement.
func (l *Libraries) amongImporters(fn Func, question string) string {
	var key diskcache.Key
	for _, p := range l.index.Importers(fn.Package) {
		key = key.Derive(string(p.Key[:]))
	}
	return fmt.Sprintf("%s among %x", question, key)
}

// Habit returns how a package that l has sends its reads.
func (l *Libraries) Habit(path string) (h Habit) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if kept := l.shelf(path); !kept.get("habit", &h) {
		defer l.lockProgram()()
		h = l.habit(path)
		kept.put("habit", h)
	}
	return h
}

func (l *Libraries) shelf(path string) *shelf {
	if l.shelves[path] == nil {
		l.shelves[path] = openShelf(l.cache, l.index.Packages[path].Key)
	}
	return l.shelves[path]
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
