// Package command reads command lines and shell scripts of which parts may be unknown:
// [Judge] says what one changes, and [Holes] what the author of each unknown part can make it do.
//
// Both answer from one table of programs, which lists what reads and what writes. The rest is not verified.
package command

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// A command past these limits is not verified.
const (
	maxNesting = 8 // wrappers and shells within one another
	maxScript  = 64 << 10
	// maxCommands bounds those that are read for one, as a script can pass itself on many times.
	maxCommands = 1 << 10
)

// Command is a subprocess about to run. Its texts are those of [external.Value.Text].
type Command struct {
	// Argv has the program first.
	Argv []string
	// Dir is the working directory, or "" for the process's own.
	Dir string
	// Stdin is its input, or "" if none is known.
	Stdin string

	depth int
	// read counts the commands read so far, and is shared with the inner ones.
	read *int
}

// withinLimits counts the command, and reports whether it is still to be read.
func (c *Command) withinLimits() bool {
	if c.read == nil {
		c.read = new(int)
	}
	*c.read++
	return c.depth <= maxNesting && *c.read <= maxCommands
}

// Judge returns what a command changes.
func Judge(c Command) external.Verdict {
	switch {
	case len(c.Argv) == 0:
		return external.Verdict{}
	case !c.withinLimits():
		return external.Unverified("runs commands that are too many or nested too deeply to read")
	}
	r := resolve(c)
	v := r.verdict()
	for _, p := range r.payloads() {
		v = external.Worse(v, p.judge(r.Command))
	}
	switch {
	case r.asksForHelp():
		return external.Verdict{}
	case r.guessed && v.Certainty < external.Possible:
		return unverified(r.path...)
	case r.guessed:
		return v.Doubted()
	}
	return v
}

func (r resolved) verdict() external.Verdict {
	v := external.Verdict{Certainty: r.certainty, What: "runs " + spell(r.path...), Removes: r.removes, NoUndo: r.noUndo}
	switch r.certainty {
	case external.Unknown:
		v = r.guess()
	case external.Harmless:
		v = external.Verdict{}
	default:
		v.NoUndo = v.NoUndo || v.Removes && r.has(r.recursive)
		v = r.unlessDryRun(r.changing(v, r.targets()...))
	}
	for _, f := range r.flags {
		if f.valued && f.value != "-" && wordlist.Has(r.outputs, f.name) {
			v = external.Worse(v, r.changing(external.Changes("writes a file with "+spell(r.path[0], f.name)), f.value))
		}
	}
	return v
}

// unlessDryRun goes by the last of the flags that this form honours.
func (r resolved) unlessDryRun(v external.Verdict) external.Verdict {
	for _, f := range slices.Backward(r.flags) {
		known, _, holed := strings.Cut(f.name, external.Hole)
		switch honoured := wordlist.Has(r.dryRun, f.name); {
		case holed && strings.Contains(" "+r.dryRun, " "+known), honoured && hasHole(f.value):
			return v.Doubted()
		case honoured && wordlist.Has("none false 0", f.value):
			return v
		case honoured:
			return external.Verdict{}
		}
	}
	return v
}

// shortVersion lists the programs whose -v asks for their version.
const shortVersion = "node npm yarn pnpm docker podman git terraform tofu ruby perl php gcc make"

func (r resolved) asksForHelp() bool {
	if len(r.Argv) == 2 && (wordlist.Has("--help --version -version", r.Argv[1]) || r.Argv[1] == "-v" && wordlist.Has(shortVersion, r.path[0])) {
		return true
	}
	// Only a program that is known to parse its flags can be trusted to see this one among them.
	return r.takesHelp && r.has("--help -help")
}

const writingVerbs = `rm rmi remove delete del destroy purge prune drop create apply patch put push upload install uninstall upgrade
	stop start restart kill revoke add set update write sync deploy reset restore migrate`

// guess judges what the table does not list by the verbs among its first operands.
func (r resolved) guess() external.Verdict {
	for _, operand := range r.operands[:min(len(r.operands), 3)] {
		if wordlist.Has(writingVerbs, operand.text) && !r.has("--dry-run --dryrun -dry-run") {
			return external.MayChange("runs " + spell(append(slices.Clip(r.path), operand.text)...))
		}
	}
	if r.path[0] == external.Hole {
		return external.Unverified("runs a program whose name is not known")
	}
	return unverified(r.path...)
}

func unverified(words ...string) external.Verdict {
	return external.Unverified("runs " + spell(words...) + ", which is not known to only read")
}

var placeholders = strings.NewReplacer(external.Hole, "…", external.Scratch, "…", external.TempDir, "…", external.Home, "~")

func spell(words ...string) string {
	return "`" + placeholders.Replace(strings.TrimSpace(strings.Join(words, " "))) + "`"
}

func hasHole(text string) bool { return strings.Contains(text, external.Hole) }
