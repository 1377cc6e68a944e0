package spelling

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// flag is a long flag, or one of the host's short ones.
type flag struct {
	span
	// name is the long name, without its dashes.
	name string
}

// flagAt returns the flag that starts at an offset, if one does.
func flagAt(text string, start int) (flag, bool) {
	rest := text[start:]
	if len(rest) < len("-o") || rest[0] != '-' || joins(runeBefore(text, start)) {
		return flag{}, false
	}
	if rest[1] != '-' {
		name := plugin.ShortSwitch(rest[1:2])
		return flag{span{start, start + 2}, name}, name != "" && !joins(runeAt(rest, 2))
	}
	verb := verbLength(rest[2:])
	if first := runeAt(rest, 2); (first < 'a' || first > 'z') && first != placeholder && verb == 0 {
		return flag{}, false
	}
	name := strings.TrimRight(rest[2:skip(rest, 2+verb, inWord)], "-_")
	return flag{span{start, start + 2 + len(name)}, name}, true
}

func (f flag) hit(text string) hit {
	remedy := fmt.Sprintf("write `%s` for an input, and another program's flag in a code span after its name", f.name)
	switch {
	case slices.Contains(plugin.HostSwitches(), f.name):
		remedy = "say what it does instead"
	case !known(f.name) || f.name[0] == '%':
		remedy = "name the input without dashes"
	}
	return hit{Match: Match{Rule: ruleFlag, Start: f.start, End: f.end, Message: flagMessage(f.in(text), remedy)}}
}

func flagMessage(flag, remedy string) string {
	return fmt.Sprintf("%s is a flag, which only a terminal has: %s", quote(flag), remedy)
}

// asSetting is the advice for a Local input, whose name an agent must not be given in a form that it could pass.
func asSetting(name string) string {
	return fmt.Sprintf(`say in plain words that the operator sets it, as in "the operator's %s setting", or leave it out`, strings.ReplaceAll(name, "-", " "))
}

// quote spells a piece of the text for a message.
func quote(text string) string {
	const most = 60
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "..."
	}
	return fmt.Sprintf("%q", strings.ReplaceAll(text, Placeholder, "…"))
}
