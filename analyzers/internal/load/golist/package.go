// Package golist asks the go command which packages a run covers.
//
// It asks for metadata only. Export data would have the go command compile
// every dependency, which is most of what a stock checker spends.
package golist

import (
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// Graph is a set of packages and everything they import.
type Graph struct {
	Env Env
	// Packages has each package after those it imports.
	Packages []*Package
}

// Package holds the fields of the same names in 'go help list'.
type Package struct {
	ImportPath string
	Name       string
	Dir        string
	Module     *analysis.Module
	Standard   bool
	DepOnly    bool

	GoFiles         []string
	CgoFiles        []string
	CompiledGoFiles []string // cgo's output is named after its content
	IgnoredGoFiles  []string
	SFiles          []string
	SysoFiles       []string
	EmbedFiles      []string
	TestGoFiles     []string
	XTestGoFiles    []string

	Imports      []string
	ImportMap    map[string]string
	TestImports  []string
	XTestImports []string

	Error *struct{ Pos, Err string }
}

// Sources returns the paths of the files that the compiler would be given.
func (p *Package) Sources() []string {
	if len(p.CompiledGoFiles) > 0 {
		return p.Paths(p.CompiledGoFiles)
	}
	return p.Paths(p.GoFiles, p.CgoFiles)
}

// Paths turns lists of the package's file names into one list of absolute paths.
func (p *Package) Paths(lists ...[]string) []string {
	paths := slices.Concat(lists...)
	for i, name := range paths {
		if !filepath.IsAbs(name) {
			paths[i] = p.Dir + string(filepath.Separator) + filepath.FromSlash(name)
		}
	}
	return paths
}

// InMainModule reports whether the package belongs to the main module or the workspace.
func (p *Package) InMainModule() bool {
	if p.Module == nil {
		return p.ImportPath == "command-line-arguments"
	}
	return p.Module.Main
}

// Local reports whether the package is somebody's working copy: neither the
// standard library, nor a downloaded module, nor a vendored one.
func (p *Package) Local() bool {
	m := p.Module
	if m == nil {
		return !p.Standard
	}
	return m.Main || m.Dir != "" && m.Replace != nil && m.Replace.Version == ""
}

// Downloaded reports whether the go command put the package's files in place.
func (p *Package) Downloaded() bool {
	return p.Standard || !p.Local() && p.Module.Dir != ""
}

// GoVersion returns the language version that the package asks for, or "" for the newest.
func (p *Package) GoVersion() string {
	switch {
	case p.Module == nil:
		return ""
	case p.Module.GoVersion == "":
		return "go1.16" // what the go command assumes
	}
	return "go" + p.Module.GoVersion
}
