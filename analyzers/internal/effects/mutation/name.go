package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

const (
	// carriers are the methods that carry out whatever their receiver or argument describes.
	carriers = "Do Do*Context DoRaw DoJSON Exec ExecContext Execute Run Send Call Invoke Perform RoundTrip BareDo RawRequest*"
	// answers are the types that hold what an earlier call fetched, and may fetch more of it.
	answers = "*Result *Response *Cursor *Iterator *Iter *Rows *Row *Reader *Pager *Paginator"
)

func nameOf(name string) witness.Testimony { return witness.Name(name) }

// name returns what the operation's name says, read together with its signature.
func (op operation) name() witness.Testimony {
	switch name := nameOf(op.call.Name); {
	case op.call.Name == external.FuncValue:
		return nameOf(op.call.Type)
	case op.managesSession(name), op.isConstructor() && name.Kind == witness.Silent:
		return nameOf("begin")
	case op.isFluent() && wordlist.Has("clone copy", name.Verb) && !takesContext(op.Summary):
		return nameOf("new")
	case op.takes(func(p library.Param) bool { return p.Writer }) && wordlist.Has("write save backup export snapshot", name.Verb):
		return nameOf("result") // the writer is judged by itself
	case op.takes(func(p library.Param) bool { return p.Reader }) && name.Kind == witness.MayRead:
		return witness.Testimony{} // Load(r) fills the store
	case wordlist.Has(carriers, op.call.Name):
		return op.carried()
	case name.Kind == witness.Silent && (wordlist.Has(answers, op.call.Type) || op.isGetter()):
		return nameOf("result")
	default:
		return name
	}
}

func (op operation) takes(is func(library.Param) bool) bool {
	return slices.ContainsFunc(op.Params, is)
}

// isGetter reports whether the operation is named after what it returns, as Go has it: Channel, Attrs, Branches.
func (op operation) isGetter() bool {
	name := op.call.Name
	isPlural := strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "ss") && strings.ToLower(name[1:]) == name[1:]
	return op.Result.Type != "" && (op.Result.Type == name || isPlural)
}

// carried returns what a carrier's type says, or else the calls that built its receiver.
func (op operation) carried() (said witness.Testimony) {
	if byType := nameOf(wordlist.TrimSuffix("Request Req Call Service Builder Client", op.call.Type)); byType.Kind != witness.Silent && byType.Kind != witness.Local {
		return byType
	}
	for _, builder := range op.builders() {
		switch t := nameOf(builder.call.Name); {
		case t.Verb == "set", t.Verb == "add": // a header or a parameter
		case t.Kind == witness.Writes, said.Kind == witness.Silent && (t.Kind == witness.Reads || t.Kind == witness.Computes):
			said = t
		}
	}
	return said
}

// managesSession reports whether the operation logs in, or starts or ends a connection or a transaction, whose changes are judged where they are made.
func (op operation) managesSession(name witness.Testimony) bool {
	switch called := op.call.Name; {
	case name.Verb == "bind":
		return paramNamed(op.Summary, "password") > 0
	case op.takes(func(p library.Param) bool { return p.Text }):
		return false
	case called == "Close":
		return len(op.Params) == 1 || len(op.Params) == 2 && takesContext(op.Summary)
	case wordlist.Has("Rollback Release Acquire*", called):
		return op.Holds&library.HTTP == 0
	case called == "Commit":
		return op.Holds&library.SQL != 0
	default:
		return wordlist.Has("StartSession EndSession StartTLS Transaction StartTransaction WithTransaction AbortTransaction", called)
	}
}
