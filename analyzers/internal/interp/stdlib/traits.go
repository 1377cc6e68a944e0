package stdlib

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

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

// carriesText reports whether a call's first result, or what it writes, holds the text of its arguments.
func carriesText(callee *ir.Callee) bool {
	if strings.HasPrefix(callee.Package, "encoding/") {
		return startsWithAny(callee.Name, "Encode", "AppendEncode", "Marshal", "Write", "Indent", "Compact", "Dump", "DecodeString")
	}
	switch callee.Package {
	case "fmt":
		return startsWithAny(callee.Name, "Fprint", "Append")
	case "strconv":
		return startsWithAny(callee.Name, "Quote", "AppendQuote", "Itoa", "Format")
	case "net/url":
		return slices.Contains([]string{"QueryEscape", "PathEscape", "JoinPath", "User", "UserPassword", "Set", "Add", "Encode", "String"}, callee.Name)
	case "io", "bufio", "text/tabwriter":
		return callee.Name == "Write" || callee.Name == "WriteString"
	}
	return slices.Contains([]string{"strings.Clone", "strings.TrimSpace", "bytes.TrimSpace", "strings.ToUpper", "strings.ToLower", "bytes.Join", "bytes.Clone", "html.EscapeString"}, callee.Key)
}

func executesTemplate(callee *ir.Callee) bool {
	return callee.Type == "Template" && startsWithAny(callee.Name, "Execute")
}

// readsContent reports whether a call's results come from within a file, and not from its path.
func readsContent(callee *ir.Callee) bool {
	return startsWithAny(callee.Name, "Read", "Output", "CombinedOutput", "Text", "Bytes", "Scan", "Decode", "Unmarshal", "Query", "Get") && callee.Name != "ReadDir"
}

func isStructuredEncoding(callee *ir.Callee) bool {
	return startsWithAny(callee.Package, "encoding/json", "encoding/xml", "encoding/gob")
}
