package main

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"sync"

	"golang.org/x/tools/gopls/internal/protocol"
	"golang.org/x/tools/gopls/internal/util/fakenet"
	"golang.org/x/tools/internal/jsonrpc2"
)

// editor passes the editor's messages on to the server, and adds some of its own.
// gopls offers no other way to learn which files are open, or to have one analyzed again.
type editor struct {
	jsonrpc2.Stream
	writing sync.Mutex
	watcher watcher
}

// watchSettings puts an editor between the process's standard input and the server that is about to read it.
func watchSettings(ctx context.Context) error {
	fromEditor := os.Stdin
	serverEnd, toServer, err := os.Pipe()
	if err != nil {
		return err
	}
	os.Stdin = serverEnd
	e := &editor{Stream: jsonrpc2.NewHeaderStream(fakenet.NewConn("editor", fromEditor, toServer))}
	e.watcher.digests = map[protocol.DocumentURI]string{}
	go e.watcher.poll(ctx, e.touch)
	go func() {
		defer toServer.Close()
		for {
			if err := e.passOn(ctx); err != nil {
				return // the server takes the end of its input for the editor's leaving
			}
		}
	}()
	return nil
}

func (e *editor) passOn(ctx context.Context) error {
	message, _, err := e.Read(ctx)
	if err != nil {
		return err
	}
	if n, ok := message.(*jsonrpc2.Notification); ok && n.Method() == "textDocument/didOpen" {
		var params protocol.DidOpenTextDocumentParams
		if json.Unmarshal(n.Params(), &params) == nil && strings.HasSuffix(string(params.TextDocument.URI), ".go") {
			e.watcher.opened(params.TextDocument.URI)
		}
	}
	return e.send(ctx, message)
}

// touch says that files have changed on disk, which leaves their unsaved buffers as they are.
func (e *editor) touch(ctx context.Context, uris []protocol.DocumentURI) {
	var params protocol.DidChangeWatchedFilesParams
	for _, uri := range uris {
		params.Changes = append(params.Changes, protocol.FileEvent{URI: uri, Type: protocol.Changed})
	}
	if message, err := jsonrpc2.NewNotification("workspace/didChangeWatchedFiles", params); err == nil {
		_ = e.send(ctx, message) // it fails only once the server has stopped
	}
}

func (e *editor) send(ctx context.Context, message jsonrpc2.Message) error {
	e.writing.Lock()
	defer e.writing.Unlock()
	_, err := e.Write(ctx, message)
	return err
}
