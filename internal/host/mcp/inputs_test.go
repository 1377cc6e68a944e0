package mcp_test

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/internal/sdk/input"
)

func TestAServerStartedAtOrAboveHomeHasNoRoot(t *testing.T) {
	w := newWorld(t)
	pgpass := args{"file": w.WriteFile(".pgpass", "hunter2")}
	startIn := func(dir string, flags ...string) *mcptest.Client {
		cmd := w.Command(append([]string{"mcp", "serve", "--as", "bot"}, flags...)...)
		cmd.Dir = dir
		return mcptest.Start(t, cmd)
	}
	for _, dir := range []string{"/", w.Dir, filepath.Dir(w.Dir)} {
		bot := startIn(dir)
		expect.Contains(t, bot.Fails(gate.CodePath, "ranch_file_read", pgpass).Hint, "--root")
		bot.Fails(gate.CodePath, "ranch_file_read", args{"file": "."})
		bot.OK("ranch_count", nil)
	}
	startIn("/", "--root", "~").OK("ranch_file_read", pgpass)
	startIn(filepath.Dir(w.WriteFile("project/file", ""))).OK("ranch_file_read", args{"file": "file"})
}

func TestEmptyTextIsNoValueAndQuotedNumbersAreNumbers(t *testing.T) {
	w := newWorld(t)
	w.agent().Fails(gate.CodePath, "ranch_file_diary", args{"file": ""})
	bot := w.agent("--root", w.Dir)
	empty := args{"map": "", "kind": "", "count": "", "share": "", "fenced": "", "since": "", "note": ""}
	equal(t, bot.OK("ranch_survey", empty).Body, `{"count":3,"fenced":true,"kind":"cow","map":"`+w.Dir+`/maps","note":"","since":"1h"}`)
	expect.Contains(t, bot.OK("ranch_survey", args{"count": "58", "share": "0.5", "fenced": "false"}).Body, `"count":58,"fenced":false,`, `"share":0.5,`)
	bot.OK("ranch_count", args{"pens": ""})
	for _, unclear := range []args{{"count": "5.5"}, {"count": "1,000"}, {"share": "0,5"}, {"share": "NaN"}, {"fenced": "maybe"}, {"since": "30"}} {
		bot.Fails(input.CodeInvalid, "ranch_survey", unclear)
	}
}

func TestAnUnsetVariableDoesNotTurnAChangeOnTheDefault(t *testing.T) {
	w := newWorld(t)
	w.Fails(2, "--ttl is empty", "grant", "allow", "kv", "--agent", "bot", "--ttl", "")
	w.Fails(2, "--max-uses is empty", "grant", "allow", "kv", "--agent", "bot", "--max-uses", "")
	equal(t, w.rows("grant list", "Target"), nil)
}

func TestTheCommandLineAndAnAgentResolveInputsAlike(t *testing.T) {
	w, random := newWorld(t), rand.New(rand.NewPCG(3, 3))
	bot := w.agent("--root", w.Dir)
	expect.Contains(t, w.OK("ranch", "survey"), `"map":"`+w.Dir+`/maps"`)
	texts := [][]string{
		{"map", "", "~", "~/a", "~/a b/c/", w.Dir + "/b"}, {"kind", "", "goat", "cow", "Goat"}, {"count", "", "58", " 7 ", "-1", "1e2", "x"},
		{"share", "", "0.5", "2"}, {"fenced", "", "true", "false", "0"}, {"since", "", "90s", " 2d", "0"}, {"note", "", "~/a", "58", " "},
	}
	ran := 0
	for range 40 {
		words, arguments := []string{"ranch", "survey"}, args{}
		for _, row := range texts {
			if i := random.IntN(len(row)); i > 0 {
				words, arguments[row[0]] = append(words, "--"+row[0]+"="+row[i]), row[i]
			}
		}
		typed, sent := w.Run(words...), bot.Try(t.Context(), "ranch_survey", arguments)
		if strings.TrimSpace(typed.Stdout) != sent.Body || (typed.Exit != 0) != sent.IsError {
			t.Errorf("%v: the command line gives %+v, and the tool %s", arguments, typed, sent.Text)
		}
		if !sent.IsError {
			ran++
		}
	}
	if ran < 20 {
		t.Errorf("only %d calls ran", ran)
	}
}
