package mutation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func writesToConnection(call external.Call) external.Verdict {
	return converse(call, written(call, call.Args))
}

// flushes ends the command that was being written to a connection.
func flushes(call external.Call) external.Verdict {
	if !slices.ContainsFunc(origins(call.Receiver, maxSources), isDial) {
		return external.Verdict{}
	}
	c := resume(call)
	c.endCommand()
	return c.verdict
}

var formatVerb = regexp.MustCompile(`%[-+# 0-9.]*[a-zA-Z]`)

// written returns the text that a call writes. What fmt prints comes already formatted.
func written(call external.Call, data []external.Value) string {
	switch {
	case len(data) == 0:
		return external.Hole
	case wordlist.Has("PrintfLine Cmd", call.Name) && len(data) == 2:
		return formatted(data[0].Text(), data[1].Elems()) + "\n"
	case call.Name == "WriteByte":
		return ""
	}
	return data[0].Text()
}

// formatted writes a number as 0, which is all that framing needs of it.
func formatted(format string, args []external.Value) string {
	return formatVerb.ReplaceAllStringFunc(format, func(verb string) string {
		text := external.Hole
		if len(args) > 0 {
			text, args = args[0].Text(), args[1:]
		}
		if strings.HasSuffix(verb, "d") {
			return "0"
		}
		return text
	})
}

// conversation is what a path has written to its raw connections. Its marks are about the command in progress.
type conversation struct {
	recalls func(string) bool
	verdict external.Verdict
}

func resume(call external.Call) *conversation { return &conversation{recalls: call.Recalls} }

func (c *conversation) knows(key string) bool {
	for _, entry := range slices.Backward(c.verdict.Remember) {
		if about, holds := external.Remembered(entry); about == key {
			return holds
		}
	}
	return c.recalls != nil && c.recalls(key)
}

func (c *conversation) has(mark string) bool { return c.knows("command " + mark) }

func (c *conversation) mark(mark string) {
	c.verdict.Remember = append(c.verdict.Remember, "command "+mark)
}

func (c *conversation) endCommand() {
	if c.has("named") {
		for _, mark := range []string{"named", "framed", "family"} {
			c.verdict.Remember = append(c.verdict.Remember, external.Forgetting("command "+mark))
		}
	}
}

// framing is a count or a length, as in Redis's protocol, after which a line is one word and no whole command.
var framing = regexp.MustCompile(`^([*$][0-9` + external.Hole + `]*|[0-9]+)$`)

// converse judges text that is written to a raw connection by the word that opens each command, once for each word that writes, and once for all that may.
func converse(call external.Call, text string) external.Verdict {
	c := resume(call)
	for line := range strings.Lines(text) {
		switch words := strings.TrimSpace(line); {
		case framing.MatchString(words):
			if words[0] == '*' {
				c.endCommand()
			}
			c.mark("framed")
		case words == "" || isHeader(words):
		default:
			c.say(words)
		}
		if strings.HasSuffix(line, "\n") && !c.has("framed") {
			c.endCommand()
		}
	}
	return c.verdict
}

func isHeader(line string) bool {
	name, _, _ := strings.Cut(line, " ")
	return strings.HasSuffix(name, ":")
}

func (c *conversation) say(words string) {
	word, _, _ := strings.Cut(words, " ")
	if c.has("named") && (word != strings.ToUpper(word) || witness.Command(word).Kind != witness.Writes) {
		return // an argument
	}
	if c.has("family") {
		words = "config " + words
	} else if words == word && witness.IsFamily(word) {
		c.mark("family")
		return
	}
	c.mark("named")
	v, reported := byCommandWord(word, words), "connection "+word
	if v.Certainty != external.Certain {
		reported = "connection in doubt"
	}
	if v.Certainty != external.Harmless && !c.knows(reported) {
		v.Remember, v.Definite = []string{reported}, !hasHole(word)
		c.verdict = worse(c.verdict, v)
	}
}

func byCommandWord(word, command string) external.Verdict {
	if hasHole(word) || strings.ContainsFunc(word, func(r rune) bool { return r < ' ' }) {
		return external.MayChange("writes to a raw connection")
	}
	said := witness.Command(command)
	if said.Kind == witness.Silent && !witness.IsFamily(word) {
		said = witness.Name(word)
	}
	what := "sends " + strconv.Quote(word) + " on a raw connection"
	switch {
	case said.ForRead():
		return external.Verdict{}
	case said.Kind == witness.Writes:
		return removing(external.Changes(what), said)
	}
	return external.MayChange(what)
}
