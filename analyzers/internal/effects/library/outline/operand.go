package outline

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func (b *builder) operand(expr ast.Expr) Operand {
	o := Operand{Text: b.text(expr).bounded()}
	if t := b.info.TypeOf(expr); t != nil && !types.IsInterface(t) {
		o.Type = source.Named(t)
	}
	return o
}

func (b *builder) text(expr ast.Expr) Text {
	if value := b.info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return Text(constant.StringVal(value))
	} else if value != nil {
		return Text(value.ExactString())
	}
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return b.variable(b.variables[b.info.Uses[expr]])
	case *ast.BinaryExpr:
		if expr.Op == token.ADD && isText(b.info.TypeOf(expr)) {
			return b.text(expr.X) + b.text(expr.Y)
		}
	case *ast.CompositeLit:
		if t := b.info.TypeOf(expr); t != nil && t.String() == "[]string" {
			return b.list(expr.Elts)
		}
	case *ast.CallExpr:
		return b.result(expr)
	}
	return Hole
}

func (b *builder) list(elems []ast.Expr) Text { return b.join(elems, separator) }

func (b *builder) join(elems []ast.Expr, between string) Text {
	texts := make([]string, len(elems))
	for i, elem := range elems {
		texts[i] = string(b.text(elem))
	}
	return Text(strings.Join(texts, between))
}

// result returns a call's first result. Text that another function makes of a parameter still holds that parameter, somewhere.
func (b *builder) result(call *ast.CallExpr) Text {
	name := ""
	if callee := typeutil.Callee(b.info, call); callee != nil && callee.Pkg() != nil {
		name = callee.Pkg().Path() + "." + callee.Name()
	}
	switch {
	case len(call.Args) == 0:
		return Hole
	case b.info.Types[call.Fun].IsType(), wordlist.Has("path.Clean path/filepath.Clean path/filepath.Abs path/filepath.*Slash os/exec.LookPath strings.TrimSpace", name):
		return b.text(call.Args[0])
	case b.info.Types[call.Fun].IsBuiltin() && types.ExprString(call.Fun) == "append":
		return b.list(call.Args)
	case wordlist.Has("path.Join path/filepath.Join net/url.JoinPath", name):
		return b.join(call.Args, "/")
	case name == "fmt.Sprintf":
		return b.format(call.Args[0], call.Args[1:])
	case isText(firstOf(b.info.TypeOf(call))):
		return b.derived(call.Args)
	}
	return Hole
}

func (b *builder) derived(args []ast.Expr) Text {
	for _, arg := range args {
		if !isText(b.info.TypeOf(arg)) {
			continue
		}
		if parameters := b.text(arg).Parameters(); parameters != nil {
			return Hole + Parameter(parameters[0]) + Hole
		}
	}
	return Hole
}

var formatVerb = regexp.MustCompile(`%[-+# 0-9.]*[a-zA-Z]`)

func (b *builder) format(format ast.Expr, args []ast.Expr) Text {
	return Text(formatVerb.ReplaceAllStringFunc(string(b.text(format)), func(string) string {
		if len(args) == 0 {
			return string(Hole)
		}
		text := b.text(args[0])
		args = args[1:]
		return string(text)
	}))
}

func firstOf(t types.Type) types.Type {
	if results, ok := t.(*types.Tuple); ok && results.Len() > 0 {
		return results.At(0).Type()
	}
	return t
}

func isText(t types.Type) bool {
	if t == nil {
		return false
	}
	if list, ok := t.Underlying().(*types.Slice); ok {
		return types.Identical(list.Elem(), types.Typ[types.Byte])
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&types.IsString != 0
}
