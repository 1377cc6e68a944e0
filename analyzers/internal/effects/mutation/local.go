package mutation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func startsProgram(fn library.Func) bool {
	return fn.Package == "os/exec" && wordlist.Has("Command CommandContext", fn.Name)
}

// local judges the files, programs and fixed SQL that an operation reaches.
func (op operation) local(name witness.Testimony) (v external.Verdict) {
	for _, p := range op.Primitives {
		if isPrepare(p.Func) || isRemotePrimitive(p.Func) && (!isSQL(p.Func) || !isFixedStatement(statementOf(p))) {
			continue
		}
		found := op.primitive(p)
		found.Uses = op.callersUses(found.Uses)
		if found = op.weigh(found, p, name); found.Certainty != external.Harmless {
			found.What += " (" + op.display() + ")"
		}
		v = worse(v, found)
	}
	return v
}

func isFixedStatement(text outline.Text) bool {
	verb, _, _ := strings.Cut(strings.TrimSpace(string(text)), " ")
	return verb != "" && outline.Text(verb).Known()
}

// primitive judges a primitive as if the plugin had called it. A library that opens a file for writing, or makes a command, goes on to use it.
func (op operation) primitive(p library.Primitive) external.Verdict {
	call := external.Call{Package: p.Package, Type: p.Type, Name: p.Name, Recalls: op.call.Recalls}
	for _, text := range p.Args[1:] {
		call.Args = append(call.Args, filled{text: text, op: op})
	}
	if p.Type != "" {
		call.Receiver = receiver(op.call)
	}
	switch {
	case startsProgram(p.Func) && len(p.Args) >= 3:
		return judgeArgv(filled{text: outline.List(p.Args[len(p.Args)-2:]...), op: op})
	case p.Package == "os" && p.Type == "File" && wordlist.Has("Write* Truncate", p.Name):
		return external.Changes("writes to a file")
	case p.Package == "os" && p.Type == "Process":
		return signals(arg(call, 0))
	case p.Package == "os" && p.Name == "OpenFile" && !disposable(arg(call, 0)) && !opensToRead(call):
		return worse(op.table.Judge(call), external.MayChange("opens a file for writing"))
	}
	return op.table.Judge(call)
}

// weigh lowers a primitive's verdict to what the operation's name and the way there bear out. A library that reads
// often reaches a write that it makes only if so configured, or to a cache or a lock of its own.
func (op operation) weigh(v external.Verdict, p library.Primitive, name witness.Testimony) external.Verdict {
	chosen := len(v.Uses) > 0 // the caller names the file or the program
	switch {
	case v.Certainty == external.Harmless:
		return v
	case !chosen && op.staysInside(), p.Reach == outline.Perhaps && (!op.Fails || strings.HasPrefix(p.Name, "Mkdir") && !storesData(name)):
		return excused(v)
	case op.keepsHouse(p, name, chosen):
		return excused(v)
	case name.ForWrite() && p.Type == "File":
		return op.unlessEchoed(v, p, name)
	case name.Kind == witness.Local && op.isReadOnly():
		return excused(v)
	case storesData(name) && (name.Kind == witness.Writes || p.Reach < outline.Perhaps || op.Emits), name.ForWrite() && (p.Reach == outline.Always || chosen && p.Reach == outline.Sometimes), chosen && p.Reach == outline.Always:
		return v
	case name.ForWrite():
		return doubted(v)
	case p.Reach == outline.Always && name.Kind == witness.Silent && p.Type != "File":
		return v
	case p.Reach < outline.Perhaps && name.Kind == witness.Silent && op.Mute && op.Fails:
		return doubted(v)
	case p.Type == "File", p.Reach == outline.Perhaps && (name.Kind != witness.Silent || v.Certainty != external.Certain):
		return excused(v)
	case name.Kind == witness.Silent, p.Reach == outline.Always && v.Certainty == external.Certain, chosen && (name.Kind != witness.Local || name.Verb == "new"):
		return doubted(v)
	}
	return excused(v)
}

// keepsHouse reports whether a primitive is on a library's lock, or makes or clears away its temporary file.
func (op operation) keepsHouse(p library.Primitive, name witness.Testimony, chosen bool) bool {
	switch {
	case len(p.Args) < 2 || p.Package != "os":
		return false
	case wordlist.Has("*/LOCK *.lock", string(p.Args[1])):
		return !name.ForWrite()
	case chosen:
		return false
	case !name.Removes() && !op.Mute && op.reaches(func(fn library.Func) bool { return fn.Name == "CreateTemp" }, false):
		return wordlist.Has("CreateTemp Remove", p.Name) || p.Name == "Rename" && !name.ForWrite()
	}
	return strings.HasPrefix(p.Name, "Remove") && (name.Kind == witness.Local || wordlist.Has("set add", name.Verb))
}

// unlessEchoed doubts a write to a file that the library holds open, which may be its log.
func (op operation) unlessEchoed(v external.Verdict, p library.Primitive, name witness.Testimony) external.Verdict {
	if op.Fails && (name.Kind == witness.Writes && (p.Reach < outline.Perhaps || op.echoes(name)) || op.Mute && !wordlist.Has(housekeepingVerbs+" "+setUpVerbs, name.Verb)) {
		return v
	}
	return doubted(v)
}

// callersUses keeps the uses of the operation's own arguments, as those arguments.
func (op operation) callersUses(uses []external.Use) (kept []external.Use) {
	for _, use := range uses {
		f, ok := use.Value.(filled)
		if !ok {
			continue
		}
		for _, i := range f.text.Parameters() {
			if i < len(op.Params) && (op.Params[i].Text || use.Kind == external.Command) {
				use.Value = op.param(i)
				kept = append(kept, use)
			}
		}
	}
	return kept
}

// filled is an argument of a primitive, with the operation's own arguments in their places.
type filled struct {
	unknown
	text outline.Text
	op   operation
}

func (f filled) Text() string {
	text := string(f.text.Fill(func(i int) outline.Text { return outline.Text(f.op.param(i).Text()) }))
	// What a library makes of a temporary path is taken to stay within it.
	if inner := strings.TrimPrefix(text, external.Hole); strings.HasPrefix(inner, external.Scratch) {
		return inner
	}
	return text
}

func (f filled) Known() bool { return !hasHole(f.Text()) }

func (f filled) Int() (int64, bool) {
	if i, ok := f.text.AsParameter(); ok {
		return f.op.param(i).Int()
	}
	n, err := strconv.ParseInt(string(f.text), 10, 64)
	return n, err == nil
}

func (f filled) Elems() (elems []external.Value) {
	for _, elem := range f.text.Elems() {
		if i, ok := elem.AsParameter(); ok && i < len(f.op.Params) && !f.op.Params[i].Text {
			elems = slices.Concat(elems, f.op.param(i).Elems())
		} else {
			elems = append(elems, filled{text: elem, op: f.op})
		}
	}
	return elems
}
