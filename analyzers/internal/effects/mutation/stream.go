package mutation

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// writesToFile doubts a file whose opening was not seen, unless it is a standard stream.
func writesToFile(t *Table, call external.Call) external.Verdict {
	if _, opened := call.Receiver.Source(); !opened && !isScratch(call.Receiver) && !wordlist.Has("os.Std*", call.Receiver.Variable()) && !call.Receiver.IsZero() {
		return external.Unverified("writes to a file that was opened elsewhere")
	}
	return writesToReceiver(t, call)
}

func writesToReceiver(t *Table, call external.Call) external.Verdict {
	return t.writeTo(call.Receiver, call, call.Args)
}

func writesToArg(t *Table, call external.Call) external.Verdict {
	return t.writeTo(arg(call, 0), call, call.Args[min(1, len(call.Args)):])
}

// writeTo judges a call that writes some data by where the writer came from.
func (t *Table) writeTo(w external.Value, call external.Call, data []external.Value) (v external.Verdict) {
	for _, from := range origins(w, maxSources) {
		switch {
		case from.Package == "os" && from.Name == "OpenFile" && !isReported(from):
			v = worse(v, external.Changes("writes to a file"))
		case from.Package == "os" && from.Name == "NewFile":
			v = worse(v, external.Unverified("writes to a file descriptor"))
		case isDial(from):
			v = worse(v, converse(call, written(call, data)))
		case t.isLibrary(from.Package):
			v = worse(v, t.writeToLibrary(from, w, call, data))
		}
	}
	return v
}

func isDial(from external.Call) bool {
	return wordlist.Has("net crypto/tls net/textproto golang.org/x/net/proxy", from.Package) && wordlist.Has("Dial* Client Accept*", from.Name)
}

// writeToLibrary judges a write to what a library made as a call of its Write, unless the making was a change already.
func (t *Table) writeToLibrary(from external.Call, w external.Value, call external.Call, data []external.Value) external.Verdict {
	if isHarmless(funcOf(from)) || t.Judge(t.withoutStreams(from)).Certainty > external.Unknown {
		return external.Verdict{}
	}
	switch made := t.libraries.Summary(funcOf(from)).Result; {
	case made.Package == "net":
		return converse(call, written(call, data))
	case t.isLibrary(made.Package) && t.libraries.Summary(withName(made, "Write")).Unread == "":
		return t.Judge(external.Call{Package: made.Package, Type: made.Type, Name: "Write", Receiver: w, Recalls: call.Recalls})
	}
	return external.Verdict{}
}

// withoutStreams forgets the writers that a call was given, which were judged at the call. What a library has had
// a pointer to has that very call for its source, so that judging them again would never end.
func (t *Table) withoutStreams(call external.Call) external.Call {
	call.Args = slices.Clone(call.Args)
	for i, p := range t.libraries.Summary(funcOf(call)).Params {
		if p.Writer && i <= len(call.Args) {
			call.Args[i-1] = unknown{}
		}
	}
	if from, ok := receiver(call).Source(); ok && funcOf(from) == funcOf(call) {
		call.Receiver = unknown{}
	}
	return call
}

// origins returns the calls that opened what a writer leads to, through buffers, encoders and tees.
func origins(w external.Value, depth int) (opened []external.Call) {
	from, ok := w.Source()
	switch {
	case !ok || depth == 0 || isScratch(w):
		return nil
	case !ir.IsStandard(from.Package):
	case from.Name == "MultiWriter":
		for _, each := range arg(from, 0).Elems() {
			opened = append(opened, origins(each, depth/2)...)
		}
		return opened
	case from.Name == "NewReadWriter", from.Name == "NewEncoder" && len(from.Args) == 2:
		return origins(arg(from, 1), depth-1)
	case wordlist.Has("NewWriter* NewEncoder NewConn NewOffsetWriter Dumper New", from.Name):
		return origins(arg(from, 0), depth-1)
	}
	return []external.Call{from}
}
