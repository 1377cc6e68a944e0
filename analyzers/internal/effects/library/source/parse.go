package source

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// span is where a function is written.
type span struct {
	file       *file
	start, end int
	// stated is the word after the function's effect directive, if it has one.
	stated string
}

// file is what a function needs of the file around it.
type file struct {
	path    string
	imports []ast.Decl
}

// parseDeclarations parses files and drops their functions' bodies as it goes, noting where they were.
func (p *Package) parseDeclarations(dir string, names []string) ([]*ast.File, error) {
	files, spans := make([]*ast.File, len(names)), make([]map[token.Pos]span, len(names))
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		g.Go(func() (err error) {
			files[i], spans[i], err = parseFile(p.reader.fset, filepath.Join(dir, name))
			return err
		})
	}
	err := g.Wait()
	for _, inFile := range spans {
		maps.Copy(p.bodies, inFile)
	}
	return files, err
}

func parseFile(fset *token.FileSet, path string) (*ast.File, map[token.Pos]span, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	syntax, err := parser.ParseFile(fset, path, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, err
	}
	f, spans, previous := &file{path: path}, map[token.Pos]span{}, 0
	for _, decl := range syntax.Decls {
		start, end := int(decl.Pos()-syntax.FileStart), int(decl.End()-syntax.FileStart)
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil {
			spans[fn.Name.Pos()], fn.Body = span{f, start, end, statedIn(text[previous:start])}, nil
		} else if gen, ok := decl.(*ast.GenDecl); ok && gen.Tok == token.IMPORT {
			f.imports = append(f.imports, gen)
		}
		previous = end
	}
	return syntax, spans, nil
}

// statedIn finds the directive in the comments above a function.
func statedIn(comments []byte) string {
	_, rest, _ := bytes.Cut(comments, []byte("\n//rta:effect "))
	if words := bytes.Fields(rest); len(words) > 0 {
		return string(words[0])
	}
	return ""
}

// Stated returns the effect that a directive on the function states, or "".
func (p *Package) Stated(fn *types.Func) string { return p.bodies[fn.Pos()].stated }

// Body parses and checks one function. It returns nil for one that is not written in Go, or whose file has changed.
func (p *Package) Body(fn *types.Func) (*ast.FuncDecl, *types.Info) {
	at, ok := p.bodies[fn.Pos()]
	if !ok {
		return nil, nil
	}
	text := slices.Concat([]byte("package "+p.Types.Name()+";"), at.read())
	syntax, err := parser.ParseFile(p.reader.fset, at.file.path, text, parser.SkipObjectResolution)
	if err != nil || len(syntax.Decls) != 1 {
		return nil, nil
	}
	decl, ok := syntax.Decls[0].(*ast.FuncDecl)
	if !ok || decl.Body == nil {
		return nil, nil
	}
	decl.Name.Name = "_" // the package has the function already, and any number may be blank
	syntax.Decls = slices.Concat(at.file.imports, syntax.Decls)
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{},
		Uses: map[*ast.Ident]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	p.check([]*ast.File{syntax}, info, false)
	return decl, info
}

func (s span) read() []byte {
	f, err := os.Open(s.file.path)
	if err != nil {
		return nil
	}
	defer f.Close()
	text := make([]byte, s.end-s.start)
	n, _ := f.ReadAt(text, int64(s.start)) // what is cut short does not parse
	return text[:n]
}
