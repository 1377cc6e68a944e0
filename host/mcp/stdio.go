package mcp

import (
	"context"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func serveStdio(ctx context.Context, protocol *sdk.Server) error {
	// A client that is gone must make a write fail, not kill the server halfway through a call.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	in, out, restore := standardFiles()
	defer restore()
	if err := protocol.Run(ctx, newStream(in, out)); ctx.Err() == nil {
		return err
	}
	return nil
}

// standardFiles lets the runtime poll a client's pipe or socket, and then runs
// on one thread. A call passes through half a dozen goroutines, and waking
// another thread for each would be a fifth of its time.
func standardFiles() (in, out *os.File, restore func()) {
	info, err := os.Stdin.Stat()
	if err != nil || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 || syscall.SetNonblock(syscall.Stdin, true) != nil {
		return os.Stdin, os.Stdout, func() {}
	}
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1)
	}
	// The output may be the same socket, and so no longer block either.
	in, out = os.NewFile(uintptr(syscall.Stdin), "stdin"), os.NewFile(uintptr(syscall.Stdout), "stdout")
	return in, out, func() { _ = syscall.SetNonblock(syscall.Stdin, false) }
}
