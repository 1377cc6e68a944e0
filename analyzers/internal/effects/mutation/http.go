package mutation

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func sendsRequest(t *Table, call external.Call) external.Verdict {
	request := arg(call, 0)
	method, address, body := request.Field("Method").Text(), request.Field("URL"), request.Field("Body")
	if from, ok := request.Source(); ok && from.Package == "net/http" && wordlist.Has("NewRequest*", from.Name) {
		body = arg(from, max(len(from.Args)-1, 0))
	} else if ok && hasHole(method) {
		method = t.methodBuiltBy(from)
	}
	return judgeRequest(method, address, body)
}

// writesRequest judges one that is written to a connection by hand as if a client sent it.
func writesRequest(t *Table, call external.Call) external.Verdict {
	if !slices.ContainsFunc(origins(arg(call, 0), maxSources), isDial) {
		return writesToArg(t, call)
	}
	call.Args = []external.Value{receiver(call)}
	return sendsRequest(t, call)
}

// methodBuiltBy returns the method of a request that a library built.
func (t *Table) methodBuiltBy(builder external.Call) string {
	if t.isLibrary(builder.Package) {
		if methods := t.operationOf(builder).ownMethods(); len(methods) == 1 {
			return methods[0].Name
		}
	}
	return external.Hole
}

func sendsByName(call external.Call) external.Verdict {
	return judgeRequest(strings.ToUpper(strings.TrimSuffix(call.Name, "Form")), arg(call, 0), arg(call, max(len(call.Args)-1, 1)))
}

func judgeRequest(method string, address, body external.Value) (v external.Verdict) {
	switch said := witness.Method(method); {
	case hasHole(method):
		v, method = external.Unverified("sends an HTTP request whose method is not known"), ""
	case (method == "" || said.ForRead()) && witness.Path(address.Text()).Ends():
		v = external.MayChange("sends an HTTP " + cmp.Or(method, http.MethodGet) + " to a path that is named like a write")
	case method == "", method == http.MethodConnect, said.ForRead():
	case said.ForWrite():
		v = removing(external.Changes("sends an HTTP "+method), said)
	case method == http.MethodPost:
		v = post{paths: []string{address.Text()}, texts: textsIn(body, maxDepth)}.judge()
	default:
		v = external.Unverified("sends an HTTP " + method)
	}
	if v.Certainty != external.Harmless && asksForDryRun(address.Text()) {
		v = external.Verdict{}
	}
	return using(v, external.Request, address, method)
}

// callsProcedure judges a remote call by the name of its method. The second witness to a write is the type of
// the request, which follows the name, as it does in a generated client.
func callsProcedure(nameAt int) judge {
	return func(call external.Call) external.Verdict {
		name := arg(call, nameAt).Text()
		switch said := witness.Name(name[strings.LastIndexAny(name, "./")+1:]); {
		case said.ForRead():
			return external.Verdict{}
		case said.ForWrite() && !said.MayOnlyAnswer() && witness.HasVerbOf(strings.TrimPrefix(path.Ext(arg(call, nameAt+1).Dynamic()), "."), said):
			return removing(external.Changes("calls the remote procedure "+path.Base(name)), said)
		case said.ForWrite():
			return removing(external.MayChange("calls a remote procedure that is named like a write"), said)
		}
		return external.Unverified("calls a remote procedure")
	}
}

// asksForDryRun reports whether a URL has a parameter such as dryRun=All or dry_run=true.
func asksForDryRun(address string) bool {
	_, query, _ := strings.Cut(strings.ToLower(address), "?")
	return slices.ContainsFunc(strings.Split(query, "&"), func(parameter string) bool {
		name, value, _ := strings.Cut(parameter, "=")
		return NamesDryRun(name) && !wordlist.Has("false 0", value)
	})
}

// NamesDryRun reports whether a parameter, header or field is a server's dry-run switch.
func NamesDryRun(name string) bool {
	return wordlist.Has("dryrun dry_run dry-run x-dry-run dryrunoption dryrunstrategy validateonly", strings.ToLower(name))
}
