package mcp

import (
	"bytes"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// rejection answers what is no message. Unlike a jsonrpc.Response it can have a null ID.
type rejection struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Error   jsonrpc.Error   `json:"error"`
}

func (r *rejection) encode() []byte {
	data, _ := json.Marshal(r) // its ID came out of a parser
	return data
}

// decode stands before the SDK, whose errors repeat the request and so any secret in it.
func decode(data []byte) (jsonrpc.Message, *rejection) {
	if !json.Valid(data) {
		return nil, reject(data, jsonrpc.CodeParseError, "the request is not JSON")
	}
	message, err := jsonrpc.DecodeMessage(data)
	switch {
	case err != nil || lacksMethod(message):
		return nil, reject(data, jsonrpc.CodeInvalidRequest, "the request is not a single JSON-RPC 2.0 message, or is nested too deeply")
	case misshapenCall(message):
		return nil, reject(data, jsonrpc.CodeInvalidParams, "the params are not those of tools/call")
	}
	return message, nil
}

// lacksMethod reports a request without a method, which the SDK takes for an empty response.
func lacksMethod(message jsonrpc.Message) bool {
	response, ok := message.(*jsonrpc.Response)
	return ok && response.Result == nil && response.Error == nil
}

func misshapenCall(message jsonrpc.Message) bool {
	request, ok := message.(*jsonrpc.Request)
	return ok && request.Method == "tools/call" && json.Unmarshal(request.Params, new(sdk.CallToolParamsRaw)) != nil
}

func reject(data []byte, code int64, reason string) *rejection {
	var o outline
	o.add(data)
	return o.reject(code, reason)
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
