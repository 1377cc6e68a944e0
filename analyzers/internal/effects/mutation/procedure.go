package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// procedure judges an operation that has no HTTP method to go by: an RPC, a command of a wire protocol, or SQL that the library writes.
func (op operation) procedure(name witness.Testimony) external.Verdict {
	calls := "calls " + op.display()
	switch command := op.command(); {
	case command.Kind == witness.Writes:
		return removing(external.Changes(calls+", which writes"), command)
	case op.Feeds:
		return external.MayChange(calls + ", whose channel takes what is to be sent")
	case command.ForRead(), op.onlyConfigures(name):
		return external.Verdict{}
	case wordlist.Has(runningVerbs, name.Verb) && op.givenCommand().ForRead():
		return external.Verdict{}
	case wordlist.Has(runningVerbs, name.Verb) && op.givenCommand().Kind == witness.Writes:
		return removing(external.Changes(calls+" with a command that writes"), op.givenCommand())
	case wordlist.Has(runningVerbs, name.Verb):
		return external.MayChange(calls + ", which runs what it is given")
	case name.ForRead() && !op.isConstructor() && op.sentWrite(outline.Always).Kind == witness.Writes:
		return external.MayChange(calls + ", which sends a request that is named like a write")
	case name.ForRead() && !op.beliesItsName(name):
		return external.Verdict{}
	case op.isConfirmedWrite(name):
		return external.Changes(calls + ", which writes")
	case name.ForWrite():
		return external.MayChange(calls + ", which is named like a write")
	case op.sendsOnlyReads(), !op.sends() && op.Holds == library.Disk && !op.Mute && !op.Escapes:
		return external.Verdict{}
	}
	return external.Unverified(calls + ", whose source does not show whether it writes")
}

// beliesItsName reports whether an operation that is only doubtfully named like a read sends something and gives nothing back, as Resolve(incident) does.
func (op operation) beliesItsName(name witness.Testimony) bool {
	return name.Kind == witness.MayRead && op.Mute && op.sends() && wordlist.Has("load log resolve report take config metadata object objects events", name.Verb)
}

// sends reports whether the operation was seen to send something, and not merely to make a call that was lost.
func (op operation) sends() bool {
	return op.Emits || op.Escapes || op.reaches(func(fn library.Func) bool { return isRemotePrimitive(fn) && !strings.HasPrefix(fn.Name, "Dial") }, false)
}

// requests returns the names of the gRPC methods that the operation reaches at least so surely.
func (op operation) requests(reach outline.Reach) (names []string) {
	for _, p := range op.Primitives {
		for _, a := range p.Args {
			if isGRPC(p.Func) && p.Reach <= reach && strings.HasPrefix(string(a), "/") {
				names = append(names, string(a)[strings.LastIndex(string(a), "/")+1:])
			}
		}
	}
	return names
}

// sentWrite returns the strongest word for a write among the gRPC methods, and the commands of a text protocol.
func (op operation) sentWrite(reach outline.Reach) (said witness.Testimony) {
	for _, request := range op.requests(reach) {
		if t := nameOf(request); t.ForWrite() && t.Kind > said.Kind {
			said = t
		}
	}
	for _, t := range op.commandWords() {
		if t.Kind == witness.Writes {
			said = t
		}
	}
	return said
}

func (op operation) commandWords() (said []witness.Testimony) {
	for _, word := range op.Words {
		if t := witness.Command(word); t.Kind != witness.Silent && word == strings.ToUpper(word) && op.Holds == library.Wire && op.sends() {
			said = append(said, t)
		}
	}
	return said
}

// sendsOnlyReads reports whether every request that the source names is a read, and there is one.
func (op operation) sendsOnlyReads() bool {
	said := op.commandWords()
	for _, request := range op.requests(outline.Perhaps) {
		said = append(said, nameOf(request))
	}
	for _, m := range op.Methods {
		said = append(said, witness.Method(m.Name))
	}
	for _, word := range op.Words {
		if t := nameOf(strings.TrimSuffix(strings.TrimPrefix(word, "New"), "Request")); strings.HasSuffix(word, "Request") && t.Kind != witness.Local && t.Verb+"Request" != word {
			said = append(said, t)
		}
	}
	said = append(said, op.statementWords()...)
	isRead := func(t witness.Testimony) bool { return t.Kind == witness.Reads || t.Kind == witness.Computes }
	return slices.ContainsFunc(said, isRead) && !slices.ContainsFunc(said, func(t witness.Testimony) bool { return !t.ForRead() })
}

// statementWords returns what the SQL that the operation reaches says of it. A query of unknown text says nothing.
func (op operation) statementWords() (said []witness.Testimony) {
	for _, p := range op.Primitives {
		if text := statementOf(p); isExec(p.Func) {
			said = append(said, nameOf("exec"))
		} else if isFixedStatement(text) {
			said = append(said, nameOf(strings.Fields(string(text))[0]))
		}
	}
	return said
}

func takesContext(s *library.Summary) bool {
	return slices.ContainsFunc(s.Params, func(p library.Param) bool { return p.Context })
}

// onlyConfigures reports whether an operation that was not seen to send anything is a setter, or a link of a builder.
func (op operation) onlyConfigures(name witness.Testimony) bool {
	if op.isFluent() && !name.ForWrite() {
		return !op.reaches(isRemotePrimitive, true) && !slices.ContainsFunc(op.Words, witness.IsWriteWord)
	}
	return !op.sends() && op.maySetUp(name) && name.Verb == "set" && op.call.Name != "Set"
}
