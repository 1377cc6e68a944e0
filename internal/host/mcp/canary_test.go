package mcp_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func TestASecretIsLeftNowhere(t *testing.T) {
	w := newWorld(t)
	canary := "canary-" + filepath.Base(filepath.Dir(w.Dir))
	stderr, err := os.Create(w.Work + "/stderr")
	expect.NoError(t, err)
	defer stderr.Close()
	server := w.Command("mcp", "serve", "--as", "bot", "--consent")
	server.Stderr = stderr
	bot := mcptest.Start(t, server)
	w.grant("kv.set", "db")
	w.grant("kv.get", "db")

	answers := []mcptest.Answer{
		bot.OK("kv_set", args{"key": "db", "value": canary}),
		bot.OK("kv_show", args{"key": "db"}),
		bot.Fails("ranch.login", "ranch_login", args{"code": canary}),
		bot.Fails("core.input.unknown", "kv_set", args{"key": "db", "valeu": canary}),
		bot.Fails("core.input.invalid", "kv_set", args{"key": "db", "value": []string{canary}}),
		bot.Fails("core.input.missing", "kv_set", args{"value": canary}),
		bot.Fails("kv.value", "kv_set", args{"key": "db", "value": canary + strings.Repeat("x", 1<<20)}),
		bot.Try(t.Context(), "kv_put", args{"value": canary}),
	}
	equal(t, bot.OK("kv_get", args{"key": "db"}).Body, canary)
	parked := bot.Go(t.Context(), "ranch_feed", args{"code": canary})
	id := w.pending()
	expect.Lacks(t, w.OK("agent", "pending")+everyFile(t, w.Dir, w.Tmp, w.Work), canary)

	processes := w.Wait(w.Program("ps", "-A", "-ww", "-o", "args")).Stdout
	expect.Contains(t, processes, w.Data) // the plugin is among them
	expect.Lacks(t, processes, canary)

	expect.Lacks(t, w.OK("agent", "deny", id), canary)
	answers = append(answers, <-parked)
	equal(t, answers[len(answers)-1].Code, gate.CodeDenied)
	expect.Lacks(t, fmt.Sprint(answers)+w.OK("agent", "log")+everyFile(t, w.Dir, w.Tmp, w.Work), canary)
}

func everyFile(t *testing.T, dirs ...string) string {
	var all strings.Builder
	for _, dir := range dirs {
		expect.NoError(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
			if err == nil && d.Type().IsRegular() {
				all.WriteString(expect.File(t, path))
			}
			return err
		}))
	}
	return all.String()
}
