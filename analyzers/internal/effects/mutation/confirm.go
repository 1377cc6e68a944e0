package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

const (
	// setUpVerbs are as fit for changing a client as for changing a server.
	setUpVerbs = "set add register append apply enable disable reset retry"
	// housekeepingVerbs are those that a client also uses of itself and its connection.
	housekeepingVerbs = "close flush sync start stop pause resume clear configure lock unlock release discard signal join leave " +
		"rollback build make force pull change shutdown cancel abort reload"
	// plumbingVerbs are in the source of a read as much as in that of a write.
	plumbingVerbs = setUpVerbs + " " + housekeepingVerbs + " write put send update create remove delete execute invoke dispatch mark notify emit incr decr ensure"
)

// isConfirmedWrite reports whether two witnesses agree on a write, or the name of the only request says so.
func (op operation) isConfirmedWrite(name witness.Testimony) bool {
	switch {
	case !name.ForWrite():
		return op.sentWrite(outline.Always).Kind == witness.Writes
	case name.MayOnlyAnswer():
		return op.sentWrite(outline.Sometimes).Kind == witness.Writes
	case op.requestAgrees(name), op.isCommand(name), isStaged(funcOf(op.call), op.Summary):
		return true
	case name.Kind == witness.Writes:
		return (op.echoes(name) || op.callsAWrite()) && (op.sendsAway() || !op.maySetUp(name))
	}
	return (storesData(name) || wordlist.Has("start stop pause", name.Verb) && op.namesItsObject()) && op.echoes(name) && op.sends()
}

// requestAgrees reports whether the gRPC method, the command word or the SQL that is sent bears out a name for a write.
func (op operation) requestAgrees(name witness.Testimony) bool {
	return op.sentWrite(outline.Sometimes).ForWrite() || op.builtStatement().ForWrite() || op.reaches(isExec, true) && name.Kind == witness.MayWrite ||
		slices.ContainsFunc(op.requests(outline.Perhaps), func(r string) bool { return witness.HasVerbOf(r, name) })
}

// isCommand takes the signature for a witness: what uses a connection and gives nothing back is no read, and its verb no noun.
func (op operation) isCommand(name witness.Testimony) bool {
	switch {
	case !op.Mute || !op.Fails || op.maySetUp(name) || !op.sends() && (!op.Lost || op.Attached&^library.Disk == 0):
		return false
	case wordlist.Has(housekeepingVerbs, name.Verb):
		return op.namesItsObject() && wordlist.Has("start stop pause resume clear cancel abort", name.Verb)
	}
	return true
}

// sendsAway leaves out a send on a channel in a package that holds only files, as a watcher of them does.
func (op operation) sendsAway() bool {
	return op.sends() && (op.Holds != library.Disk || op.reaches(isRemotePrimitive, false))
}

func (op operation) namesItsObject() bool {
	return op.Fails && op.takes(func(p library.Param) bool { return p.Text })
}

// callsAWrite reports whether the source near the operation names a write by some other verb, as a Put that calls Publish does.
func (op operation) callsAWrite() bool {
	return slices.ContainsFunc(op.Words, func(word string) bool {
		t := nameOf(word)
		return t.Kind == witness.Writes && strings.HasPrefix(strings.ToLower(word), t.Verb) && !wordlist.Has(plumbingVerbs, t.Verb)
	})
}

// storesData reports whether a name is for a write by a verb that is plain, or that hardly means anything else in a client.
func storesData(name witness.Testimony) bool {
	return name.Kind == witness.Writes || wordlist.Has("push pull commit checkout clone merge copy import store bulk", name.Verb)
}

func (op operation) maySetUp(name witness.Testimony) bool {
	return wordlist.Has(setUpVerbs, name.Verb) && !takesContext(op.Summary) && (op.call.Name != "Set" || !op.sends())
}
