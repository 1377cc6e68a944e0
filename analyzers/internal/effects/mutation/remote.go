package mutation

import (
	"net/http"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func isHTTP(fn library.Func) bool {
	return fn.Package == "net/http" && (fn.Type == "" || wordlist.Has("Client RoundTripper Transport", fn.Type)) &&
		wordlist.Has("Do RoundTrip Get Head Post PostForm", fn.Name)
}

func isGRPC(fn library.Func) bool {
	return fn.Package == "google.golang.org/grpc" && wordlist.Has("Invoke NewStream NewClientStream", fn.Name)
}

func isWire(fn library.Func) bool {
	return wordlist.Has("net crypto/tls", fn.Package) && (strings.HasPrefix(fn.Name, "Dial") || strings.HasPrefix(fn.Name, "Write")) ||
		wordlist.Has(systemCalls, fn.Package) && wordlist.Has("Sendto Sendmsg*", fn.Name) ||
		fn.Package == "net/rpc" && wordlist.Has("Call Go", fn.Name)
}

func isSQL(fn library.Func) bool {
	return fn.Package == "database/sql" && wordlist.Has("Exec* Query*", fn.Name)
}

func isExec(fn library.Func) bool { return isSQL(fn) && strings.HasPrefix(fn.Name, "Exec") }

func isRemotePrimitive(fn library.Func) bool {
	return isHTTP(fn) || isGRPC(fn) || isWire(fn) || isSQL(fn)
}

// reaches reports whether the summary has a primitive of some kind. If surely is set, one that is only perhaps reached does not count.
func (op operation) reaches(kind func(library.Func) bool, surely bool) bool {
	return slices.ContainsFunc(op.Primitives, func(p library.Primitive) bool { return kind(p.Func) && (!surely || p.Reach < outline.Perhaps) })
}

// remote judges what the operation sends to a server.
func (op operation) remote(name witness.Testimony) external.Verdict {
	if !op.reaches(isRemotePrimitive, op.isFluent() && !op.Fails) && !mayActUnseen(funcOf(op.call), op.Summary) {
		return external.Verdict{}
	}
	if name.Kind == witness.Local && !op.reaches(isRemotePrimitive, false) && wordlist.Has("*Request", op.Result.Type) {
		return external.Verdict{} // judged when it is sent
	}
	switch given := op.givenStatement(); {
	case given.ForWrite() && op.call.Name != "Close":
		return removing(external.Changes("runs a statement that writes ("+op.display()+")"), given)
	case given.ForRead() && (!name.ForWrite() || wordlist.Has(runningVerbs+" start", name.Verb)):
		return external.Verdict{}
	}
	methods := op.methods()
	// HEAD is also a name in Git: a read that was not seen to be sent does not speak against a write.
	onlyReads := !slices.ContainsFunc(methods, func(m library.Method) bool { return !witness.Method(m.Name).ForRead() })
	if len(methods) == 0 || onlyReads && name.ForWrite() && !op.reaches(isHTTP, true) && op.reaches(isWire, false) {
		return op.procedure(name)
	}
	var v external.Verdict
	for _, m := range methods {
		v = worse(v, op.request(m, methods, name))
	}
	if v.Certainty != external.Harmless {
		v.What += " (" + op.display() + ")"
	}
	if at := paramNamed(op.Summary, urlParams); at > 0 {
		if asksForDryRun(op.param(at).Text()) {
			v = external.Verdict{}
		}
		v = using(v, external.Request, op.param(at), strings.Trim(methods[0].Name, external.Hole))
	}
	return v
}

const urlParams = "url uri rawurl urlstr requesturl"

// methods returns the HTTP methods that the operation sends: its own, or else those of the request that it is given.
func (op operation) methods() []library.Method {
	if op.Holds&library.HTTP == 0 && !op.reaches(isHTTP, false) || op.Holds&library.SQL != 0 && !op.reaches(isHTTP, true) {
		return nil // DELETE is a word of other languages too
	}
	if own := op.ownMethods(); own != nil {
		return own
	}
	for _, builder := range op.requestBuilders() {
		if built := builder.ownMethods(); built != nil {
			return built
		}
	}
	for i := range op.Params {
		if method := op.param(i).Members()["Method"]; method != nil && witness.IsMethod(method.Text()) {
			return []library.Method{{Name: method.Text()}}
		}
	}
	return nil
}

// requestBuilders returns the calls that built the receiver or, for a carrier, an argument.
func (op operation) requestBuilders() []operation {
	builders := op.builders()
	if wordlist.Has(carriers, op.call.Name) {
		for _, a := range op.call.Args {
			builders = append(op.table.buildersOf(a), builders...)
		}
	}
	return builders
}

func (op operation) ownMethods() (methods []library.Method) {
	if at := paramNamed(op.Summary, "method verb httpmethod"); at > 0 && len(op.Methods) == 0 || at > 0 && witness.IsMethod(op.param(at).Text()) {
		if text := op.param(at).Text(); hasHole(text) || witness.IsMethod(text) {
			return []library.Method{{Name: text}}
		}
	}
	for _, m := range op.Methods {
		if m.Reach < outline.Perhaps {
			methods = append(methods, m)
		}
	}
	for _, p := range op.Primitives {
		if method := strings.ToUpper(strings.TrimSuffix(p.Name, "Form")); isHTTP(p.Func) && p.Reach < outline.Perhaps && witness.IsMethod(method) {
			methods = append(methods, library.Method{Name: method, Reach: p.Reach})
		}
	}
	return methods
}

// request judges one of the methods that an operation sends.
func (op operation) request(m library.Method, all []library.Method, name witness.Testimony) external.Verdict {
	what, said := "sends an HTTP "+m.Name, witness.Method(m.Name)
	// Beside a GET, what is sent only sometimes may be a login or a fallback.
	aside := m.Reach > outline.Always && slices.ContainsFunc(all, func(m library.Method) bool { return witness.Method(m.Name).ForRead() })
	switch {
	case hasHole(m.Name):
		return external.Unverified("sends an HTTP request whose method is not known")
	case said.ForRead() && name.Kind == witness.Writes && len(all) == 1 && slices.ContainsFunc(op.Methods, isWriting):
		return external.Changes("sends an HTTP " + op.Methods[slices.IndexFunc(op.Methods, isWriting)].Name)
	case said.ForRead() && name.Kind == witness.Writes && len(all) == 1 && !strings.Contains(op.call.Name, "Status") && op.Result.Type != op.call.Name:
		return external.MayChange(what + " under the name of a write")
	case said.ForRead(), m.Name == http.MethodPost && aside && (name.ForRead() || op.onlyLogsIn(name)),
		m.Reach > outline.Always && name.Kind == witness.Local && op.isConstructor():
		return external.Verdict{}
	case m.Name == http.MethodPost:
		return op.post(name).judge()
	case name.Kind == witness.Reads && !name.OnlyFetches() && m.Reach == outline.Always && op.habit().Kind == witness.Writes:
		// WatchRepo and ReadNotification, in a library whose reads are GETs
	case name.Kind == witness.Reads, name.Kind == witness.Computes, !name.ForWrite() && (aside || name.ForRead() && m.Reach > outline.Always):
		return external.MayChange(what)
	}
	return removing(external.Changes(what), said)
}

func isWriting(m library.Method) bool { return witness.Method(m.Name).ForWrite() }
