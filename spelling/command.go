package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/rtakit/rta/sdk/plugin"
)

const program = "rta"

// ownCommandAt returns the command line at an offset, if it is rta and then the plugin's namespace.
func (s Speller) ownCommandAt(text string, start int) (hit, bool) {
	if !programAt(text, start) {
		return hit{}, false
	}
	namespace := wordAfter(text, start+len(program))
	if namespace.empty() || namespace.in(text) != s.namespace {
		return hit{}, false
	}
	index, end, declared := s.capabilityAt(text, namespace.start)
	if !declared {
		h := commandHit(text, span{start, namespace.end}, "name the capability by its ID")
		h.basis = []plugin.ValuePath{"Name"}
		return h, true
	}
	id := s.capabilities[index].ID
	h := commandHit(text, span{start, end}, "name the capability as "+id)
	h.basis = []plugin.ValuePath{"Name", capabilityPath(index).Field("ID")}
	if before := runeBefore(text, start); before != '/' && !strings.HasPrefix(text[skipSpace(text, end):], Placeholder) {
		h.Replacement = id
	}
	return h, true
}

func programAt(text string, start int) bool {
	end := start + len(program)
	return strings.HasPrefix(text[start:], program) && !inWord(runeBefore(text, start)) && unicode.IsSpace(runeAt(text, end))
}

// anyCommandAt returns the command line at an offset of a code span, whichever plugin's it is.
func anyCommandAt(text string, code span, start int) (hit, bool) {
	if !programAt(text, start) || !startsCommand(text[code.start:start]) {
		return hit{}, false
	}
	args := arguments(text, start+len(program))
	if len(args) == 0 {
		return hit{}, false
	}
	first := args[0].in(text)
	// A spliced word may well be one of rta's own commands.
	own := len(args) == 1 || slices.Contains(plugin.ReservedCommands(), first) || !known(first) || verbLength(first) > 0
	shown, remedy := span{start, args[len(args)-1].end}, "name the capability by its ID"
	if own {
		shown.end, remedy = args[0].end, "say what the operator has to do, or word it with plugin.AskOperator"
	}
	h := commandHit(text, shown, remedy)
	if i := strings.Index(shown.in(text), Placeholder); i >= 0 {
		h.End = span{start, start + i}.trimmed(text).end
	}
	h.terminalMay = own
	return h, true
}

// startsCommand reports whether a shell would take the next word for a program.
func startsCommand(before string) bool {
	before = strings.TrimRightFunc(before, unicode.IsSpace)
	if rest, ok := strings.CutSuffix(before, "sudo"); ok {
		return !inWord(runeBefore(rest, len(rest)))
	}
	return before == "" || slices.ContainsFunc([]string{"|", "&&", ";", "$(", "$"}, func(opener string) bool {
		return strings.HasSuffix(before, opener)
	})
}

// arguments returns the first two words of the command that continues at an offset.
func arguments(text string, offset int) []span {
	var args []span
	for len(args) < 2 {
		start := skipSpace(text, offset)
		offset = skip(text, start, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune("|&;)", r) })
		if offset == start || text[start] == '#' {
			break
		}
		args = append(args, span{start, offset})
	}
	return args
}

func commandHit(text string, command span, remedy string) hit {
	return hit{Match: Match{
		Rule: ruleCommandLine, Start: command.start, End: command.end,
		Message: fmt.Sprintf("%s is a command line, which only a terminal can run: %s", quote(command.in(text)), remedy),
	}}
}
