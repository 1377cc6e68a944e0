package stdlib

import (
	"math"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// The sets of arguments that a call may write through, the receiver first.
const (
	writesNone   uint64 = 0
	writesFirst  uint64 = 1
	writesSecond uint64 = 2
	writesAny    uint64 = math.MaxUint64
)

func writtenBy(callee *ir.Callee) uint64 {
	if callee == nil {
		return writesAny
	}
	switch name := callee.Name; {
	case executesTemplate(callee), callee.Key == "errors.As", callee.Key == "encoding/json.Unmarshal",
		callee.Key == "strings.Replacer.WriteString":
		return writesSecond
	case callee.Package == "net/http" && callee.Type == "Request", callee.Package == "embed", startsWithAny(name, "Marshal"),
		name == "Error" || name == "String", callee.Package == "os/exec", callee.Key == "errors.AsType", logs(callee):
		return writesNone
	case startsWithAny(name, "Write", "Fprint", "NewEncoder", "NewWriter") && name != "WriteTo" || callee.Type == "Encoder",
		startsWithAny(callee.Package, "slices", "maps", "sort") && startsWithAny(name, "Sort", "Insert", "Delete", "Replace", "Reverse", "Compact", "Copy", "Strings", "Ints", "Float64s", "Slice", "Stable") && name != "Sorted",
		startsWithAny(callee.Package, "sync") && callee.Type != "", callee.Type == "Builder" && name == "Reset", callee.Key == "unicode/utf8.EncodeRune":
		return writesFirst
	case !readsOnly(callee.Package) || callee.Type == "Buffer":
		return writesAny
	case startsWithAny(name, "Read", "Scan", "Sscan", "Fscan", "Decode", "Unmarshal", "WriteTo") || name == "Encode" && callee.Type != "Values":
		return writesAny
	case callee.Type != "" && startsWithAny(name, "Set", "Add", "Del", "Store", "Swap", "Put") && callee.Type != "Time":
		return writesFirst
	}
	return writesNone
}

// readsOnly reports whether the functions of a package leave their arguments alone, but for those named otherwise, and for writers.
func readsOnly(pkg string) bool {
	switch pkg {
	case "", "builtin", "bytes", "cmp", "context", "errors", "fmt", "log", "log/slog", "maps", "math", "net", "net/http", "net/url",
		"os", "os/exec", "path", "path/filepath", "regexp", "slices", "sort", "strconv", "strings", "time",
		"unicode", "unicode/utf8", "encoding/base64", "encoding/base32", "encoding/hex", "encoding/pem":
		return true
	}
	return strings.HasPrefix(pkg, "crypto/")
}

// writeThrough forgets the memory that the call may write, and returns what stands in for it.
func (c call) writeThrough(like *value.Unknown) (written []*value.Unknown) {
	for _, arg := range c.writable() {
		if u, ok := unboxed(arg).(*value.Unknown); ok {
			if u.Spelled = nil; isBoxedReference(arg) && c.Callee != nil && startsWithAny(c.Callee.Name, "Unmarshal", "Decode") {
				u.ForgetParts()
			}
			written = append(append(written, u), u.Feeds...)
		}
		if writtenBy(c.Callee) != writesAny || isBoxedReference(arg) {
			c.HavocBehind(unboxed(arg), like)
		}
		for _, target := range c.targets(arg) {
			forgotten := c.Havoc(target, like)
			for _, u := range forgotten {
				// Only data from outside leaves a buffer free to hold anything.
				u.Approximate = u.Approximate || isBuffer(target) && !c.fillsFromOutside()
			}
			written = append(written, forgotten...)
		}
	}
	for _, u := range written {
		u.Holds, u.Labels = value.Held(u.Holds, like.Holds), value.Union(u.Labels, c.labelsWritten(like))
	}
	return written
}

func (c call) labelsWritten(like *value.Unknown) []*value.Label {
	switch {
	case c.Callee == nil:
	case strings.HasPrefix(c.Callee.Package, "container/"):
		// What is taken out again may be anything that was put in.
		return value.Union(value.Through(like.Labels, value.Steering), value.Possibly(value.Through(c.Labels(value.Tuple(c.Args)), value.Writers)))
	case carriesText(c.Callee), executesTemplate(c.Callee):
		return value.Through(like.Labels, value.Writers)
	case c.feedsBuffer() && len(c.Args) > 1:
		return value.Through(c.Labels(value.Tuple(c.Args[1:])), value.Writers)
	}
	return nil
}

func (c call) fillsFromOutside() bool {
	return c.Callee != nil && (c.Callee.Package == "os/exec" || startsWithAny(c.Callee.Name, "Copy", "ReadFrom"))
}

// feedsBuffer reports whether the call is a method of a writer, logger or encoder that was made around a buffer.
func (c call) feedsBuffer() bool {
	receiver, ok := unboxed(c.arg(0)).(*value.Unknown)
	return ok && receiver.Feeds != nil && c.Callee != nil && c.Callee.Type != ""
}

// writable returns the arguments that the call may write through. Whatever it is, it may write to a buffer that it gets as a writer.
func (c call) writable() (args []value.Value) {
	if c.Callee != nil && c.Callee.Package == "os/exec" && c.Callee.Type == "Cmd" {
		command := c.Deref(c.arg(0), c.At)
		return []value.Value{c.Field(command, "Stdout"), c.Field(command, "Stderr")}
	}
	written := writtenBy(c.Callee)
	for i, arg := range c.Args {
		if written>>i&1 == 1 || isBuffer(arg) && arg.(*value.Interface).As.Has("Write") || i == 0 && c.feedsBuffer() {
			args = append(args, arg)
		}
		if s, ok := arg.(value.Slice); ok && !s.Open && c.Callee != nil && startsWithAny(c.Callee.Name, "Append") {
			args = append(args, s.Room())
		}
	}
	return args
}

func isBuffer(v value.Value) bool {
	boxed, ok := v.(*value.Interface)
	return ok && boxed.As != nil && (boxed.Type.ID == "*strings.Builder" || boxed.Type.ID == "*bytes.Buffer")
}

func isBoxedReference(v value.Value) bool {
	boxed, ok := v.(*value.Interface)
	return ok && (boxed.Type.Kind == ir.KindPointer || boxed.Type.Kind == ir.KindMap)
}

// targets spares, in a handler, the elements of a list of words or options, which are for the callee to read.
func (c call) targets(arg value.Value) []value.Value {
	if s, isSlice := arg.(value.Slice); isSlice && !c.Exact {
		elems := c.Elems(s)
		if slices.ContainsFunc(elems, func(v value.Value) bool { _, isNumber := value.AsInt(v); return !isNumber }) {
			return elems
		}
	}
	return []value.Value{arg}
}

func unboxed(v value.Value) value.Value {
	if boxed, ok := v.(*value.Interface); ok {
		return boxed.Value
	}
	return v
}
