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
		s.Fails = s.Fails || t.String() == "context.Context" || isToldOfFailure(t)
	}
	for i, result := range slices.Collect(sig.Results().Variables()) {
		s.Fails = s.Fails || reportsFailure(result.Type())
		if named := source.Named(result.Type()); i == 0 && named != nil && named.Obj().Pkg() != nil {
			s.Result = Func{Package: named.Obj().Pkg().Path(), Type: named.Obj().Name()}
			_, s.Switched = member(named, "DryRun").(*types.Var)
		}
	}
	s.Mute, s.Feeds = isMute(sig), feeds(sig)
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
	named := source.Named(t)
	_, isMethod := member(t, "Error").(*types.Func)
	if isMethod && !types.IsInterface(t) {
		return member(t, "Error").Type().String() == "func() string" // a builder keeps the error of its arguments
	}
	return member(t, "Error") != nil || member(t, "Err") != nil || named != nil && wordlist.Has("*Future *Promise", named.Obj().Name())
}

// isToldOfFailure is true of the callback of an asynchronous operation.
func isToldOfFailure(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	return ok && sig.Results().Len() == 0 && sig.Params().Len() > 1 && isError(sig.Params().At(sig.Params().Len()-1))
}

func isError(v *types.Var) bool { return v.Type().String() == "error" }

func isMute(sig *types.Signature) bool {
	return !slices.ContainsFunc(slices.Collect(sig.Results().Variables()), isAnswer) && !slices.ContainsFunc(slices.Collect(sig.Params().Variables()), takesAnswer)
}

func isAnswer(result *types.Var) bool {
	fields, isStruct := result.Type().Underlying().(*types.Struct)
	return !isError(result) && (!isStruct || fields.NumFields() > 0)
}

// takesAnswer reports whether a function could answer through a parameter.
func takesAnswer(param *types.Var) bool {
	switch t := param.Type().Underlying().(type) {
	case *types.Signature, *types.Chan:
		return true
	case *types.Pointer:
		return wordlist.Has("out* res resp* result* reply dst dest into", param.Name())
	case *types.Interface:
		return t.NumMethods() == 0 && !wordlist.Has("data value doc document payload msg message", param.Name()) || member(t, "Write") != nil
	case *types.Slice:
		return t.Elem().String() == "any" || t.Elem().String() == "interface{}"
	}
	return false
}

func feeds(sig *types.Signature) bool {
	for result := range sig.Results().Variables() {
		if channel, ok := result.Type().Underlying().(*types.Chan); ok && channel.Dir() == types.SendOnly {
			return true
		}
	}
	return false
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

func isFallible(fn *types.Func) bool {
	results := fn.Signature().Results()
	return results.Len() > 0 && isError(results.At(results.Len()-1))
}

func takesContext(fn *types.Func) bool {
	params := fn.Signature().Params()
	return params.Len() > 0 && params.At(0).Type().String() == "context.Context"
}
