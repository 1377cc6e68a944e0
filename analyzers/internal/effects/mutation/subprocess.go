package mutation

import (
	"github.com/rtakit/rta/analyzers/internal/effects/command"
	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

func runsCmd(call external.Call) external.Verdict {
	return command.Judge(wordsOf(call.Receiver.Field("Args")), call.Receiver.Field("Dir").Text())
}

func runsArgv(call external.Call) external.Verdict { return judgeArgv(arg(call, 1)) }

// judgeArgv judges a list of words, the program first, that runs in the process's own directory.
func judgeArgv(argv external.Value) external.Verdict { return command.Judge(wordsOf(argv), "") }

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
