package load

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
)

// stamp is the state of a package's files: those that its importers depend on, and the others.
type stamp struct{ sources, others diskcache.Key }

// identify gives each package a key that changes with it and with everything it imports.
func (s *session) identify() error {
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for _, n := range s.nodes {
		g.Go(func() (err error) {
			n.stamp, err = n.readStamp()
			return err
		})
	}
	if err := g.Wait(); err != nil {
		return err
	}
	for _, n := range s.nodes {
		inputs := []string{typeChecker, s.env.GOVERSION, s.env.GOARCH, describe(asImport(*n.Package))}
		for _, path := range n.Imports {
			if dep := n.imports[path]; dep != nil {
				inputs = append(inputs, string(dep.key[:]))
			}
		}
		n.key = n.stamp.sources.Derive(inputs...)
	}
	return nil
}

// describe returns all that the go command says of a package. Its files do not
// stand for that in a key: they may have changed since it was listed.
func describe(p golist.Package) string {
	var module analysis.Module
	if m := p.Module; m != nil {
		module = analysis.Module{Path: m.Path, Version: m.Version, Main: m.Main, GoVersion: m.GoVersion, Dir: m.Dir}
	}
	local := p.Local()
	p.Module = nil // it would print as an address
	return fmt.Sprint(p, module, local)
}

// asImport leaves out what a package's importers cannot depend on.
func asImport(p golist.Package) golist.Package {
	p.DepOnly, p.IgnoredGoFiles = true, nil
	p.TestGoFiles, p.XTestGoFiles, p.TestImports, p.XTestImports = nil, nil, nil, nil
	return p
}

func (n *node) readStamp() (st stamp, err error) {
	// What the go command downloaded is read-only, and too much to hash on every run.
	// Size and time still tell when somebody has made it writable and edited it.
	byContent := !n.Downloaded()
	sources := n.Paths(n.GoFiles, n.CgoFiles, n.EmbedFiles)
	if st.sources, err = digest(sources, byContent); err != nil {
		return st, err
	}
	if n.target {
		st.others, err = digest(n.Paths(n.leftOut(), n.TestGoFiles, n.XTestGoFiles, n.settingsFiles()), byContent)
	}
	return st, err
}

func (n *node) settingsFiles() []string {
	path, _ := yamlfile.Find(n.Dir, settings.FileName) // after an error the analyzers go without
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return []string{path}
}

func digest(paths []string, byContent bool) (diskcache.Key, error) {
	h := sha256.New()
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return diskcache.Key{}, err
		}
		fmt.Fprintln(h, len(path), path, info.Size(), info.ModTime().UnixNano())
		if byContent {
			if err := copyFile(h, path, info.Size()); err != nil {
				return diskcache.Key{}, err
			}
		}
	}
	return diskcache.Key(h.Sum(nil)), nil
}

func copyFile(h hash.Hash, path string, size int64) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.Copy(h, io.LimitReader(f, size)) // which also keeps its buffer small
	return err
}

// typeChecker names the code that cached types come from. It leaves out the
// analyzers, so that a test binary, which is new after every edit, finds them.
// The number goes up when this package comes to make other types of the same files.
var typeChecker = func() string {
	name := "types 1 " + runtime.Version()
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range info.Deps {
			if dep.Path == "golang.org/x/tools" {
				return fmt.Sprint(name, dep.Version, dep.Sum, dep.Replace)
			}
		}
	}
	return name
}()
