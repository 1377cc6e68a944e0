package lower

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/ir"
)

func (p *pkg) addFile(file *ast.File) {
	tokens := p.pass.Fset.File(file.FileStart)
	p.out.Files = append(p.out.Files, &ir.File{Package: p.out.Path, Name: tokens.Name(), Lines: tokens.Lines()})
	p.fileNumbers[tokens] = int32(len(p.out.Files))
	p.addDirectives(file)
	for n := range ast.Preorder(file) {
		if field, ok := n.(*ast.Field); ok && field.Tag != nil && strings.Contains(field.Tag.Value, `:"-"`) {
			for _, name := range field.Names {
				p.out.Unencoded = append(p.out.Unencoded, name.Name)
			}
		}
	}
	for _, spec := range file.Imports {
		if name := p.info.PkgNameOf(spec); name != nil && !slices.Contains(p.out.Imports, name.Imported().Path()) {
			p.out.Imports = append(p.out.Imports, name.Imported().Path())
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
