// Package arguments is the effects.Adapter of both MCP SDKs. It calls a tool's handler with the arguments that
// its schema allows, and records which of them the handler reads, as what type, and whether it uses them.
//
// The arguments are one unknown, which stands for the map and for its JSON alike. The adapter is the interpreter's
// oracle for it, so every accessor, the SDK's or the server's own, is interpreted like any other code.
package arguments

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Signature is the way in which a handler is called.
type Signature int

// The signatures, by what follows the context.
const (
	ByValue   Signature = iota // a request of mcp-go
	ByPointer                  // a request of go-sdk
	Typed                      // a request of go-sdk, and the arguments as a Go value
	InSession                  // go-sdk before v0.3: a session, and parameters that hold that value
	Bare                       // that value alone, from a wrapper of the server's
)

// Tool is what the adapter has to know of one.
type Tool struct {
	Name      string
	Signature Signature
	// Input is the type that the arguments are decoded into, from Typed on.
	Input      *value.Type
	Parameters []Parameter
	// Open says that it may declare other parameters.
	Open bool
	// Registered is not zero on the paths that registered the tool.
	Registered value.Cell
}

// Parameter is what the adapter has to know of one.
type Parameter struct {
	Name, Type string
	// Optional says that a call which the SDK lets through may lack it.
	Optional, Secret bool
	// Options are all that the SDK lets through, if it checks.
	Options []string
}

// whole labels the arguments, and untyped one of them as it is in the map. No function that is given either is skipped.
var (
	whole   = &value.LabelKind{Name: "arguments"}
	untyped = &value.LabelKind{Name: "untyped argument"}
)

type adapter struct {
	*effects.Run
	Tool
	library *stdlib.Library
	all     *value.Unknown
	// edits holds the entries that the handler has put among the arguments.
	edits value.Map
	// named holds the arguments that were asked for, in order, and boxes the same by their value in the map.
	named []*argument
	boxes map[*value.Unknown]*argument
	// answered says that the handler has returned, and only goroutines still run.
	answered bool
	// lots holds the origins of the structs in which arguments are parked.
	lots map[*ir.Site]bool
}

// Adapt implements effects.Root.Adapt.
func (t Tool) Adapt(r *effects.Run) effects.Adapter {
	a := &adapter{Run: r, Tool: t, library: stdlib.New(), boxes: map[*value.Unknown]*argument{}, lots: map[*ir.Site]bool{}}
	a.library.ReadsOnly = func(string) bool { return true }
	r.Oracle, r.TriesImplementers = a, true
	r.Watcher.Loaded, r.Watcher.Skipped, r.Watcher.Returned, r.Watcher.Ranged = a.loaded, a.skipped, a.returned, a.escapes
	return a
}

// Call implements effects.Adapter.
func (a *adapter) Call(handler value.Value) {
	if registered := a.IsZero(a.Cell(a.Registered)).Not(); a.Possible(registered) {
		a.Assume(registered)
		a.Trust()
	}
	a.all, a.edits = &value.Unknown{Origin: a.At(), Why: "it is an argument", Closed: true}, a.NewMap(a.At())
	a.all.Labels = append(a.inputLabels(a.At(), ""), a.NewLabel(a.At(), whole, ""))
	count := 2
	if a.Signature == Typed {
		count = 3
	}
	results := a.Apply(handler, a.operands(), count, a.At().At)
	if a.answered = true; a.Dead {
		return
	}
	a.Each(value.Nth(results, 0), a.judgeResult)
	a.Fails(value.Nth(results, count-1), func(*value.Type) bool { return false })
	a.eachParkedIn(results, use)
}

func (a *adapter) given(why string) *value.Unknown {
	return &value.Unknown{Origin: a.At(), Why: why, NonZero: true, Closed: true}
}

func (a *adapter) operands() []value.Value {
	ctx, at := a.given("it is the call's context"), a.At()
	part := func() *value.Struct { return &value.Struct{Origin: at, Rest: a.given("it comes with the request")} }
	params := part().With("Name", value.NewText(at, a.Name)).With("Arguments", a.all).With("RawArguments", a.all)
	switch a.Signature {
	case ByValue:
		return []value.Value{ctx, part().With("Params", params)}
	case Bare:
		return []value.Value{ctx, a.decoded(a.Input, "json", at)}
	case InSession:
		return []value.Value{ctx, a.given("it is the session"), a.NewPointer(params.With("Arguments", a.decoded(a.Input, "json", at)), at)}
	}
	operands := []value.Value{ctx, a.NewPointer(part().With("Params", a.NewPointer(params, at)), at)}
	if a.Signature == Typed {
		operands = append(operands, a.decoded(a.Input, "json", at))
	}
	return operands
}

// judgeResult treats a result that has IsError set as the error that it is.
func (a *adapter) judgeResult(result value.Value) {
	pointer, known := result.(value.Pointer)
	if !known || !a.Confidential(result) {
		return
	}
	a.Each(a.Load(pointer.Address), func(content value.Value) {
		if failed, _ := value.AsBool(a.Field(content, "IsError")); failed {
			a.ShowsInError(a.Labels(content), value.OriginOf(content))
		}
	})
}

// Model implements effects.Adapter.
func (a *adapter) Model(c *interp.Call) (value.Value, bool) {
	if v, modelled := a.encodes(c); modelled {
		return v, true
	}
	if a.Func(c.Callee.Key) != nil {
		return nil, false
	}
	a.handsOver(c)
	switch {
	case c.Callee.Key == "context.Context.Value":
		// Middleware is not run, and may have put any of the server's own values there.
		return a.Remembered(c.Args[0], c.Args[1], func() value.Value { return &value.Unknown{Origin: c.At, Why: "it comes from the call's context"} }), true
	case c.Callee.Package == "github.com/spf13/cast" && len(c.Args) == 1:
		return a.cast(c)
	case IsPlumbing(c.Callee), a.answered && Listens(c.Callee):
		return a.library.External(c), true
	}
	return nil, false
}

// Listens reports whether a function serves HTTP, which is how a call arrives and no part of it.
func Listens(callee *ir.Callee) bool {
	return strings.HasPrefix(callee.Name, "ListenAndServe") || callee.Package == "net/http" && (callee.Name == "Serve" || callee.Name == "ServeTLS")
}

// IsPlumbing reports whether a function that is not followed is an SDK's way to talk to the client, which changes nothing.
func IsPlumbing(callee *ir.Callee) bool {
	isSDK := slices.Contains([]string{sdkpath.GoSDK + "mcp", sdkpath.MCPGo + "server", sdkpath.MCPGo + "mcp"}, callee.Package)
	return isSDK && callee.Type != "Client" && callee.Type != "ClientSession"
}
