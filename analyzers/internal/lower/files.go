package lower

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/ir"
)

func (p *pkg) addFile(file *ast.File) {
	tokens := p.pass.Fset.File(file.FileStart)
	p.out.Files = append(p.out.Files, &ir.File{Package: p.out.Path, Name: tokens.Name(), Lines: tokens.Lines()})
	p.fileNumbers[tokens] = int32(len(p.out.Files))
	p.addDirectives(file)
	for n := range ast.Preorder(file) {
		if declared, ok := n.(*ast.StructType); ok {
			p.addHiddenFields(declared)
		}
	}
	for _, spec := range file.Imports {
		if name := p.info.PkgNameOf(spec); name != nil && !slices.Contains(p.out.Imports, name.Imported().Path()) {
			p.out.Imports = append(p.out.Imports, name.Imported().Path())
		}
	}
}

// addHiddenFields records the fields whose content does not show when their struct is encoded or printed.
func (p *pkg) addHiddenFields(declared *ast.StructType) {
	fields, ok := p.info.TypeOf(declared).(*types.Struct)
	for i := 0; ok && i < fields.NumFields(); i++ {
		field := fields.Field(i)
		if strings.Contains(fields.Tag(i), `:"-"`) || field.Exported() && holdsMethod(field.Type(), "MarshalJSON", "MarshalText") {
			p.out.Unencoded = append(p.out.Unencoded, field.Name())
		}
		if field.Exported() && holdsMethod(field.Type(), "String", "Error", "Format") {
			p.out.Unprinted = append(p.out.Unprinted, field.Name())
		}
	}
}

// holdsMethod reports whether t, or the elements of a list or map, have one of the methods.
func holdsMethod(t types.Type, names ...string) bool {
	if container, ok := types.Unalias(t).(interface{ Elem() types.Type }); ok {
		return holdsMethod(container.Elem(), names...)
	}
	return !types.IsInterface(t) && slices.ContainsFunc(names, func(name string) bool {
		method, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		return method != nil
	})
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

// Sites returns the function that places the nodes of files, which need not be among the pass's own.
func Sites(pass *analysis.Pass, files []*ast.File) func(ast.Node) *ir.Site {
	p := newPackage(pass, files)
	return func(n ast.Node) *ir.Site {
		site := p.site(n)
		p.out.LinkSite(&site)
		return &site
	}
}
