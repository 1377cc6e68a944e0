package mcp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/arguments"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/schema"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// evaluation is the interp.Library under which a server registers its tools.
type evaluation struct {
	schema.Reader
	*census
	library *stdlib.Library
	tools   []*tool
	// found holds the calls and literals that the recovered tools were built through.
	found map[*ir.Site]bool
	// root is where the server is made, and name and version are what it says of itself.
	root          value.Origin
	name, version value.Value
	// lastPrint holds the last write to stdout on the current path, and printed lists those on the way to serving over it.
	lastPrint value.Cell
	printed   []value.Origin
	// fallbacks holds the text that each unknown result of a lookup, such as a translation, falls back on.
	fallbacks map[*value.Unknown]value.Value
	// encoded holds what each schema had when it was encoded, by its JSON.
	encoded map[*value.Unknown]encodedSchema
	// commands and initializers are those that cobra has been given.
	commands, initializers []value.Value
	// parents holds the command that each was added to.
	parents map[value.Address]value.Value
	// servings lists the states that handlers start from, and callbacks what the SDK has been given since the last.
	servings  []*serving
	callbacks []*value.Func
	// inMain says that the root is main.
	inMain bool
	mode
}

func newEvaluation(program *interp.Program, c *census) *evaluation {
	e := &evaluation{
		census: c, found: map[*ir.Site]bool{}, fallbacks: map[*value.Unknown]value.Value{},
		encoded: map[*value.Unknown]encodedSchema{}, parents: map[value.Address]value.Value{},
	}
	e.restart(program)
	return e
}

// restart carries on with a new machine, since all that the old one has decided would weigh on each handler.
func (e *evaluation) restart(program *interp.Program) {
	e.Machine, e.library = interp.New(program, e), stdlib.New()
	e.Exact, e.lastPrint = true, e.New(nil)
	e.Watcher.Stored, e.servings, e.callbacks = e.stored, nil, nil
}

// withInputSchema is the key of the option that mcp-go's WithInputSchema returns.
const withInputSchema = sdkpath.MCPGo + "mcp.WithInputSchema()"

// Model implements interp.Library.
func (e *evaluation) Model(c *interp.Call) (value.Value, bool) {
	switch callee := c.Callee; {
	case callee.Key == withInputSchema:
		c.Assign(c.FieldAddress(c.Args[0], "RawInputSchema", c.At), e.For(c.TypeArgs[0], c.At), c.At)
		return nil, true
	case isOneOf(callee, "WithInputSchema", "WithCachedInputSchema") && len(c.TypeArgs) == 1:
		return &value.Func{Origin: c.At, Callee: &ir.Callee{Key: withInputSchema}, TypeArgs: c.TypeArgs}, true
	case isOneOf(callee, "WithOutputSchema", "WithCachedOutputSchema"):
		return &value.Func{Origin: c.At, Callee: ir.NewCallee(callee.Package, "", callee.Name+"()")}, true
	case isOneOf(callee, "NewServerTool") && len(c.TypeArgs) == 2:
		return typedPair(c), true
	case infersSchema(callee) && len(c.TypeArgs) == 1:
		return value.Tuple{e.For(c.TypeArgs[0], c.At), nil}, true
	case e.onlyChecks(c):
		return &value.Unknown{Origin: c.At, Why: "it is the outcome of a check", Closed: true}, true
	}
	return e.library.Model(c)
}

// onlyChecks reports whether a call gives no more than an error about some encoding that is not known, such as a schema's.
func (e *evaluation) onlyChecks(c *interp.Call) bool {
	code, asksOfUnknown := c.Func(c.Callee.Key), false
	if code == nil || !code.Fallible || code.Results != 1 {
		return false
	}
	for _, arg := range c.Args {
		switch arg := c.Resolve(arg).(type) {
		case *value.Text:
		case *value.Unknown:
			asksOfUnknown = asksOfUnknown || arg.Source != nil && arg.Source.Callee.Name == "Marshal"
		default:
			return false
		}
	}
	return asksOfUnknown
}

// Variable implements interp.Library.
func (e *evaluation) Variable(key string, read value.Origin) *value.Unknown {
	return e.library.Variable(key, read)
}

// External implements interp.Library.
func (e *evaluation) External(c *interp.Call) value.Value {
	if c.Callee == nil {
		return e.lookUpText(c)
	}
	if stdlib.Prints(c) == stdlib.Stdout && !c.MayBeInfeasible() {
		c.SetCell(e.lastPrint, (&value.Struct{Origin: c.At}).With("before", c.Cell(e.lastPrint)))
	}
	e.observe(c)
	if e.runsCommand(c) {
		return interp.Results(c.Results, func() value.Value { return c.Unknown(c.At) })
	}
	if v, isSwitch := e.readsSwitch(c); isSwitch {
		return v
	}
	if c.Callee.Key == "net/http.Handle" || c.Callee.Key == "net/http.HandleFunc" {
		// The package would be taken to keep the handler, and to call it whenever a tool sends a request.
		c.Callee = ir.NewCallee("net/http", "ServeMux", c.Callee.Name)
		c.Args = append([]value.Value{c.Unknown(c.At)}, c.Args...)
	}
	if pkg := c.Callee.Package; sdkpath.IsMCP(pkg) || pkg == cobra {
		// What these give, such as a flag's value, does not lead back to the handlers and commands that they hold.
		return interp.Results(c.Results, func() value.Value {
			return &value.Unknown{Origin: c.At, Why: "it comes from " + c.Callee.String() + ", which is not evaluated", Source: &value.Source{Callee: c.Callee}}
		})
	}
	results := e.library.External(c)
	e.noteEncoding(c, results)
	return results
}

