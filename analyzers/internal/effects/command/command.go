package command

import (
	"path"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// maxNesting bounds wrappers and shells within one another.
const maxNesting = 8

// A word is one argument of a subprocess.
type word struct {
	text    string
	scratch bool
}

// A command is a subprocess about to run.
type command struct {
	argv []word
	// inScratch says that its working directory is a temporary one.
	inScratch bool
	depth     int
}

func (c command) name() string { return path.Base(c.argv[0].text) }

// inner returns a command that this one runs.
func (c command) inner(argv []word) command { return command{argv, c.inScratch, c.depth + 1} }

func (c command) judge() external.Verdict {
	if len(c.argv) == 0 || c.depth > maxNesting {
		return external.Verdict{}
	}
	if matches(shells, c.name()) {
		return c.judgeShell()
	}
	for _, w := range wrappers {
		if matches(w.names, c.name()) {
			return c.inner(w.unwrap(c.argv[1:])).judge()
		}
	}
	for i := range programs {
		if p := &programs[i]; matches(p.names, c.name()) {
			return p.judge(c, parseArgs(c.argv[1:], p.valued))
		}
	}
	return c.guess()
}

// guess judges an unknown program by the verbs among its first operands.
func (c command) guess() external.Verdict {
	args := parseArgs(c.argv[1:], "")
	if args.has(dryRunFlags) {
		return external.Verdict{}
	}
	for _, operand := range args.operands[:min(len(args.operands), 3)] {
		if matches(commandVerbs, operand.text) {
			return external.MayChange("runs " + spell(c.name(), operand.text))
		}
	}
	return external.Verdict{}
}

func spell(words ...string) string {
	return "`" + strings.ReplaceAll(strings.TrimSpace(strings.Join(words, " ")), external.Hole, "…") + "`"
}

// A wrapper runs the command that follows its own arguments.
type wrapper struct {
	names    string
	valued   string // its flags that take the next word
	operands int    // how many it takes before the command
}

func (w wrapper) unwrap(args []word) []word {
	skip := w.operands
	for i := 0; i < len(args); i++ {
		switch text := args[i].text; {
		case matches(w.valued, text):
			i++
		case strings.HasPrefix(text, "-"), strings.Contains(text, "="):
		case skip == 0:
			return args[i:]
		default:
			skip--
		}
	}
	return nil
}
