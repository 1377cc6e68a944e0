package mcp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// rejection answers a line that is no message. Unlike a jsonrpc.Response it can have a null ID.
type rejection struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Error   jsonrpc.Error   `json:"error"`
}

// readMessage reads one line. A blank one gives neither a message nor a rejection.
// The error is the reader's, and may come with either.
func readMessage(in *bufio.Reader) (jsonrpc.Message, *rejection, error) {
	var line []byte
	for {
		part, err := in.ReadSlice('\n')
		line = append(line, part...)
		if len(line) > maxRequest {
			return skipLine(in, line, err)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			message, rejected := decode(bytes.TrimSpace(line))
			return message, rejected, err
		}
	}
}

func skipLine(in *bufio.Reader, part []byte, err error) (jsonrpc.Message, *rejection, error) {
	var o outline
	for o.add(part); errors.Is(err, bufio.ErrBufferFull); o.add(part) {
		part, err = in.ReadSlice('\n')
	}
	return nil, o.reject(jsonrpc.CodeInvalidRequest, fmt.Sprintf("the request is larger than %d MiB", maxRequest>>20)), err
}

// decode never repeats the line, or the parser's account of it: it may hold a secret.
func decode(line []byte) (jsonrpc.Message, *rejection) {
	if len(line) == 0 {
		return nil, nil
	}
	code, reason := int64(jsonrpc.CodeParseError), "the line is not JSON"
	if json.Valid(line) {
		if message, err := jsonrpc.DecodeMessage(line); err == nil && !lacksMethod(message) {
			return message, nil
		}
		code, reason = jsonrpc.CodeInvalidRequest, "the line is not a single JSON-RPC 2.0 message, or is nested too deeply"
	}
	var o outline
	o.add(line)
	return nil, o.reject(code, reason)
}

// lacksMethod reports a request without a method, which the SDK takes for an empty response.
func lacksMethod(message jsonrpc.Message) bool {
	response, ok := message.(*jsonrpc.Response)
	return ok && response.Result == nil && response.Error == nil
}

// outline is a JSON object with its nested values emptied. It finds the ID of a
// request too large or too deep to parse, without which its client would wait for ever.
type outline struct {
	text              []byte
	depth             int
	inString, escaped bool
}

const maxOutline = 4096

func (o *outline) add(data []byte) {
	for _, b := range data {
		before := o.depth
		o.step(b)
		if min(before, o.depth) <= 1 && len(o.text) < maxOutline {
			o.text = append(o.text, b)
		}
	}
}

func (o *outline) step(b byte) {
	switch {
	case o.escaped:
		o.escaped = false
	case b == '"':
		o.inString = !o.inString
	case o.inString:
		o.escaped = b == '\\'
	case b == '{' || b == '[':
		o.depth++
	case b == '}' || b == ']':
		o.depth--
	}
}

func (o *outline) reject(code int64, reason string) *rejection {
	r := &rejection{Version: "2.0", Error: jsonrpc.Error{Code: code, Message: reason}}
	var members map[string]json.RawMessage
	_ = json.Unmarshal(o.text, &members) // then the ID stays null
	if id := members["id"]; len(id) > 0 && bytes.ContainsAny(id[:1], `"-0123456789`) {
		r.ID = id
	}
	return r
}
