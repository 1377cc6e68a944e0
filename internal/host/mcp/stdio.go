package mcp

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func serveStdio(ctx context.Context, protocol *sdk.Server) error {
	// A client that is gone must make a write fail, not kill the server halfway through a call.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	if err := protocol.Run(ctx, newStream(os.Stdin, os.Stdout)); ctx.Err() == nil {
		return err
	}
	return nil
}
