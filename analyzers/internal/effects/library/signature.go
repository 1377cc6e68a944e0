package library

import (
	"go/types"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// signatureOf returns a summary of what the function's signature says, and the arguments that stand for its caller's.
func signatureOf(fn *types.Func) (s *Summary, args []outline.Operand) {
	sig := fn.Signature()
	s = &Summary{Params: []Param{{}}, Fails: strings.HasPrefix(fn.Name(), "Must")}
	if sig.Recv() != nil {
		s.Params[0].Switches = switchesOf(sig.Recv().Type())
	}
	for param := range sig.Params().Variables() {
		t := param.Type()
		s.Params = append(s.Params, Param{
			Name: param.Name(), Text: t.String() == "string", Context: t.String() == "context.Context", Switches: switchesOf(t),
			Reader: t.String() == "io.Reader", Writer: wordlist.Has("io.*Writer io.WriteCloser io.ReadWriteCloser net.Conn", t.String()),
		})
		s.Fails = s.Fails || t.String() == "context.Context"
	}
	for i, result := range slices.Collect(sig.Results().Variables()) {
		s.Fails = s.Fails || reportsFailure(result.Type())
		if named := source.Named(result.Type()); i == 0 && named != nil && named.Obj().Pkg() != nil {
			s.Result = Func{Package: named.Obj().Pkg().Path(), Type: named.Obj().Name()}
		}
	}
	s.Fails = s.Fails && s.Result != Func{Package: "context", Type: "Context"}
	for i := range s.Params {
		args = append(args, outline.Operand{Text: outline.Parameter(i)})
	}
	return s, args
}

// reportsFailure is true of an error, and of a result that carries one, as gorm's and go-redis's do.
func reportsFailure(t types.Type) bool {
	if channel, ok := t.(*types.Chan); ok {
		t = channel.Elem()
	}
	return hasField(t, "Error") || member(t, "Error") != nil && types.IsInterface(t) || member(t, "Err") != nil
}

// switchesOf leaves out a promoted field, which belongs to a configuration that was judged where it was given.
func switchesOf(t types.Type) (names []string) {
	if named := source.Named(t); named != nil {
		if fields, ok := named.Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				if wordlist.Has("DryRun DryRunOption DryRunStrategy ValidateOnly", field.Name()) {
					names = append(names, field.Name())
				}
			}
		}
	}
	return names
}

func member(t types.Type, name string) types.Object {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	return obj
}

func hasField(t types.Type, name string) bool {
	_, ok := member(t, name).(*types.Var)
	return ok
}
