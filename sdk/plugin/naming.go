package plugin

import "strings"

// Surface is where a call comes from. Its methods word a capability, an input
// or a setting the way that reader can act on. The zero Surface words them as the CLI.
type Surface string

// The surfaces.
const (
	SurfaceCLI Surface = "cli"
	SurfaceTUI Surface = "tui"
	SurfaceMCP Surface = "mcp"
)

// Namespace returns the plugin's name from a capability's ID.
func Namespace(id string) string {
	name, _, _ := strings.Cut(id, ".")
	return name
}

// ToolName returns the name under which an agent calls a capability.
func ToolName(id string) string { return strings.ReplaceAll(id, ".", "_") }

// AskOperator words a command that only a person can run, for any reader.
// The command leaves out the leading "rta".
func AskOperator(cmd string) string { return "ask the operator to run `rta " + cmd + "`" }

// CapabilityName names a capability.
func (s Surface) CapabilityName(id string) string { return s.CapabilityWith(id) }

// CapabilityWith names a capability together with inputs to give it, as flags.
func (s Surface) CapabilityWith(id string, inputs ...string) string {
	with := ""
	if len(inputs) > 0 {
		with = " with " + s.inputNames(inputs)
	}
	switch s {
	case SurfaceTUI:
		return "`" + id + "`" + with
	case SurfaceMCP:
		return "the `" + ToolName(id) + "` tool" + with
	}
	return "`" + strings.Join(append([]string{commandLine(id)}, inputs...), " --") + "`"
}

// InputName names an input.
func (s Surface) InputName(name string) string { return s.inputNames([]string{name}) }

// InputTo names an input set to a value. The input is neither Local nor positional.
func (s Surface) InputTo(name string, value any) string {
	switch s {
	case SurfaceTUI:
		return s.InputName(name) + " set to " + boxValue(value)
	case SurfaceMCP:
		return s.InputName(name) + " set to " + jsonValue(value)
	}
	return strings.Join(flagWords(name, value), " ")
}

// SettingName names Local inputs. It tells an agent that they are the operator's to set.
func (s Surface) SettingName(names ...string) string {
	if s == SurfaceMCP {
		return "the operator's " + series("and", names, codeSpan) + counted(names, " setting", " settings")
	}
	return s.inputNames(names)
}

// SettingTo names a Local input set to a value.
func (s Surface) SettingTo(name string, value any) string {
	if s == SurfaceMCP {
		return s.SettingName(name) + " set to " + jsonValue(value)
	}
	return s.InputTo(name, value)
}

// SettingsHint says where to find the settings of a capability.
func (s Surface) SettingsHint(id string) string {
	if s == SurfaceMCP {
		return AskOperator("explain "+id) + " for its settings"
	}
	return "run `rta explain " + id + "` for its settings"
}

// CAHint says how to trust a private certificate authority through a Local input.
func (s Surface) CAHint(setting string) string {
	return "to trust a private authority, give its CA file through " + s.SettingName(setting)
}

func (s Surface) inputNames(names []string) string {
	switch s {
	case SurfaceTUI:
		return "the " + series("and", names, func(name string) string { return name }) + counted(names, " box", " boxes")
	case SurfaceMCP:
		return "the " + series("and", names, codeSpan) + counted(names, " argument", " arguments")
	}
	return series("and", names, func(name string) string { return "--" + name })
}

func codeSpan(text string) string { return "`" + text + "`" }

func counted(names []string, one, many string) string {
	if len(names) == 1 {
		return one
	}
	return many
}

// series joins items as "a, b and c".
func series[T any](conjunction string, items []T, spell func(T) string) string {
	var b strings.Builder
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			b.WriteString(" " + conjunction + " ")
		case i > 0:
			b.WriteString(", ")
		}
		b.WriteString(spell(item))
	}
	return b.String()
}
