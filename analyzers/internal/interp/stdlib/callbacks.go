package stdlib

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// callBack calls each function among the arguments, any number of times.
func (c call) callBack(like *value.Unknown) {
	if c.Callee != nil && c.Callee.Package == "reflect" && c.Callee.Name != "MakeFunc" {
		return // it holds the function until it is told to call it
	}
	for _, candidate := range c.directArguments() {
		if c.isAskedForMethods(candidate) {
			continue
		}
		boxed, isBoxed := candidate.(*value.Interface)
		// While a program is set up, a function that is handed over may be for later. One that is given as any value may only be kept.
		inDoubt := c.Exact || value.Through(like.Labels, value.Steering) != nil || isBoxed && boxed.As != nil && len(boxed.As.Methods) == 0
		c.Split(unboxed(candidate), func(candidate value.Value) value.Value {
			fn, ok := candidate.(*value.Func)
			if ok && fn.Code != nil {
				c.Repeat(func() {
					c.Assume(c.NewDecision(inDoubt))
					if c.Callee != nil && startsWithAny(c.Callee.Name, "AfterFunc", "AddFunc") && fn.Code.Params == len(fn.Bound) {
						c.GoLater(fn, c.At)
					} else {
						c.callBlind(fn, like)
					}
				})
			}
			return nil
		})
	}
}

// isAskedForMethods reports whether v is of a followed type, and is given as an interface. Only its methods can then be called.
func (c call) isAskedForMethods(v value.Value) bool {
	boxed, ok := v.(*value.Interface)
	return ok && boxed.As != nil && len(boxed.As.Methods) > 0 && c.Follows(boxed.Type.Package)
}

func (c call) directArguments() (all []value.Value) {
	for _, arg := range c.Args {
		if s, variadic := arg.(value.Slice); variadic {
			all = append(all, c.Elems(s)...)
		} else {
			all = append(all, arg)
		}
	}
	return all
}

// maxParameters is how many arguments a function gets whose code does not say.
const maxParameters = 8

func (c call) callBlind(fn *value.Func, like *value.Unknown) {
	params, results := maxParameters, 1
	if fn.Code != nil {
		params, results = fn.Code.Params-len(fn.Bound), fn.Code.Results
	}
	c.Apply(fn, results, interp.Unknowns(params, like)...)
}

// offer is the chance of an external package to call some code.
type offer struct {
	pkg, method string
	route       uint64
}

// UndoOffers returns a function that forgets the chances that are given from now on.
func (l *Library) UndoOffers() func() {
	before := maps.Clone(l.offered)
	return func() { l.offered = before }
}

// runHeld makes the calls of followed code that external code can make by now, apart from those of callBack:
// of functions within the arguments, of their methods, and of all that it was handed earlier.
func (c call) runHeld(like *value.Unknown) {
	if c.Callee == nil {
		return
	}
	held := value.Held(like.Holds, c.keep(like.Holds))
	if c.Exact || startsWithAny(c.Callee.Name, "New", "With") && c.Results > 0 {
		return
	}
	given := like.Derive()
	given.Labels, given.Holds = value.Union(given.Labels, []*value.Label{{Origin: c.At, Kind: Relayed}}), nil
	c.runParts(given)
	direct := c.directArguments()
	for _, code := range held {
		switch code := code.(type) {
		case *value.Func:
			isDirect := slices.ContainsFunc(direct, func(arg value.Value) bool { return unboxed(arg) == code })
			if isDirect && code.Code == nil || !isDirect && callsNested(c.Callee) {
				c.offer(code, "", code, given)
			}
		case *value.Interface:
			c.runMethods(code, given)
		}
	}
}

// keep lets a receiver or a package hold on to code, and returns what the package holds.
func (c call) keep(code []value.Value) []value.Value {
	if receiver, ok := unboxed(c.arg(0)).(*value.Unknown); ok && c.Callee.Type != "" {
		receiver.Holds = value.Held(receiver.Holds, code)
	}
	if c.Callee.Type != "" || c.Results > 0 || !startsWithAny(c.Callee.Name, "Register", "Set", "Add", "Handle", "Use") {
		code = nil
	}
	return c.Entrust(c.Callee.Package, code)
}

func (c call) runMethods(boxed *value.Interface, given *value.Unknown) {
	for _, name := range boxed.Type.Methods {
		if !c.mayCallMethod(boxed, name) || !c.MethodMatters(boxed.Type, name) {
			continue
		}
		method := c.Method(boxed, ir.NewCallee("", "", name), c.At).(*value.Func)
		if name == "Write" && c.writesToFirst() && slices.Contains(c.CodeIn(c.arg(0)), value.Value(boxed)) {
			c.RepeatFixed(func() { c.callBlind(method, given) })
		} else {
			c.offer(boxed, name, method, given)
		}
	}
}

// offer makes a call that external code perhaps makes, once for each package.
func (c call) offer(code value.Value, method string, fn *value.Func, given *value.Unknown) {
	if key := (offer{c.Callee.Package, method, code.From().Route()}); !c.library.offered[key] {
		c.library.offered[key] = true
		c.Perhaps(func() { c.callBlind(fn, given) })
	}
}

func (c call) writesToFirst() bool {
	return ir.IsStandard(c.Callee.Package) && startsWithAny(c.Callee.Name, "Write", "Fprint", "Print", "Encode", "Copy", "Flush")
}

func (c call) mayCallMethod(boxed *value.Interface, name string) bool {
	// An interface of external code says what it wants of a value.
	asked := boxed.As != nil && len(boxed.As.Methods) > 0 && boxed.As.Package != "" && !c.Follows(boxed.As.Package)
	switch pkg := c.Callee.Package; {
	case !token.IsExported(name):
		return false
	case name == "RoundTrip" && logs(c.Callee):
		return false
	case pkg == "reflect" || strings.HasSuffix(pkg, "/template"):
		return callsByName(c.Callee)
	case !callsNested(c.Callee):
		// A printer or an encoder knows nothing of a transport or a library's interface, however its arguments came to hold one.
		asked = asked && ir.IsStandard(boxed.As.Package) && !startsWithAny(boxed.As.Package, "net")
		return slices.Contains(summary.Formatting, name) || asked && boxed.As.Has(name) || name == "Write" && c.writesToFirst()
	case asked || ir.IsStandard(pkg):
		return slices.Contains(summary.Callbacks, name) || boxed.As != nil && asked && boxed.As.Has(name)
	}
	return true
}

// callsNested reports whether a function may call those that it finds within its arguments.
func callsNested(callee *ir.Callee) bool {
	switch pkg := callee.Package; {
	case pkg == "reflect" || strings.HasSuffix(pkg, "/template"):
		return callsByName(callee)
	case pkg == "net" || pkg == "net/http" || pkg == "crypto/tls" || pkg == "os/exec":
		return true
	default:
		return !readsOnly(pkg) && !startsWithAny(pkg, "encoding/", "sync", "container/")
	}
}

// callsByName reports whether a function finds the code to call by reflection.
func callsByName(callee *ir.Callee) bool {
	return callee.Package == "reflect" && startsWithAny(callee.Name, "Call") || callee.Type == "Template" && startsWithAny(callee.Name, "Execute")
}
