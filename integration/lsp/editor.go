// Package lsp plays the editor to a gopls process.
package lsp

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sourcegraph/jsonrpc2"
)

// patience allows for a first analysis of every dependency, on a busy machine.
const patience = 3 * time.Minute

// Object is a JSON object.
type Object = map[string]any

// Editor holds buffers, and never saves them.
type Editor struct {
	t       testing.TB
	conn    *jsonrpc2.Conn
	buffers map[string]string
	version int
	// diagnosed receives once for each opening or change that the server has done with.
	diagnosed chan struct{}

	mu          sync.Mutex
	diagnostics map[string][]Diagnostic // by URI
	titles      map[string]string       // of the work in progress, by token
	complaints  []string
}

// Start runs the server on the workspace in its Dir, until the test ends.
func Start(t testing.TB, server *exec.Cmd, settings Object) *Editor {
	e := &Editor{
		t: t, buffers: map[string]string{}, diagnosed: make(chan struct{}, 1),
		diagnostics: map[string][]Diagnostic{}, titles: map[string]string{},
	}
	stream := jsonrpc2.NewBufferedStream(e.launch(server), jsonrpc2.VSCodeObjectCodec{})
	e.conn = jsonrpc2.NewConn(context.Background(), stream, jsonrpc2.HandlerWithError(e.handle))
	t.Cleanup(func() { _ = e.conn.Close() })

	options := Object{"verboseWorkDoneProgress": true, "showBugReports": true, "diagnosticsDelay": "0s"}
	maps.Copy(options, settings)
	e.call("initialize", Object{
		"rootUri": uriOf(server.Dir), "initializationOptions": options,
		"capabilities": Object{
			"window":       Object{"workDoneProgress": true},
			"textDocument": Object{"publishDiagnostics": Object{"relatedInformation": true}},
		},
	}, nil)
	e.must(e.conn.Notify(t.Context(), "initialized", Object{}))
	e.await()
	return e
}

func (e *Editor) launch(server *exec.Cmd) io.ReadWriteCloser {
	in, err := server.StdinPipe()
	e.must(err)
	out, err := server.StdoutPipe()
	e.must(err)
	server.Stderr = e.t.Output()
	e.must(server.Start())
	e.t.Cleanup(func() { _ = server.Wait() }) // it ends with the connection
	return struct {
		io.Reader
		io.WriteCloser
	}{out, in}
}

// Set opens or changes a buffer, and returns once the server has published what it makes of it.
func (e *Editor) Set(path, text string) {
	e.t.Helper()
	e.version++
	document := Object{"uri": uriOf(path), "version": e.version}
	method, params := "textDocument/didChange", Object{"textDocument": document, "contentChanges": []Object{{"text": text}}}
	if _, open := e.buffers[path]; !open {
		document["languageId"], document["text"] = "go", text
		method, params = "textDocument/didOpen", Object{"textDocument": document}
	}
	e.buffers[path] = text
	e.must(e.conn.Notify(e.t.Context(), method, params))
	e.await()
}

// Diagnostics returns what was last published for a file.
func (e *Editor) Diagnostics(path string) []Diagnostic {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.diagnostics[uriOf(path)]
}

// QuickFixes returns the buffer as each of a diagnostic's fixes would leave it.
func (e *Editor) QuickFixes(path string, d Diagnostic) (results []string) {
	var actions []codeAction
	e.call("textDocument/codeAction", Object{
		"textDocument": Object{"uri": uriOf(path)}, "range": d.Range,
		"context": Object{"only": []string{"quickfix"}, "diagnostics": []Diagnostic{d}},
	}, &actions)
	for _, action := range actions {
		results = append(results, action.applyTo(e.buffers[path]))
	}
	return results
}

// Complaints returns the errors that the server has logged or shown.
func (e *Editor) Complaints() []string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.complaints
}

func (e *Editor) handle(_ context.Context, _ *jsonrpc2.Conn, req *jsonrpc2.Request) (any, error) {
	var params struct {
		URI, Token, Message string
		Type                Severity
		Diagnostics         []Diagnostic
		Value               struct{ Kind, Title string }
	}
	if req.Params == nil || json.Unmarshal(*req.Params, &params) != nil {
		return nil, nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case req.Method == "textDocument/publishDiagnostics":
		e.diagnostics[params.URI] = params.Diagnostics
	case strings.HasSuffix(req.Method, "Message") && params.Type == Error:
		e.complaints = append(e.complaints, params.Message)
	case params.Value.Kind == "begin":
		e.titles[params.Token] = params.Value.Title
	case e.titles[params.Token] == "diagnosing files changed on disk": // no Set waits for it
	case params.Value.Kind == "end" && strings.HasPrefix(e.titles[params.Token], "diagnosing "):
		e.diagnosed <- struct{}{}
	}
	return nil, nil
}

func (e *Editor) await() {
	e.t.Helper()
	select {
	case <-e.diagnosed:
	case <-e.conn.DisconnectNotify():
		e.t.Fatal("the server has died")
	case <-time.After(patience):
		e.t.Fatal("the server has not finished diagnosing")
	}
}

func (e *Editor) call(method string, params Object, result any) {
	e.t.Helper()
	ctx, cancel := context.WithTimeout(e.t.Context(), patience)
	defer cancel()
	e.must(e.conn.Call(ctx, method, params, result))
}

func (e *Editor) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}
