package mcp_test

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

const discover = `{"jsonrpc":"2.0","id":1,"method":"server/discover","params":{"_meta":{` +
	`"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{},` +
	`"io.modelcontextprotocol/clientInfo":{"name":"test","version":"1"}}}}`

func TestAForeignOriginIsForbiddenWhateverTheMethod(t *testing.T) {
	s := mcptest.HTTP(t, newWorld(t).Home, "--as", "bot")
	for _, method := range []string{http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodDelete} {
		for _, token := range []string{s.Token, "wrong"} {
			status, _, _ := send(t, s, method, "", "Authorization", "Bearer "+token, "Origin", "https://pages.example")
			equal(t, status, http.StatusForbidden)
		}
	}
}

func TestA401SaysWhatItWants(t *testing.T) {
	s := mcptest.HTTP(t, newWorld(t).Home, "--as", "bot")
	for authorization, want := range map[string]string{
		"": `Bearer realm="mcp"`, "Bearer wrong": `Bearer realm="mcp", error="invalid_token"`, "Bearer " + s.Token: "",
	} {
		_, header, _ := send(t, s, http.MethodPost, initialize, "Authorization", authorization)
		equal(t, header.Get("WWW-Authenticate"), want)
	}
}

func TestACancelledRequestIsNotAnsweredOnStdio(t *testing.T) {
	w := newWorld(t)
	c := w.wireClient()
	c.exchange(initialize)
	c.send(toolCall(1, "ranch_wait", "{}"))
	hosttest.Eventually(t, "the call to start", func() bool { return len(w.ran()) == 1 })
	c.send(cancellation(1))
	expect.Contains(t, c.exchange(say(2, `{}`)), `"id":2`)
	expect.NoError(t, c.in.Close())
	rest, err := io.ReadAll(c.out)
	expect.NoError(t, err)
	equal(t, string(rest), "")
}

func TestAnIDInUseIsRefused(t *testing.T) {
	c := newWorld(t).wireClient()
	c.exchange(initialize)
	c.send(toolCall(1, "ranch_wait", "{}"))
	expect.Contains(t, c.exchange(say(1, "{}")), `"id":null`, "still running")
}

func TestACancelledRequestIsNotAnsweredOverHTTP(t *testing.T) {
	w := newWorld(t)
	s := mcptest.HTTP(t, w.Home, "--as", "bot")
	open, answer := session(t, s), make(chan string, 1)
	go func() {
		defer close(answer)
		_, _, body := send(t, s, http.MethodPost, toolCall(1, "ranch_wait", "{}"), open...)
		answer <- body
	}()
	hosttest.Eventually(t, "the call to start", func() bool { return len(w.ran()) == 1 })
	status, _, _ := send(t, s, http.MethodPost, cancellation(1), open...)
	equal(t, status, http.StatusAccepted)
	expect.Lacks(t, <-answer, "jsonrpc")
	hosttest.Eventually(t, "the handler to be cancelled", func() bool { return len(w.ran()) == 2 })
	_, _, body := send(t, s, http.MethodPost, say(2, `{"text":"still here"}`), open...)
	expect.Contains(t, body, "still here")
}

func TestNothingMayBeCachedForOthers(t *testing.T) {
	c := newWorld(t).wireClient()
	for _, request := range []string{discover, strings.Replace(discover, "server/discover", "tools/list", 1)} {
		expect.Contains(t, c.exchange(request), `"cacheScope":"private"`)
	}
}

func TestHeaderAndBodyMustAgreeOnTheVersion(t *testing.T) {
	s := mcptest.HTTP(t, newWorld(t).Home, "--as", "bot")
	list := strings.Replace(discover, "server/discover", "tools/list", 1)
	for _, version := range []string{"", "2025-03-26", "2025-11-25", "2099-01-01"} {
		status, _, body := send(t, s, http.MethodPost, list, "Authorization", "Bearer "+s.Token, "Mcp-Protocol-Version", version, "Mcp-Method", "tools/list")
		equal(t, status, http.StatusBadRequest)
		expect.Contains(t, body, `"id":1`, `"code":-32020`)
	}
}

