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
	case command.ForRead(), op.onlyConfigures(name):
		return external.Verdict{}
	case wordlist.Has("run exec execute invoke request", name.Verb) && op.isGivenARead():
		return external.Verdict{}
	case wordlist.Has("run exec execute invoke request", name.Verb):
		return external.MayChange(calls + ", which runs what it is given")
	case name.ForRead() && !op.isConstructor() && op.sentWrite(outline.Always).Kind == witness.Writes:
		return external.MayChange(calls + ", which sends a request that is named like a write")
	case name.ForRead():
		return external.Verdict{}
	case op.isConfirmedWrite(name):
		return external.Changes(calls + ", which writes")
	case name.ForWrite():
		return external.MayChange(calls + ", which is named like a write")
	case op.sendsOnlyReads(), !op.sends() && op.Holds == library.Disk:
		return external.Verdict{}
	}
	return external.Unverified(calls + ", whose source does not show whether it writes")
}

// sends reports whether the operation was seen to send something, and not merely to make a call that was lost.
func (op operation) sends() bool {
	return op.Emits || op.reaches(func(fn library.Func) bool { return isRemotePrimitive(fn) && !strings.HasPrefix(fn.Name, "Dial") }, false)
}

// isConfirmedWrite reports whether two witnesses agree on a write: the name and the source, or the request's name and its being the only one.
func (op operation) isConfirmedWrite(name witness.Testimony) bool {
	switch {
	case !name.ForWrite():
		return op.sentWrite(outline.Always).Kind == witness.Writes
	case op.sentWrite(outline.Sometimes).ForWrite(), slices.ContainsFunc(op.requests(outline.Perhaps), func(r string) bool { return witness.HasVerbOf(r, name) }):
		return true
	case name.Kind == witness.Writes:
		return op.echoes(name) && (op.sends() || !op.maySetUp(name))
	}
	return storesData(name) && op.echoes(name) && op.sends()
}

// storesData reports whether a name is for a write by a verb that is plain, or that hardly means anything else in a client.
func storesData(name witness.Testimony) bool {
	return name.Kind == witness.Writes || wordlist.Has("push pull commit checkout clone merge copy import store bulk", name.Verb)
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
		if t := nameOf(strings.TrimSuffix(word, "Request")); strings.HasSuffix(word, "Request") && t.Kind != witness.Local && t.Verb+"Request" != word {
			said = append(said, t)
		}
	}
	isRead := func(t witness.Testimony) bool { return t.Kind == witness.Reads || t.Kind == witness.Computes }
	return slices.ContainsFunc(said, isRead) && !slices.ContainsFunc(said, func(t witness.Testimony) bool { return !t.ForRead() })
}

// isGivenARead goes by the first text in the arguments, as in RunCommand(ctx, bson.D{{"ping", 1}}).
func (op operation) isGivenARead() bool {
	for _, a := range op.call.Args {
		if texts := textsIn(a, maxDepth); len(texts) > 0 {
			return strings.Contains(op.call.Name, "Command") && nameOf(texts[0]).ForRead() && !strings.Contains(texts[0], " ") && !hasHole(texts[0])
		}
	}
	return false
}

// command returns the word of a wire protocol that the operation is named after and hands on, or that a carrier is given.
func (op operation) command() witness.Testimony {
	if op.Holds&library.Wire == 0 {
		return witness.Testimony{}
	}
	if word := strings.ReplaceAll(strings.ToLower(op.Command), ".", ""); word != "" && strings.HasPrefix(strings.ToLower(op.call.Name), word) {
		if witness.IsFamily(word) {
			word += " " + op.call.Name[len(word):]
		}
		return witness.Command(word)
	}
	if !wordlist.Has("Do DoContext Send", op.call.Name) {
		return witness.Testimony{}
	}
	var words []string
	for i, p := range op.Params {
		if p.Text {
			words = append(words, op.param(i).Text())
		} else if p.Name == "args" {
			words = append(words, wordsOf(op.param(i))...)
		}
	}
	return witness.Command(strings.Join(words, " "))
}

// maySetUp reports whether a name is as fit for changing a client as for changing a server.
func (op operation) maySetUp(name witness.Testimony) bool {
	return wordlist.Has("set add register append apply enable disable reset retry", name.Verb) && !takesContext(op.Summary)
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
