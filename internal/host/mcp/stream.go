package mcp

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// lastAnswers is how long calls may go on once the client has closed its side.
const lastAnswers = 5 * time.Second

// stream is the stdio transport. The SDK's own ends the session at the first line
// that it cannot read, answers a cancelled request, and reads without bound from
// a client that has stopped reading.
type stream struct {
	in       *bufio.Reader
	messages chan jsonrpc.Message
	closed   context.Context
	close    context.CancelFunc
	owed     *owed

	writing sync.Mutex
	out     io.Writer
}

func newStream(in io.Reader, out io.Writer) *stream {
	s := &stream{in: bufio.NewReaderSize(in, 64<<10), out: out, messages: make(chan jsonrpc.Message), owed: newOwed()}
	s.closed, s.close = context.WithCancel(context.Background())
	return s
}

// Connect reads on a goroutine of its own, since not every standard input lets a read be interrupted.
func (s *stream) Connect(context.Context) (sdk.Connection, error) {
	go func() {
		defer s.close()
		for err := error(nil); err == nil && s.closed.Err() == nil; {
			s.owed.awaitBelow(s.closed, maxOwed, maxOwedBytes-maxRequest)
			err = s.receive()
		}
		last, cancel := context.WithTimeout(s.closed, lastAnswers)
		defer cancel()
		s.owed.awaitBelow(last, 1, math.MaxInt)
	}()
	return s, nil
}

func (s *stream) receive() error {
	message, rejection, err := readMessage(s.in)
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && !s.owed.add(request) {
		rejection = reject(nil, jsonrpc.CodeInvalidRequest, "the request has the ID of one that is still running")
	} else if id, ok := cancelledID(message); ok {
		s.owed.cancel(id)
	}
	switch {
	case rejection != nil:
		return errors.Join(err, s.writeLine(rejection.encode()))
	case message != nil:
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
	if response, ok := message.(*jsonrpc.Response); ok {
		d := s.owed.take(response.ID)
		defer s.owed.pay(d)
		if d.cancelled {
			return nil
		}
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
