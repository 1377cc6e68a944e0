package effects

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/command"
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func (s sink) command(argv value.Value) {
	var stdin value.Value
	if s.call.Package == "os/exec" {
		stdin = s.contentOf(s.call.Receiver.Field("Stdin").(argument))
	}
	if !s.taint.Holds(value.Tuple{argv, stdin}) {
		return
	}
	var words []text
	for _, word := range taint.Members(s.World, argument{s.e, argv}.resolved()) {
		words = append(words, s.textOf(word))
	}
	s.commandLine(words, s.textOf(stdin))
}

// watchRemoteShell hears of a call that may hand a line to the shell of an SSH server.
func (r *Run) watchRemoteShell(c *interp.Call, e *explorer, call external.Call) {
	if call.Package == "golang.org/x/crypto/ssh" && call.Type == "Session" && wordlist.Has("Run Start Output CombinedOutput", call.Name) && r.taint.Holds(c.Args[1]) {
		s := sink{r, c.At, call, c.Args, e}
		s.commandLine([]text{{{Text: "ssh"}}, {{Text: "server"}}, s.textOf(c.Args[1])}, nil)
	}
}

// contentOf returns the text that a reader was made from, or nil.
func (s sink) contentOf(reader argument) value.Value {
	if reader.Dynamic() == "bytes.Buffer" {
		return reader.Field("text").(argument).v
	}
	if from, ok := reader.Source(); ok && from.Name == "NewReader" && len(from.Args) == 1 {
		return from.Args[0].(argument).v
	}
	return nil
}

func (s sink) commandLine(words []text, stdin text) {
	c := command.Command{Stdin: stdin.String()}
	for i, word := range words {
		if i == 0 && len(word) > 2 && isLookedUp(word[0].Hole) {
			words[i] = word[2:]
		}
		c.Argv = append(c.Argv, words[i].String())
	}
	for _, place := range command.Holes(c) {
		word := stdin
		if place.Word != command.Stdin {
			word = words[place.Word]
		}
		if spot := word.spots()[place.Hole]; s.taint.Holds(spot.hole) {
			s.report(spot.hole, s.dangersAt(place, spot)...)
		}
	}
}

// isLookedUp tells the directory that exec.LookPath puts before a program's name.
func isLookedUp(u *value.Unknown) bool {
	return u != nil && u.Source != nil && u.Source.Callee.Key == "os/exec.LookPath"
}

// endsCommand has the characters with which a word of a script starts another command, or takes a file's place.
const endsCommand = "'\"`$;&|<>\n"

func (s sink) dangersAt(place command.Place, at spot) (dangers []danger) {
	switch place.Role {
	case command.Program, command.Subcommand:
		return []danger{programDanger(place, at)}
	case command.Script:
		return []danger{scriptDanger(place, at)}
	case command.Code:
		return []danger{{kind: InjectsCode, detail: place.Program, grave: taint.Chars("'\"`;({\n")}}
	case command.SQL:
		return s.statementDangers(place.SQL, place.Dialect, place.ReadOnly)
	case command.Option:
		dangers = []danger{{kind: InjectsOption, detail: place.Program + " " + place.Option, grave: taint.LeadingDash}}
		if place.Otherwise == command.Option {
			dangers[0].grave = taint.Free
		} else {
			dangers = append(dangers, s.dangersAt(command.Place{Role: place.Otherwise, Program: place.Program}, at)...)
		}
	case command.FileRead, command.FileWritten:
		if flag, path, isValue := strings.Cut(at.before, "="); isValue && !strings.Contains(flag, "/") {
			at.before = path
		}
		dangers = []danger{fileDanger(at, place.Program)}
	case command.URL:
		dangers = s.requestDangers(at)
	}
	for i := 0; place.Doubtful && i < len(dangers); i++ {
		dangers[i] = dangers[i].doubted("the flag before it may take it for its value")
	}
	return dangers
}

func programDanger(place command.Place, at spot) danger {
	switch {
	case place.Role == command.Subcommand:
		program, _, _ := strings.Cut(place.Program, " ")
		return danger{kind: ChoosesProgram, detail: program, grave: taint.Free}
	case strings.Contains(at.before, "/"):
		// The programs of one directory are a list that someone else made.
		return danger{kind: ChoosesProgram, grave: taint.Climbs}
	}
	return danger{kind: ChoosesProgram, grave: taint.Free}
}

func scriptDanger(place command.Place, at spot) danger {
	escapes := taint.Chars(place.Escapes())
	d := danger{kind: InjectsScript, detail: place.Program, grave: escapes & taint.Chars(endsCommand), minor: escapes, doubt: "it can only add words to a command there"}
	switch {
	case place.Quote == "'":
		d.grave |= taint.SlashedQuote
	case place.Quote == `"`:
		d.doubt = "only a backslash is left to it"
	case at.before == "" && at.after == "" && !strings.HasPrefix(place.Program, "ssh"):
		d.grave |= taint.Free
	}
	return d
}
