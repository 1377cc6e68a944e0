package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// runningVerbs carry out whatever they are given.
const runningVerbs = "run exec execute invoke request"

// givenStatement returns what the text of a query says, where the operation or one of its builders is named for running one.
func (op operation) givenStatement() (said witness.Testimony) {
	for _, part := range append(op.builders(), op) {
		if !wordlist.Has("Run* Exec* Query* *Query *QueryExecution *Statement Raw*", part.call.Name) {
			continue
		}
		for _, a := range part.call.Args {
			for _, text := range textsIn(a, maxDepth) {
				if t := witness.Statement(text); t.Kind > said.Kind {
					said = t
				}
			}
			if said.Kind != witness.Silent {
				return said // what follows is data
			}
		}
	}
	return said
}

// givenCommand goes by the first text in the arguments, as in RunCommand(ctx, bson.D{{"ping", 1}}).
func (op operation) givenCommand() witness.Testimony {
	for _, a := range op.call.Args {
		if texts := textsIn(a, maxDepth); len(texts) > 0 {
			if strings.Contains(op.call.Name, "Command") && !strings.Contains(texts[0], " ") && !hasHole(texts[0]) {
				return nameOf(texts[0])
			}
			break
		}
	}
	return witness.Testimony{}
}

// command returns the word of a wire protocol that the operation is named after and hands on, or that a carrier is given.
func (op operation) command() witness.Testimony {
	if op.Holds&library.Wire == 0 {
		return witness.Testimony{}
	}
	if word := strings.ReplaceAll(strings.ToLower(op.Command), ".", ""); word != "" && strings.HasPrefix(strings.ToLower(op.call.Name), word) {
		if witness.IsFamily(word) {
			word += " " + op.call.Name[len(word):]
		}
		if said := witness.Command(word); said.Kind != witness.Silent {
			return said
		}
	}
	if !wordlist.Has("Do DoContext DoWith* DoMulti Send", op.call.Name) {
		return witness.Testimony{}
	}
	if built := op.builtCommands(); built.Kind != witness.Silent {
		return built
	}
	var words []string
	for i, p := range op.Params {
		if p.Text {
			words = append(words, op.param(i).Text())
		} else if p.Name == "args" {
			words = append(words, wordsOf(op.param(i))...)
		}
	}
	return witness.Command(strings.Join(words, " "))
}

// builtCommand returns the word that opens the chain of calls which built a command: Del in B().Del().Key(k).Build().
func (op operation) builtCommand(command external.Value) witness.Testimony {
	for _, builder := range slices.Backward(op.table.buildersOf(command)) {
		if builder.Result.Type == builder.call.Name {
			return witness.Command(builder.call.Name)
		}
	}
	return witness.Testimony{}
}

// builtCommands returns a write among the commands that a carrier is given, or a read if they all are.
func (op operation) builtCommands() witness.Testimony {
	var said []witness.Testimony
	for i, p := range op.Params {
		if i == 0 || p.Context {
			continue
		}
		commands := []external.Value{op.param(i)}
		if op.param(i).Known() {
			commands = op.param(i).Elems()
		}
		for _, command := range commands {
			said = append(said, op.builtCommand(command))
		}
	}
	if i := slices.IndexFunc(said, witness.Testimony.ForWrite); i >= 0 {
		return said[i]
	} else if len(said) == 0 || slices.Contains(said, witness.Testimony{}) {
		return witness.Testimony{}
	}
	return said[0]
}
