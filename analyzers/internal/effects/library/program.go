package library

import (
	"go/types"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// program is the library code that has been read.
type program struct {
	*source.Reader
	outlines     map[*types.Func][]outline.Step
	implementers map[dispatch][]*types.Named
	holds        map[*source.Package]Medium
}

func newProgram() *program {
	return &program{source.NewReader(), map[*types.Func][]outline.Step{}, map[dispatch][]*types.Named{}, map[*source.Package]Medium{}}
}

// outline returns no steps for a function written in assembly.
func (p *program) outline(fn *types.Func) []outline.Step {
	steps, ok := p.outlines[fn]
	if pkg := p.Of(fn); !ok && pkg != nil {
		if decl, info := pkg.Body(fn); decl != nil {
			steps = outline.Of(decl, info)
		}
		p.outlines[fn] = steps
	}
	return steps
}

// returned returns the steps of the function literals that a function returns.
func (p *program) returned(maker *types.Func) []outline.Step {
	if decl, info := p.Of(maker).Body(maker); decl != nil {
		return outline.OfReturned(decl, info)
	}
	return nil
}

func nameOf(fn *types.Func) Func {
	name := Func{Name: fn.Name()}
	if fn.Pkg() != nil {
		name.Package = fn.Pkg().Path()
	}
	if recv := fn.Signature().Recv(); recv != nil {
		name.Type = "interface"
		if named := source.Named(recv.Type()); named != nil {
			name.Type = named.Obj().Name()
		}
	}
	return name
}

// exits are the packages through which code can leave the process.
const exits = `os os/exec io/ioutil net net/http net/http/* net/smtp net/rpc net/textproto crypto/tls database/sql database/sql/* syscall log/syslog plugin runtime/cgo C
	golang.org/x/sys/* google.golang.org/grpc`

// isQuiet reports whether neither a library nor any that it imports has a way out of the process.
func (l *Libraries) isQuiet(path string) bool {
	quiet, ok := l.quiet[path]
	if p := l.index.Packages[path]; !ok && p != nil {
		quiet = l.role(Func{Package: path}) == Skipped || !slices.ContainsFunc(p.Imports, func(imported string) bool {
			return wordlist.Has(exits, imported) || !ir.IsStandard(imported) && !l.isQuiet(imported)
		})
		l.quiet[path] = quiet
	}
	return quiet
}

// isSelfContained reports whether a function is in a quiet package, and has no interface at hand that a louder one could implement.
func (l *Libraries) isSelfContained(fn *types.Func) bool {
	return l.isQuiet(fn.Pkg().Path()) && !slices.ContainsFunc(atHand(fn), func(v *types.Var) bool {
		named := source.Named(v.Type())
		if named == nil || named.Obj().Pkg() == nil {
			return false
		}
		iface, ok := named.Underlying().(*types.Interface)
		return ok && iface.NumMethods() > 0 && (l.Has(named.Obj().Pkg().Path()) || v.IsField() && wordlist.Has("io.ReadWrite*", named.String()))
	})
}

// atHand returns a function's parameters, and the fields of its receiver.
func atHand(fn *types.Func) []*types.Var {
	all := slices.Collect(fn.Signature().Params().Variables())
	if recv := fn.Signature().Recv(); recv != nil && source.Named(recv.Type()) != nil {
		if fields, ok := source.Named(recv.Type()).Underlying().(*types.Struct); ok {
			all = slices.AppendSeq(all, fields.Fields())
		}
	}
	return all
}
