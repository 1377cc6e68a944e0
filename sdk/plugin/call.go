package plugin

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Arg is one input of a call being named.
type Arg struct {
	Name       string
	Value      any
	Positional bool
}

// Call spells a whole call. Pasted into a POSIX shell, the CLI's spelling makes
// exactly that call, whatever the values hold.
func (s Surface) Call(id string, args ...Arg) string {
	switch s {
	case SurfaceTUI:
		return formCall(id, args)
	case SurfaceMCP:
		return toolCall(id, args)
	}
	return shellCall(id, args)
}

func commandLine(id string) string { return "rta " + strings.ReplaceAll(id, ".", " ") }

func shellCall(id string, args []Arg) string {
	var positionals, flags []string
	dashed := false
	for _, arg := range args {
		if !arg.Positional {
			flags = append(flags, flagWords(arg.Name, arg.Value)...)
			continue
		}
		for _, word := range words(arg.Value) {
			positionals = append(positionals, ShellWord(word))
			dashed = dashed || strings.HasPrefix(word, "-")
		}
	}
	command := []string{commandLine(id)}
	if dashed {
		return strings.Join(slices.Concat(command, flags, []string{"--"}, positionals), " ")
	}
	return strings.Join(slices.Concat(command, positionals, flags), " ")
}

func flagWords(name string, value any) []string {
	flag := "--" + name
	if on, isBool := asBool(value); on || value == nil {
		return []string{flag}
	} else if isBool {
		return []string{flag + "=false"}
	}
	var spelled []string
	for _, word := range words(value) {
		if strings.HasPrefix(word, "-") {
			spelled = append(spelled, flag+"="+ShellWord(word))
		} else {
			spelled = append(spelled, flag, ShellWord(word))
		}
	}
	return spelled
}

// ShellWord quotes a word, where it has to be, so that a POSIX shell passes it on unchanged.
func ShellWord(word string) string {
	// zsh expands a word that starts with an equals sign.
	if word != "" && word[0] != '=' && strings.Trim(word, lowercase+uppercase+digits+"_@%+=:,./-") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func formCall(id string, args []Arg) string {
	parts := []string{id}
	for _, arg := range args {
		parts = append(parts, arg.Name+"="+boxValue(arg.Value))
	}
	return strings.Join(parts, " ")
}

func boxValue(value any) string {
	spelled := words(value)
	for i, word := range spelled {
		if quoted := strconv.Quote(word); word == "" || strings.ContainsAny(quoted, ` ,\`) {
			spelled[i] = quoted
		}
	}
	return strings.Join(spelled, ",")
}

func toolCall(id string, args []Arg) string {
	arguments := make(map[string]json.RawMessage, len(args))
	for _, arg := range args {
		arguments[arg.Name] = json.RawMessage(jsonValue(arg.Value))
	}
	return ToolName(id) + " " + jsonValue(arguments)
}

func jsonValue(value any) string {
	if d, ok := value.(time.Duration); ok {
		value = d.String()
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return jsonValue(fmt.Sprint(value))
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// words returns a value as text, one word for each element of a list.
func words(value any) []string {
	if list, ok := asList(value); ok || value == nil {
		return list
	}
	if text, ok := asString(value); ok {
		return []string{text}
	}
	if n, ok := asInt(value); ok {
		return []string{strconv.Itoa(n)}
	}
	return []string{fmt.Sprint(value)}
}
