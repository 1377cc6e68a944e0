package mcp

import (
	"bufio"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// lastAnswers is how long calls may go on once the client has closed its side.
const lastAnswers = 5 * time.Second

// stream is the stdio transport. The SDK's own ends the session at the first
// line that it cannot read; this one answers with an error and reads on.
type stream struct {
	in       *bufio.Reader
	messages chan jsonrpc.Message
	closed   context.Context
	close    context.CancelFunc
	owed     atomic.Int64 // calls not yet answered

	writing sync.Mutex
	out     io.Writer
}

func newStream(in io.Reader, out io.Writer) *stream {
	s := &stream{in: bufio.NewReaderSize(in, 64<<10), out: out, messages: make(chan jsonrpc.Message)}
	s.closed, s.close = context.WithCancel(context.Background())
	return s
}

// Connect reads on a goroutine of its own, since not every standard input lets a read be interrupted.
func (s *stream) Connect(context.Context) (sdk.Connection, error) {
	go func() {
		defer s.close()
		for err := error(nil); err == nil && s.closed.Err() == nil; {
			err = s.receive()
		}
		for start := time.Now(); s.owed.Load() > 0 && time.Since(start) < lastAnswers; {
			time.Sleep(time.Millisecond)
		}
	}()
	return s, nil
}

func (s *stream) receive() error {
	message, rejection, err := readMessage(s.in)
	switch {
	case rejection != nil:
		return errors.Join(err, s.writeLine(rejection.encode()))
	case message != nil:
		if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() {
			s.owed.Add(1)
		}
		select {
		case s.messages <- message:
		case <-s.closed.Done():
		}
	}
	return err
}

func (s *stream) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case message := <-s.messages:
		return message, nil
	case <-s.closed.Done():
		return nil, io.EOF
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *stream) Write(_ context.Context, message jsonrpc.Message) error {
	if _, answers := message.(*jsonrpc.Response); answers {
		defer s.owed.Add(-1)
	}
	line, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	return s.writeLine(line)
}

func (s *stream) writeLine(line []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, err := s.out.Write(append(line, '\n'))
	return err
}

func (s *stream) Close() error {
	s.close()
	return nil
}

func (*stream) SessionID() string { return "" }
