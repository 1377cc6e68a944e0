package library

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// summarize reads a function's source. It reports whether the answer rests on the packages that import the function's.
func (l *Libraries) summarize(name Func) (s *Summary, usedImporters bool) {
	defer func() {
		// A library may be written in a newer Go than the type checker knows.
		if r := recover(); r != nil {
			s = &Summary{Unread: fmt.Sprint("reading it failed: ", r)}
		}
	}()
	pkg, err := l.program.Import(l.index, name.Package)
	if err != nil {
		return &Summary{Unread: err.Error()}, false
	}
	if name.Name == external.FuncValue {
		return l.summarizeFuncType(pkg, name.Type), false
	}
	fn, receiver := lookUp(pkg.Types, name)
	if fn == nil {
		return &Summary{Unread: "its source does not declare it"}, false
	}
	w := l.newWalk(pkg, fn)
	if iface := interfaceOf(fn, receiver); iface != nil {
		usedImporters = w.startAtImplementations(fn, iface)
	} else {
		w.start(fn)
	}
	return w.finish(), usedImporters
}

// summarizeFuncType takes a value of a function type for any that the type's package makes, as Elasticsearch's client makes each operation.
func (l *Libraries) summarizeFuncType(pkg *source.Package, name string) *Summary {
	scope := pkg.Types.Scope()
	declared, _ := scope.Lookup(name).(*types.TypeName)
	if declared == nil {
		return &Summary{Unread: "its source does not declare it"}
	}
	sig, ok := declared.Type().Underlying().(*types.Signature)
	if !ok {
		return &Summary{Unread: "it is no function"}
	}
	w := l.newWalk(pkg, types.NewFunc(token.NoPos, pkg.Types, name, sig))
	w.summary.Lost = true // anybody can make one
	for _, name := range scope.Names() {
		if maker, ok := scope.Lookup(name).(*types.Func); ok && maker.Signature().Results().Len() == 1 && maker.Signature().Results().At(0).Type() == declared.Type() {
			w.steps(l.program.returned(maker), visit{fn: maker})
		}
	}
	return w.finish()
}

func lookUp(pkg *types.Package, name Func) (fn *types.Func, receiver types.Type) {
	obj := pkg.Scope().Lookup(name.Name)
	if name.Type != "" {
		if obj = pkg.Scope().Lookup(name.Type); obj != nil {
			receiver = obj.Type()
			obj, _, _ = types.LookupFieldOrMethod(receiver, true, pkg, name.Name)
		}
	}
	fn, _ = obj.(*types.Func)
	return fn, receiver
}

// interfaceOf returns the interface through which a method is called, or nil if it has a body.
func interfaceOf(fn *types.Func, receiver types.Type) *types.Interface {
	if receiver == nil {
		return nil
	}
	if whole, ok := receiver.Underlying().(*types.Interface); ok {
		return whole
	}
	declaring, _ := fn.Signature().Recv().Type().Underlying().(*types.Interface)
	return declaring
}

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
