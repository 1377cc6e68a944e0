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
	carriers = "Do Do*Context DoRaw DoJSON Exec ExecContext Execute ExecuteContext ExecuteWithContext Run RunContext RunWithContext Send Call Invoke Perform RoundTrip BareDo RawRequest*"
	// answers are the types that hold what an earlier call fetched, and may fetch more of it.
	answers = "*Result ResultWith* *Response *Cursor *Iterator *Iter *Rows *Row *Reader *Pager *Paginator"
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
	case op.answersInBytes() && wordlist.Has("write save backup export snapshot", name.Verb):
		return nameOf("result")
	case op.takes(func(p library.Param) bool { return p.Reader }) && name.Kind == witness.MayRead:
		return witness.Testimony{} // Load(r) fills the store
	case name.Kind == witness.MayRead && op.opensWithAVerb():
		return witness.Opening(op.call.Name)
	case name.Kind == witness.MayWrite && strings.HasPrefix(op.call.Name, op.Result.Type+"By"):
		return nameOf("result") // LinkByName
	case op.builtStatement().ForWrite():
		return op.builtStatement()
	case wordlist.Has(carriers, op.call.Name) && !wordlist.Has("*Producer *Publisher Sender", op.call.Type):
		return op.carried()
	case name.Kind == witness.Silent && (wordlist.Has(answers, op.call.Type) || op.isGetter()):
		return nameOf("result")
	default:
		return name
	}
}

// answersInBytes reports whether the operation returns a buffer, or is given a writer, which is judged by itself.
func (op operation) answersInBytes() bool {
	return op.Result == library.Func{Package: "bytes", Type: "Buffer"} || op.takes(func(p library.Param) bool { return p.Writer })
}

// opensWithAVerb tells CopyObject, which copies one, from CommitObject, which returns a Commit.
func (op operation) opensWithAVerb() bool {
	opening := witness.Opening(op.call.Name)
	return opening.ForWrite() && !strings.EqualFold(op.Result.Type, opening.Verb)
}

func (op operation) takes(is func(library.Param) bool) bool {
	return slices.ContainsFunc(op.Params, is)
}

// isGetter reports whether the operation is named after what it returns, as Go has it: Channel, Attrs, Branches.
func (op operation) isGetter() bool {
	name := op.call.Name
	isPlural := strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "ss") && strings.ToLower(name[1:]) == name[1:]
	return op.Result.Type == name || isPlural && !op.Mute
}

// carried returns what a carrier's type says, or else the calls that built its receiver.
func (op operation) carried() (said witness.Testimony) {
	byType := witness.Carried(op.call.Type)
	// A database's client calls any statement a query.
	if byType.Kind != witness.Silent && byType.Kind != witness.Local && (byType.Verb != "query" || op.Holds&library.HTTP != 0) {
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

// builtStatement returns the verb of the SQL that an operation runs, where the type of one of its builders gives that: DeleteQuery.
func (op operation) builtStatement() witness.Testimony {
	if op.reaches(isSQL, op.isFluent()) {
		for _, builder := range op.builders() {
			if t := nameOf(builder.Result.Type); wordlist.Has(statementVerbs, t.Verb) {
				return t
			}
		}
	}
	return witness.Testimony{}
}

// managesSession reports whether the operation logs in, or starts or ends a connection or a transaction, whose changes are judged where they are made.
func (op operation) managesSession(name witness.Testimony) bool {
	switch called := op.call.Name; {
	case name.Verb == "bind":
		return paramNamed(op.Summary, "password") > 0
	case wordlist.Has("create make build", name.Verb) && op.Opens != 0 && strings.HasSuffix(called, op.Result.Type):
		return wordlist.Has("Session Client Conn Connection Pool Producer Publisher Sender Receiver Reader", op.Result.Type)
	case op.takes(func(p library.Param) bool { return p.Text }), wordlist.Has("*Output *Response", op.Result.Type):
		return false
	case called == "Close":
		return len(op.Params) == 1 || len(op.Params) == 2 && takesContext(op.Summary)
	case wordlist.Has("Stop Shutdown", called):
		return len(op.Params) == 1 && !op.Fails
	case wordlist.Has("Rollback Release Acquire*", called):
		return op.Holds&library.HTTP == 0
	case called == "Commit":
		return op.Holds&library.SQL != 0
	default:
		return wordlist.Has("StartSession EndSession StartTLS Transaction StartTransaction WithTransaction AbortTransaction", called)
	}
}