func (e *evaluation) observe(c *interp.Call) {
	last := len(c.Args) - 1
	if callee := c.Callee; sdkpath.IsMCP(callee.Package) && !registersOne(callee) && !registersList(callee) && !asksForServer(callee) {
		e.keepCallbacks(c)
	}
	switch callee := c.Callee; {
	case registersOne(callee) && last >= 2:
		e.register(c.Args[last-1], c.Args[last], signatureOf(c))
	case registersList(callee):
		for _, pair := range c.Elems(c.Args[last]) {
			e.registerPair(value.Unshuffled(pair))
		}
	case makesServer(callee) && e.name == nil && last > 0:
		e.root, e.name, e.version = c.At, e.Open(c.Args[0]), e.Open(c.Args[1])
		if callee.Name == "NewServer" {
			e.name, e.version = e.Open(c.Field(e.name, "Name")), e.Open(c.Field(e.name, "Version"))
		}
	case asksForServer(callee):
		c.Perhaps(func() { c.Apply(c.Args[0], 1, c.Unknown(c.At)) })
	case hidesTools(callee):
		e.hidesTools = true
	case serves(callee):
		e.serve(c)
	}
}

func (e *evaluation) registerPair(pair value.Value) {
	members := []value.Value{pair}
	if gap, isGap := pair.(*value.Gap); isGap {
		members = gap.Of
	}
	for _, member := range members {
		e.Each(member, func(member value.Value) {
			member, call := e.Open(member), arguments.Tool{Signature: arguments.ByValue}
			if raw, isTyped := e.Field(member, rawHandler).(*value.Func); isTyped {
				call = arguments.Tool{Signature: arguments.InSession, Input: raw.TypeArgs[0]}
			}
			e.register(e.Field(member, "Tool"), e.Field(member, "Handler"), call)
		})
	}
}

// rawHandler is the field of a typed pair that knows the type of its arguments.
const rawHandler = "rawHandler"

// typedPair stands in for NewServerTool of go-sdk v0.1. Its options, which refine the schema of that type, are left out.
func typedPair(c *interp.Call) value.Value {
	tool := (&value.Struct{Origin: c.At}).With("Name", c.Args[0]).With("Description", c.Args[1])
	pair := (&value.Struct{Origin: c.At}).With("Tool", c.NewPointer(tool, c.At)).With("Handler", c.Args[2])
	return c.NewPointer(pair.With(rawHandler, &value.Func{Origin: c.At, Callee: c.Callee, TypeArgs: c.TypeArgs}), c.At)
}

func signatureOf(c *interp.Call) arguments.Tool {
	switch {
	case c.Callee.Package != sdkpath.GoSDK+"mcp":
		return arguments.Tool{Signature: arguments.ByValue}
	case len(c.TypeArgs) == 0:
		return arguments.Tool{Signature: arguments.ByPointer}
	}
	return arguments.Tool{Signature: arguments.Typed, Input: c.TypeArgs[0]}
}

func (e *evaluation) serve(c *interp.Call) {
	e.settle()
	e.Serves()
	overStdio := c.Callee.Name == "ServeStdio" || c.Callee.Type == "StdioServer" || slices.ContainsFunc(c.Args, func(arg value.Value) bool {
		transport, known := c.Resolve(arg).(*value.Interface)
		return known && transport.Type.Named() == sdkpath.GoSDK+"mcp.StdioTransport"
	})
	c.Walk(c.Cell(e.lastPrint), func(v value.Value) bool {
		if write, ok := v.(*value.Struct); ok && overStdio {
			e.printed = append(e.printed, write.Origin)
		}
		return true
	})
}

// settle gives the present state to the handlers of the tools that are registered on the way here, unless they have been served.
func (e *evaluation) settle() {
	var now *serving
	for _, t := range e.tools {
		if !e.Dead && t.serving == nil && e.Cell(t.Registered) != nil {
			if now == nil {
				now = e.newServing()
			}
			t.serving = now
		}
	}
}

// lookUpText answers a call of an unknown function. One that is given a key and a text is taken to fall back on the text.
func (e *evaluation) lookUpText(c *interp.Call) value.Value {
	result := e.library.External(c)
	if u, ok := result.(*value.Unknown); ok && len(c.Args) == 3 {
		if key, _ := value.AsString(c.Args[1]); key != "" {
			e.fallbacks[u] = c.Resolve(c.Args[2])
		}
	}
	return result
}
