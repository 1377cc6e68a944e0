package mutation

import (
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// outgoingVerbs send something away, and hardly mean anything else in a client.
const outgoingVerbs = "publish send produce enqueue submit upload notify emit ack nack acknowledge requeue"

// mayActUnseen reports whether a function may leave the process by a way that the walk did not see.
func mayActUnseen(fn library.Func, s *library.Summary) bool {
	name := nameOf(fn.Name)
	switch {
	case s.Escapes && (s.Fails || !name.ForRead() && s.Mute), leavesToBackground(name, s), isStaged(fn, s):
		return true
	case !s.Fails:
		return false
	case s.Holds == 0: // or none that its types show, as with a bare file descriptor
		return storesData(name) && !wordlist.Has(setUpVerbs, name.Verb) && (s.Lost && takesContext(s) || s.Emits && !wordlist.Has("write copy", name.Verb))
	}
	return s.Lost || takesContext(s) && s.Holds != library.Disk && name.Kind == witness.Writes
}

// leavesToBackground reports whether a method of something that holds a connection may queue a write for a goroutine to send.
// Such a method has no error to return yet, and may do no more than append to a list.
func leavesToBackground(name witness.Testimony, s *library.Summary) bool {
	switch {
	case s.Attached == 0:
		return false
	case s.Feeds, s.Emits && !name.ForRead() && (s.Mute || name.ForWrite()):
		return true
	case s.Attached == library.Disk:
		return false
	}
	return s.Mute && wordlist.Has(outgoingVerbs+" write", name.Verb) || s.Lost && name.ForWrite() && !wordlist.Has(setUpVerbs, name.Verb) && s.Mute
}

// isStaged reports whether a method puts a write into a transaction, which may do no more than keep it until the commit.
func isStaged(fn library.Func, s *library.Summary) bool {
	return s.Attached != 0 && wordlist.Has("Tx Txn *Transaction", fn.Type) && wordlist.Has("Set Put* Create Insert* Update* Upsert* Delete* Remove* *Write", fn.Name)
}
