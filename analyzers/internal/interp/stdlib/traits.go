package stdlib

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func packageName(importPath string) string {
	prefix, _, _ := module.SplitPathVersion(importPath)
	return path.Base(prefix)
}

func startsWithAny(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

// Exits reports whether a call ends the process.
func Exits(callee *ir.Callee) bool {
	return callee.Key == "os.Exit" || callee.Key == "syscall.Exit" || callee.Package == "log" && strings.HasPrefix(callee.Name, "Fatal")
}

// NeverReturns reports whether a call ends the process or its goroutine.
func NeverReturns(callee *ir.Callee) bool {
	return Exits(callee) || callee.Key == "runtime.Goexit" || callee.Package == "log" && strings.HasPrefix(callee.Name, "Panic")
}

// writes says through which of its arguments a call may write.
type writes int

const (
	writesAny writes = iota
	writesNone
	writesFirst
	// writesSecond is for a template, whose writer follows the receiver.
	writesSecond
	// writesOutput is for a command, which fills its Stdout and Stderr.
	writesOutput
)

func writesOf(callee *ir.Callee) writes {
	if callee == nil {
		return writesAny
	}
	switch name := callee.Name; {
	case callee.Package == "os/exec" && callee.Type == "Cmd":
		return writesOutput
	case callee.Type == "Template" && startsWithAny(name, "Execute"):
		return writesSecond
	case callee.Package == "net/http" && callee.Type == "Request", callee.Package == "embed", startsWithAny(name, "Marshal"):
		return writesNone
	case startsWithAny(name, "Write", "Fprint", "NewEncoder", "NewWriter") || callee.Type == "Encoder":
		return writesFirst
	case !readsOnly(callee.Package) || callee.Type == "Buffer":
		return writesAny
	case startsWithAny(name, "Read", "Scan", "Sscan", "Fscan", "Decode", "Unmarshal", "As", "Sort") || name == "Encode" && callee.Type != "Values":
		return writesAny
	case callee.Type != "" && startsWithAny(name, "Set", "Add", "Del", "Store", "Swap", "LoadOrStore", "Put") && callee.Type != "Time":
		return writesFirst
	}
	return writesNone
}

// readsOnly reports whether the functions of a package leave their arguments alone, but for those named otherwise.
func readsOnly(pkg string) bool {
	switch pkg {
	case "", "builtin", "bytes", "cmp", "context", "errors", "fmt", "log", "log/slog", "maps", "math", "net", "net/http", "net/url",
		"os", "os/exec", "os/signal", "path", "path/filepath", "regexp", "slices", "strconv", "strings", "sync", "time",
		"unicode", "unicode/utf8", "encoding/base64", "encoding/base32", "encoding/hex", "encoding/pem":
		return true
	}
	return strings.HasPrefix(pkg, "crypto/") || sdkpath.RoleOf(pkg) != sdkpath.None
}

// carriesText reports whether a call's first result, or what it writes, holds the text of its arguments.
func carriesText(callee *ir.Callee) bool {
	if strings.HasPrefix(callee.Package, "encoding/") {
		return startsWithAny(callee.Name, "Encode", "AppendEncode", "Marshal", "Write")
	}
	switch callee.Package {
	case "fmt":
		return startsWithAny(callee.Name, "Fprint", "Append")
	case "strconv":
		return startsWithAny(callee.Name, "Quote", "Itoa", "Format")
	case "net/url":
		return slices.Contains([]string{"QueryEscape", "PathEscape", "JoinPath", "User", "UserPassword", "Set", "Add", "Encode", "String"}, callee.Name)
	case "io", "bufio", "text/tabwriter":
		return callee.Name == "Write" || callee.Name == "WriteString"
	}
	return slices.Contains([]string{"strings.Clone", "strings.TrimSpace", "bytes.TrimSpace", "strings.ToUpper", "strings.ToLower", "bytes.Join", "bytes.Clone", "html.EscapeString"}, callee.Key)
}

func isStructuredEncoding(callee *ir.Callee) bool {
	return startsWithAny(callee.Package, "encoding/json", "encoding/xml", "encoding/gob")
}

// Name returns a function's name as code would write it.
func Name(callee *ir.Callee) string {
	name := callee.Name
	if inC, ok := strings.CutPrefix(name, "_Cfunc_"); ok {
		return "C." + inC
	}
	if callee.Type != "" {
		name = callee.Type + "." + name
	}
	if callee.Package == "" || callee.Package == "builtin" {
		return name
	}
	return packageName(callee.Package) + "." + name
}
