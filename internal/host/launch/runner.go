package launch

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"sync"
)

// runner is a child as go-plugin wants to see it. The library is given the
// handshake line and no other output, since what a plugin prints can stall or
// crash its readers.
type runner struct {
	*child
	start func() error
	// line waits for the first line on standard output.
	line func() string
}

func newRunner(c *child, start func() error) runner {
	return runner{c, start, sync.OnceValue(func() string { return <-c.greeting })}
}

func (r runner) Start(context.Context) error { return r.start() }

func (r runner) Stdout() io.ReadCloser {
	reader, writer := io.Pipe()
	go func() {
		defer writer.Close()
		// go-plugin stops reading at a line as long as maxLine.
		_, _ = io.WriteString(writer, r.line()[:min(len(r.line()), maxLine/2)])
	}()
	return reader
}

func (runner) Stderr() io.ReadCloser { return io.NopCloser(strings.NewReader("")) }

func (r runner) Wait(context.Context) error {
	<-r.done
	return nil
}

// Kill does nothing: the host ends the child itself, once it has seen why it failed.
func (runner) Kill(context.Context) error { return nil }

func (r runner) ID() string                    { return r.socketDir }
func (runner) Name() string                    { return "plugin" }
func (runner) Diagnose(context.Context) string { return "" }

func (r runner) PluginToHost(network, address string) (string, string, error) {
	if network != "unix" || filepath.Dir(address) != r.socketDir {
		return "", "", errors.New("its address is not a socket in the directory it was given")
	}
	return network, address, nil
}

func (runner) HostToPlugin(network, address string) (string, string, error) {
	return network, address, nil
}
