// Package lower turns type-checked syntax into the interpreter's form, and carries
// it to importing packages as a fact.
package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// pkg is the state of lowering one package.
type pkg struct {
	pass        *analysis.Pass
	info        *types.Info
	out         *ir.Package
	constants   source.Constants
	fileNumbers map[*token.File]int32
	typeIDs     typeutil.Map
	withMethods map[ir.TypeID]bool
	callees     map[*types.Func]*ir.Callee
	settable    map[*types.Var]bool
	localTypes  []*types.TypeName
	// perIteration says that the current file gives each pass of a loop its own variables.
	perIteration bool
}

// Package lowers the files of a pass that are not tests.
func Package(pass *analysis.Pass) *ir.Package {
	files := source.WithoutTests(pass.Fset, pass.Files)
	p := newPackage(pass, files)
	if !p.out.Main && sdkpath.RoleOf(p.out.Path) == sdkpath.None && source.WordsForReaders(p.info, files) {
		p.out.Sentences = p.sentences(files)
	}
	var inits []*ir.Func
	for _, file := range files {
		inits = append(inits, p.lowerFuncs(file)...)
	}
	p.lowerInit(files, inits)
	p.lowerMembers()
	p.out.Link()
	if sdkpath.RoleOf(p.out.Path) != sdkpath.None {
		pruneSDK(p.out)
	}
	return p.out
}

func newPackage(pass *analysis.Pass, files []*ast.File) *pkg {
	p := &pkg{
		pass:        pass,
		info:        pass.TypesInfo,
		out:         &ir.Package{Path: pass.Pkg.Path(), Main: pass.Pkg.Name() == "main", Types: []ir.Type{{}}},
		constants:   source.IndexConstants(pass.TypesInfo, files),
		fileNumbers: map[*token.File]int32{},
		withMethods: map[ir.TypeID]bool{},
		callees:     map[*types.Func]*ir.Callee{},
		settable:    map[*types.Var]bool{},
	}
	if pass.Module != nil {
		p.out.Module = pass.Module.Path
	}
	for _, file := range files {
		p.addFile(file)
	}
	return p
}

// lowerFuncs adds a file's functions to the package, and returns its init functions.
func (p *pkg) lowerFuncs(file *ast.File) (inits []*ir.Func) {
	p.perIteration = source.HasPerIterationLoops(p.info, file)
	for _, decl := range file.Decls {
		decl, ok := decl.(*ast.FuncDecl)
		if !ok || decl.Body == nil || p.standsForC(decl.Name.Name) {
			continue
		}
		obj, ok := p.info.Defs[decl.Name].(*types.Func)
		if !ok {
			continue
		}
		p.addStated(p.callee(obj).Key, decl.Doc)
		f := p.newFunc(nil, p.callee(obj).Key, decl.Name)
		f.exported = obj.Exported()
		lowered := f.lower(obj.Signature(), decl.Body)
		lowered.Constructor = isConstructor(obj)
		lowered.Fallible = isFallible(obj.Signature())
		if decl.Recv == nil && obj.Name() == "init" {
			inits = append(inits, lowered)
		} else {
			p.out.Funcs = append(p.out.Funcs, lowered)
		}
	}
	return inits
}

func isConstructor(obj *types.Func) bool {
	sig := obj.Signature()
	return obj.Exported() && sig.Recv() == nil && sig.Results().Len() > 0 &&
		sdkpath.RoleOf(packagePath(obj)) == sdkpath.None &&
		sdkpath.TypeName(sig.Results().At(0).Type(), sdkpath.Plugin) == "Plugin"
}

// standsForC tells the wrappers that cgo generates. C is not read.
func (p *pkg) standsForC(name string) bool {
	return (strings.HasPrefix(name, "_C") || strings.HasPrefix(name, "_cgo")) && p.pass.Pkg.Scope().Lookup("_Cgo_ptr") != nil
}

func (p *pkg) lowerInit(files []*ast.File, inits []*ir.Func) {
	for _, file := range files {
		p.embeds(file)
	}
	for _, init := range p.info.InitOrder {
		if p.site(init.Rhs).FileNumber > 0 {
			p.initializer(init.Rhs, init.Lhs, func(f *function) { f.initialize(init) })
		}
	}
	for _, init := range inits {
		p.out.Init = append(p.out.Init, ir.Initializer{Code: init})
	}
}

// initializer adds the step that sets some package variables.
func (p *pkg) initializer(at ast.Node, variables []*types.Var, fill func(*function)) {
	f := p.newFunc(nil, globalKey(variables[0]), at)
	f.out.Body = f.block(func() { fill(f) })
	step := ir.Initializer{Code: f.out}
	for _, v := range variables {
		step.Sets = append(step.Sets, globalKey(v))
	}
	p.out.Init = append(p.out.Init, step)
}

func (f *function) initialize(init *types.Initializer) {
	targets := make([]target, len(init.Lhs))
	for i, v := range init.Lhs {
		targets[i] = target{&ir.Node{Op: ir.GlobalAddr, Text: globalKey(v)}, v.Type(), false}
		if v.Name() == "_" {
			targets[i] = blank()
		}
	}
	f.assign(init.Rhs, targets, []ast.Expr{init.Rhs})
}

func (p *pkg) lowerMembers() {
	scope := p.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		switch obj := scope.Lookup(name).(type) {
		case *types.Var:
			_, basic := obj.Type().Underlying().(*types.Basic)
			p.out.Globals = append(p.out.Globals, ir.Variable{
				Key:      globalKey(obj),
				Site:     p.site(&ast.Ident{NamePos: obj.Pos(), Name: name}),
				Settable: p.settable[obj] || obj.Exported() && basic,
			})
		case *types.Const:
			// A constant of the SDK is as good as written where it is used.
			definition := p.constants.Definition(obj)
			if obj.Exported() && obj.Val().Kind() == constant.String && definition != nil && sdkpath.RoleOf(p.out.Path) == sdkpath.None {
				p.out.Constants = append(p.out.Constants, keyed(p.out.Path+"."+name, p.newFunc(nil, "", nil).stringConstant(definition)))
			}
		case *types.TypeName:
			p.lowerBinders(obj)
			p.typeID(obj.Type())
		}
	}
	for _, obj := range p.localTypes {
		p.lowerBinders(obj)
	}
}

func globalKey(v *types.Var) string { return packagePath(v) + "." + v.Name() }

func isGlobal(v *types.Var) bool { return v.Pkg() != nil && v.Parent() == v.Pkg().Scope() }

func (p *pkg) callee(obj *types.Func) *ir.Callee {
	obj = obj.Origin()
	if known := p.callees[obj]; known != nil {
		return known
	}
	owner := ""
	if recv := obj.Signature().Recv(); recv != nil {
		owner = "interface"
		base, _ := pointee(recv.Type())
		if named, ok := types.Unalias(base).(*types.Named); ok {
			owner = p.typeName(named.Obj())
		}
	}
	p.callees[obj] = ir.NewCallee(packagePath(obj), owner, obj.Name())
	return p.callees[obj]
}
