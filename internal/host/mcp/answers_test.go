package mcp_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/sdk/view"
)

func TestAStoredValueComesOutByteForByte(t *testing.T) {
	w := newWorld(t)
	for _, value := range []string{"a\r\nb\r\n", "-----BEGIN\nkey\n-----END\n", "no final\nline break", "\x1b[2J\ttab "} {
		w.WriteFile(w.Work+"/in", value)
		equal(t, w.Wait(w.Program("/bin/sh", "-c", "rta kv set k < in > /dev/null && rta kv get k > out && rta kv get k | cat")).Stdout, value)
		equal(t, expect.File(t, w.Work+"/out"), value)
	}
	term := w.Terminal("kv", "get", "k")
	term.Wait()
	expect.Contains(t, term.Output(), `\x1b[2J`)
}

func TestACancelledCallKeepsWhatItsHandlerSaid(t *testing.T) {
	w := newWorld(t)
	started := func(calls int) {
		hosttest.Eventually(t, "the handler", func() bool { return len(w.ran()) == calls })
	}
	term := w.Terminal("ranch", "shear")
	started(1)
	term.Type("\x03")
	equal(t, term.Wait(), 130)
	expect.Contains(t, term.Output(), "was cancelled", "3 of 7 sheep are shorn", "start again from the fourth", "ranch.partial")

	ctx, cancel := context.WithCancel(t.Context())
	w.agent().Go(ctx, "ranch_shear", nil)
	started(2)
	cancel()
	hosttest.Eventually(t, "the record", func() bool { return len(w.rows("agent log --outcome failed", "Why")) > 0 })
	expect.Contains(t, w.OK("agent", "log"), "3 of 7 sheep are shorn")
}

func TestASecretThatAResultRepeatsIsMasked(t *testing.T) {
	const secret = "twelve-bytes"
	w := newWorld(t)
	bot := w.agent()
	for _, shown := range []string{bot.OK("ranch_repeat", args{"code": secret}).Text, w.OK("ranch", "repeat", "--code", secret, "-o", "json")} {
		expect.Lacks(t, shown, secret)
		equal(t, strings.Count(shown, "using "+view.Mask+" as"), 10)
	}
	expect.Lacks(t, bot.OK("ranch_repeat", args{"code": "postgres"}).Text, view.Mask)
	expect.Contains(t, bot.OK("ranch_repeat", args{"url": "db://postgres:postgres@barn/x"}).Text, "using db://postgres:"+view.Mask+"@barn/x as postgres")

	w.grant("ranch.recite", "x")
	expect.Contains(t, bot.OK("ranch_recite", args{"code": secret, "url": "x"}).Text, secret)
}

func TestAURLsPasswordIsMasked(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	var shown string
	urls := []string{"db://me:Zq1x@barn/x", "db://me:Zq2x/Zq3x@barn", "db://me:Zq#Zq4x@barn", "db://me:Zq5%2Fx@barn", "me:Zq6x@tcp(barn)/x", "host=barn password='Zq7 Zq8x'"}
	for _, url := range urls {
		shown += bot.Fails(gate.CodeGrant, "ranch_dial", args{"url": url}).Text
	}
	w.grant("ranch.dial", urls[0])
	w.grant("ranch.dial")
	for _, url := range urls {
		for _, name := range []string{"url", "code"} {
			shown += bot.Try(t.Context(), "ranch_dial", args{name: url}).Text + w.Run("ranch", "dial", "--"+name, url).Stderr
		}
	}
	expect.Contains(t, shown, "invalid port", "barn refused the password")

	w.OK("grant", "revoke", "--all")
	answer := w.agent("--consent").Go(t.Context(), "ranch_dial", args{"url": urls[0]})
	id := w.pending()
	shown += w.OK("agent", "pending") + w.OK("agent", "deny", id) + (<-answer).Text
	expect.Lacks(t, shown+expect.File(t, w.Data+"/record/current.jsonl"), "Zq")
	if inputs := w.rows("agent log", "Inputs"); !slices.ContainsFunc(inputs, func(line string) bool { return strings.Contains(line, "url=db://me:"+view.Mask+"@barn/x") }) {
		t.Errorf("the record does not say where the calls went: %q", inputs)
	}
}
