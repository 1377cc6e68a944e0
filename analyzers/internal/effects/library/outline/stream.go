package outline

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// maxWrappers bounds the search for the stream under encoders and buffers.
const maxWrappers = 4

// streamOf returns the writer that a standard function writes to, or nil.
func streamOf(call *ast.CallExpr, fn *types.Func) ast.Expr {
	if fn.Pkg() == nil || !isStandard(fn) {
		return nil
	}
	path := fn.Pkg().Path()
	selector, isSelected := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	isMethod := fn.Signature().Recv() != nil
	switch {
	case len(call.Args) > 0 && wordlist.Has("fmt.Fprint* io.Copy* io.WriteString encoding/binary.Write bytes.WriteTo io.WriteTo", path+"."+fn.Name()):
		return call.Args[0]
	case !isMethod || !isSelected:
		return nil
	case wordlist.Has("io bufio os net/textproto", path) && wordlist.Has("Write Write*String WriteByte Flush PrintfLine Cmd", fn.Name()),
		wordlist.Has("io.WriteAt io.ReadFrom encoding/json.Encode encoding/gob.Encode encoding/xml.Encode encoding/csv.Write*", path+"."+fn.Name()):
		return selector.X
	}
	return nil
}

// write adds a write to a stream, unless it stays in memory or goes to the terminal.
func (b *builder) write(stream ast.Expr) {
	for range maxWrappers {
		stream = b.wrappedBy(stream)
	}
	t := b.info.TypeOf(stream)
	if v, ok := b.object(stream).(*types.Var); t == nil || ok && v.Pkg() != nil && v.Pkg().Path() == "os" {
		return
	}
	if named := source.Named(t); named != nil && wordlist.Has("bytes.Buffer strings.Builder hash.*", named.String()) {
		return
	}
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, "Write")
	if fn, ok := obj.(*types.Func); ok && !wordlist.Has("io bufio encoding/csv", fn.Pkg().Path()) {
		iface, _ := fn.Signature().Recv().Type().Underlying().(*types.Interface)
		b.add(Step{Kind: Call, Func: fn, Interface: iface, Args: []Operand{b.operand(stream)}})
		return
	}
	b.add(Step{Kind: Emit})
}

// wrappedBy returns the stream under a standard encoder or buffer that the function made itself, and any other stream as it is.
func (b *builder) wrappedBy(stream ast.Expr) ast.Expr {
	made := stream
	if v := b.variables[b.object(stream)]; v != nil && !v.passed && len(v.values) == 1 {
		made = v.values[0]
	}
	if call, ok := made.(*ast.CallExpr); ok && len(call.Args) == 1 {
		if fn := typeutil.StaticCallee(b.info, call); fn != nil && isStandard(fn) && wordlist.Has("NewEncoder NewWriter", fn.Name()) {
			return call.Args[0]
		}
	}
	return stream
}
