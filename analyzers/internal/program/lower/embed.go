package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxEmbedded is the size of the largest embedded file that is read.
const maxEmbedded = 1 << 20

// embeds initialises the file's variables that carry a go:embed directive.
func (p *pkg) embeds(file *ast.File) {
	dir := filepath.Dir(p.pass.Fset.Position(file.Package).Filename)
	for _, decl := range file.Decls {
		decl, ok := decl.(*ast.GenDecl)
		if !ok || decl.Tok != token.VAR {
			continue
		}
		for _, spec := range decl.Specs {
			spec := spec.(*ast.ValueSpec)
			v, ok := p.info.Defs[spec.Names[0]].(*types.Var)
			if patterns := embedPatterns(decl.Doc, spec.Doc); ok && len(patterns) > 0 {
				p.initializer(spec, []*types.Var{v}, func(f *function) {
					f.emit(f.node(ir.Assign, spec, &ir.Node{Op: ir.GlobalAddr, Text: globalKey(v)}, f.embedded(spec, v.Type(), dir, patterns)))
				})
			}
		}
	}
}

func embedPatterns(docs ...*ast.CommentGroup) []string {
	var patterns []string
	for _, doc := range docs {
		if doc == nil {
			continue
		}
		for _, comment := range doc.List {
			directive, ok := ast.ParseDirective(comment.Pos(), comment.Text)
			if !ok || directive.Tool != "go" || directive.Name != "embed" {
				continue
			}
			args, _ := directive.ParseArgs() // the compiler reports a malformed directive
			for _, arg := range args {
				patterns = append(patterns, strings.TrimPrefix(arg.Arg, "all:"))
			}
		}
	}
	return patterns
}

// embedded lowers a string or []byte to its content, and an embed.FS to a struct whose field "files" maps names to content.
func (f *function) embedded(at ast.Node, t types.Type, dir string, patterns []string) *ir.Node {
	files := f.node(ir.Map, at)
	budget := maxEmbedded
	for _, name := range embeddedNames(dir, patterns) {
		content := f.opaque(at, "the embedded file "+strconv.Quote(name)+" is over 1 MiB or cannot be read")
		if text, ok := readUnder(dir, name, budget); ok {
			budget -= len(text)
			content.Op, content.Text = ir.String, text
		}
		files.Kids = append(files.Kids, &ir.Node{Op: ir.String, Text: name}, content)
	}
	if _, isFS := t.Underlying().(*types.Struct); isFS {
		return f.node(ir.Struct, at, keyed("files", files))
	}
	if len(files.Kids) != 2 {
		return f.broken(at)
	}
	return f.conversion(at, files.Kids[1], types.Typ[types.String], t)
}

func embeddedNames(dir string, patterns []string) []string {
	var names []string
	tree := os.DirFS(dir)
	for _, pattern := range patterns {
		matches, _ := fs.Glob(tree, pattern) // the compiler reports a malformed pattern
		for _, match := range matches {
			_ = fs.WalkDir(tree, match, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && entry.Type().IsRegular() {
					names = append(names, name)
				}
				return nil
			})
		}
	}
	return names
}

// readUnder reads a file of at most limit bytes, and follows no link out of dir.
func readUnder(dir, name string, limit int) (string, bool) {
	file, err := os.OpenInRoot(dir, filepath.FromSlash(name))
	if err != nil {
		return "", false
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return string(content), err == nil && len(content) <= limit
}
