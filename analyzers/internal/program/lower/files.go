package lower

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func (p *pkg) addFile(file *ast.File) {
	tokens := p.pass.Fset.File(file.FileStart)
	p.out.Files = append(p.out.Files, &ir.File{Package: p.out.Path, Name: tokens.Name(), Lines: tokens.Lines()})
	p.fileNumbers[tokens] = int32(len(p.out.Files))
	p.addDirectives(file)
	for _, spec := range file.Imports {
		if name := p.info.PkgNameOf(spec); name != nil && !slices.Contains(p.out.Imports, name.Imported().Path()) {
			p.out.Imports = append(p.out.Imports, name.Imported().Path())
			p.addOpenFlags(name.Imported())
		}
	}
}

func (p *pkg) addDirectives(file *ast.File) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if d, ok := ast.ParseDirective(comment.Pos(), comment.Text); ok && d.Tool == "rta" && d.Name == "ignore" {
				words := append(strings.Fields(d.Args), "")
				reason := strings.TrimSpace(strings.Join(words[1:], " "))
				p.out.Directives = append(p.out.Directives, ir.Directive{Site: p.site(comment), Target: words[0], Reason: reason})
			}
		}
	}
}

func (p *pkg) addStated(key string, doc *ast.CommentGroup) {
	if doc == nil {
		return
	}
	for _, comment := range doc.List {
		if d, ok := ast.ParseDirective(comment.Pos(), comment.Text); ok && d.Tool == "rta" && d.Name == "effect" && d.Args != "" {
			p.out.Stated = append(p.out.Stated, ir.Stated{Key: key, Word: strings.Fields(d.Args)[0]})
		}
	}
}

func (p *pkg) site(n ast.Node) ir.Site {
	if n == nil {
		return ir.Site{}
	}
	file := p.pass.Fset.File(n.Pos())
	if file == nil {
		return ir.Site{}
	}
	return ir.Site{FileNumber: p.fileNumbers[file], Start: int32(file.Offset(n.Pos())), End: int32(file.Offset(n.End()))}
}

// Sites returns the function that places the nodes of files, which need not be among the pass's own.
func Sites(pass *analysis.Pass, files []*ast.File) func(ast.Node) *ir.Site {
	p := newPackage(pass, files)
	return func(n ast.Node) *ir.Site {
		site := p.site(n)
		p.out.LinkSite(&site)
		return &site
	}
}

func (p *pkg) addOpenFlags(imported *types.Package) {
	if imported.Path() != "os" {
		return
	}
	p.out.OpenFlags = map[string]int64{}
	for _, name := range imported.Scope().Names() {
		if flag, ok := imported.Scope().Lookup(name).(*types.Const); ok && strings.HasPrefix(name, "O_") && flag.Val().Kind() == constant.Int {
			p.out.OpenFlags[name] = integerBits(flag.Val())
		}
	}
}
