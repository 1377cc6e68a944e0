package mutation

import (
	"github.com/rtakit/rta/analyzers/internal/effects/command"
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func runsCmd(call external.Call) external.Verdict {
	argv := call.Receiver.Field("Args")
	c := command.Command{Argv: wordsOf(argv), Dir: call.Receiver.Field("Dir").Text(), Stdin: inputOf(call.Receiver.Field("Stdin"))}
	return judgeCommand(c, argv)
}

func runsArgv(call external.Call) external.Verdict { return judgeArgv(arg(call, 1)) }

// judgeArgv judges a list of words, the program first, that runs in the process's own directory.
func judgeArgv(argv external.Value) external.Verdict {
	return judgeCommand(command.Command{Argv: wordsOf(argv)}, argv)
}

func judgeCommand(c command.Command, argv external.Value) external.Verdict {
	v := command.Judge(c)
	v.Uses = []external.Use{{Kind: external.Command, Value: argv}}
	return v
}

// inputOf returns the text that a reader was made from, or "".
func inputOf(reader external.Value) string {
	if reader.Dynamic() == "bytes.Buffer" {
		return reader.Field("text").Text() // where the interpreter keeps a buffer's content
	}
	from, ok := reader.Source()
	if ok && wordlist.Has("strings bytes", from.Package) && from.Name == "NewReader" {
		return arg(from, 0).Text()
	}
	return ""
}

// wordsOf returns the texts in a list. A program found by exec.LookPath keeps its name.
func wordsOf(list external.Value) (words []string) {
	for _, v := range list.Elems() {
		if from, ok := v.Source(); ok && from.Package == "os/exec" && from.Name == "LookPath" {
			v = arg(from, 0)
		}
		words = append(words, v.Text())
	}
	return words
}
