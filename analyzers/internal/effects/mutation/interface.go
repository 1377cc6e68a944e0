package mutation

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
)

// judgeOwnInterface judges a call through an interface of the plugin's by the library's type that is in it.
func (t *Table) judgeOwnInterface(call external.Call) external.Verdict {
	held := t.typeOf(receiver(call))
	// What a call gave may be only a part of its result, of some other type.
	lacksMethod := t.isLibrary(held.Package) && t.libraries.Summary(withName(held, call.Name)).Unread != ""
	if held.Type != "" && !lacksMethod && (held.Package != call.Package || held.Type != call.Type) {
		call.Package, call.Type = held.Package, held.Type
		return t.Judge(call)
	}
	if call.Name == "Close" {
		return external.Verdict{}
	}
	if from, made := arg(call, 0).Source(); call.Name == "Do" && made && from.Package == "net/http" {
		// Whatever is behind it, that is how code stands in for an http.Client.
		return sendsRequest(t, call)
	}
	return unverified(call)
}

func (t *Table) typeOf(v external.Value) library.Func {
	if dynamic := v.Dynamic(); strings.Contains(dynamic, ".") {
		dot := strings.LastIndex(dynamic, ".")
		return library.Func{Package: dynamic[:dot], Type: dynamic[dot+1:]}
	}
	if from, ok := v.Source(); ok && t.isLibrary(from.Package) {
		return t.libraries.Summary(funcOf(from)).Result
	}
	return library.Func{}
}

func withName(typ library.Func, name string) library.Func {
	typ.Name = name
	return typ
}
