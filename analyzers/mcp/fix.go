package mcp

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/astutil"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

// addHint returns the fix that sets readOnlyHint in the call or the literal around a tool's name, or nil.
func addHint(pass *analysis.Pass, name token.Pos) *analysis.SuggestedFix {
	i := slices.IndexFunc(pass.Files, func(f *ast.File) bool { return f.FileStart <= name && name < f.FileEnd })
	if i < 0 {
		return nil
	}
	h := hinter{pass, pass.Files[i]}
	path, _ := astutil.PathEnclosingInterval(h.file, name, name)
	for _, n := range path {
		switch n := n.(type) {
		case *ast.CallExpr:
			return h.inCall(n)
		case *ast.CompositeLit:
			return h.inLiteral(n)
		}
	}
	return nil
}

type hinter struct {
	*analysis.Pass
	file *ast.File
}

// inCall adds an option to a call that takes those of mcp-go.
func (h hinter) inCall(call *ast.CallExpr) *analysis.SuggestedFix {
	signature, ok := h.TypesInfo.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() || call.Ellipsis.IsValid() {
		return nil
	}
	option := signature.Params().At(signature.Params().Len() - 1).Type().(*types.Slice).Elem()
	if sdkpath.TypeName(option, sdkpath.MCPTypes) != "ToolOption" {
		return nil
	}
	return h.after(call.Args[len(call.Args)-1], call.Rparen, option, "WithReadOnlyHintAnnotation", "@(true)")
}

// inLiteral adds to a Tool of go-sdk.
func (h hinter) inLiteral(tool *ast.CompositeLit) *analysis.SuggestedFix {
	t := h.TypesInfo.TypeOf(tool)
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if sdkpath.TypeName(t, sdkpath.MCP) != "Tool" {
		return nil
	}
	stated := check.FieldOf(tool, "Annotations")
	if stated == nil {
		return h.after(tool.Elts[len(tool.Elts)-1], tool.Rbrace, t, "ToolAnnotations", "Annotations: &@{ReadOnlyHint: true}")
	}
	if address, ok := stated.(*ast.UnaryExpr); ok {
		if hints, ok := address.X.(*ast.CompositeLit); ok && len(hints.Elts) > 0 {
			return h.after(hints.Elts[len(hints.Elts)-1], hints.Rbrace, t, "ToolAnnotations", "ReadOnlyHint: true")
		}
	}
	return nil
}

// after adds an element to a list, on a line of its own if the list ends on one. "@" stands for a member of the package of t.
func (h hinter) after(last ast.Expr, closing token.Pos, t types.Type, member, element string) *analysis.SuggestedFix {
	sdk := types.Unalias(t).(*types.Named).Obj().Pkg()
	i := slices.IndexFunc(h.file.Imports, func(spec *ast.ImportSpec) bool { return h.TypesInfo.PkgNameOf(spec).Imported() == sdk })
	if i < 0 || sdk.Scope().Lookup(member) == nil {
		return nil
	}
	qualified := strings.TrimPrefix(h.TypesInfo.PkgNameOf(h.file.Imports[i]).Name()+"."+member, "..")
	element = strings.Replace(element, "@", qualified, 1)
	edit := analysis.TextEdit{Pos: last.End(), End: last.End(), NewText: []byte(", " + element)}
	if end := h.Fset.PositionFor(closing, false); end.Line > h.Fset.PositionFor(last.End(), false).Line {
		edit = analysis.TextEdit{Pos: closing, End: closing, NewText: []byte("\t" + element + ",\n" + strings.Repeat("\t", end.Column-1))}
	}
	return &analysis.SuggestedFix{Message: "Set readOnlyHint", TextEdits: []analysis.TextEdit{edit}}
}