func TestTheRevisionWithBatchesIsNotNegotiated(t *testing.T) {
	w := newWorld(t)
	for asked, want := range map[string]string{"2024-11-05": "2024-11-05", "2025-03-26": "2024-11-05", "2025-06-18": "2025-06-18", "1999": "2025-11-25"} {
		expect.Contains(t, w.wireClient().exchange(strings.Replace(initialize, "2025-06-18", asked, 1)), `"protocolVersion":"`+want+`"`)
	}
	expect.Lacks(t, w.wireClient().exchange(discover), "2025-03-26")
	mcptest.HTTP(t, w.Home, "--as", "bot").Connect("2025-03-26").OK("ranch_say", nil)
}

func TestAParkedCallSendsProgressAndEndsWithinAMinute(t *testing.T) {
	w := newWorld(t)
	c := w.wireClient("--consent")
	c.exchange(initialize)
	c.send(followed(1, "ranch_sweep", "{}"))
	id := w.pending()
	left, err := time.ParseDuration(w.rows("agent pending", "Left")[0])
	expect.NoError(t, err)
	if left > 55*time.Second {
		t.Fatalf("it stays parked for %v", left)
	}
	expect.Contains(t, c.next(), "notifications/progress", `"progressToken":"p"`, "waiting for the operator")
	w.OK("agent", "allow", id)
	reports, answer := c.progress()
	equal(t, slices.IsSorted(reports), true)
	expect.Contains(t, answer, `"id":1`, `"result"`)
}

// progress reads up to the next answer, and returns how far each report before it had got.
func (c *wireClient) progress() (reports []float64, answer string) {
	for {
		var note struct {
			Params *sdk.ProgressNotificationParams
		}
		line := c.next()
		if expect.NoError(c.t, json.Unmarshal([]byte(line), &note)); note.Params == nil {
			return reports, line
		}
		expect.Lacks(c.t, line, "hunter2", `\u001b`)
		reports = append(reports, note.Params.Progress)
	}
}

func TestAHandlersProgressReachesTheAgent(t *testing.T) {
	c := newWorld(t).wireClient()
	c.exchange(initialize)
	expect.Contains(t, c.exchange(followed(1, "ranch_herd", `{"steps":3,"code":"hunter2"}`)), `"total":3`, "driving with ••••••")
	reports, answer := c.progress()
	equal(t, reports, []float64{1 + 1.0/1024, 2, 2 + 1.0/1024, 3, 3 + 1.0/1024})
	expect.Contains(t, answer, "herded")

	c.send(followed(2, "ranch_herd", `{"steps":200000}`))
	reports, _ = c.progress()
	if len(reports) > 20000 || int(reports[len(reports)-1]) != 200000 {
		t.Errorf("%d reports, the last at %v", len(reports), reports[len(reports)-1])
	}
	expect.Contains(t, c.exchange(toolCall(3, "ranch_herd", `{"steps":3}`)), "herded")
}

func TestToolsOffersOnlyThoseNamed(t *testing.T) {
	w := newWorld(t)
	bot := w.agent("--tools", "ranch.say,ranch_count", "--tools", "net")
	equal(t, slices.Sorted(maps.Keys(bot.Listed())), []string{"net_dns", "ranch_count", "ranch_say"})
	hidden, unknown := bot.Try(t.Context(), "kv_list", nil), bot.Try(t.Context(), "kv_lost", nil)
	equal(t, strings.Replace(hidden.Err.Error(), "kv_list", "kv_lost", 1), unknown.Err.Error())
	for _, names := range []string{"", "ranch,", "rnach", "ranch.deed", "grant", "ranch.file"} {
		expect.Contains(t, w.Fails(2, "core.usage", "mcp", "serve", "--as", "bot", "--tools", names), "--tools")
	}
}

func TestAResultIsStructuredAndItsTableReadByName(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "db", "hunter2")
	result, err := w.agent().CallTool(t.Context(), &sdk.CallToolParams{Name: "kv_list"})
	expect.NoError(t, err)
	var inText, printed any
	expect.NoError(t, json.Unmarshal([]byte(result.Content[0].(*sdk.TextContent).Text), &inText))
	expect.NoError(t, json.Unmarshal([]byte(w.OK("kv", "list", "-o", "json")), &printed))
	equal(t, result.StructuredContent, inText)
	equal(t, printed, inText)
	expect.Contains(t, w.OK("kv", "list", "-o", "json"), `"rows":[["db",`, `"records":[{"Key":"db","Updated":`)
}
