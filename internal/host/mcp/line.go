package mcp

import (
	"bufio"
	"bytes"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// readMessage reads one line. A blank one gives neither a message nor a rejection.
// The error is the reader's, and may come with either.
func readMessage(in *bufio.Reader) (jsonrpc.Message, *rejection, error) {
	var line []byte
	for {
		part, err := in.ReadSlice('\n')
		line = append(line, part...)
		if len(bytes.TrimRight(line, "\r\n")) > maxRequest || len(line) > maxRequest+len("\r\n") {
			return skipLine(in, line, err)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if line = bytes.TrimSpace(line); len(line) == 0 {
			return nil, nil, err
		}
		message, rejected := decode(line)
		return message, rejected, err
	}
}

func skipLine(in *bufio.Reader, part []byte, err error) (jsonrpc.Message, *rejection, error) {
	var o outline
	for o.add(part); errors.Is(err, bufio.ErrBufferFull); o.add(part) {
		part, err = in.ReadSlice('\n')
	}
	return nil, o.reject(jsonrpc.CodeInvalidRequest, tooLarge), err
}
