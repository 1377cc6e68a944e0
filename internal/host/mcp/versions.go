package mcp

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// Revisions of the protocol.
const (
	// batched is the one whose servers must take JSON-RPC batches, which rta does not.
	batched = "2025-03-26"
	// beforeBatches is what a client of that one also speaks.
	beforeBatches = "2024-11-05"
	// sessionless is the first that has no sessions.
	sessionless = "2026-07-28"
)

func versions() []string {
	return slices.DeleteFunc(sdk.SupportedProtocolVersions(), func(version string) bool { return version == batched })
}

// negotiate keeps of an initialize request only its version, since a session holds on to the rest.
func negotiate(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		if params, ok := req.GetParams().(*sdk.InitializeParams); ok && params != nil {
			version := params.ProtocolVersion[:min(len(params.ProtocolVersion), 2*len(batched))]
			if version == batched {
				version = beforeBatches
			}
			*params = sdk.InitializeParams{ProtocolVersion: version, ClientInfo: new(sdk.Implementation), Capabilities: new(sdk.ClientCapabilities)}
		}
		return next(ctx, method, req)
	}
}

// statedVersion returns the revision that a message says it is in, if it says.
func statedVersion(message jsonrpc.Message) string {
	var params struct {
		Meta map[string]json.RawMessage `json:"_meta"`
	}
	var version string
	if request, ok := message.(*jsonrpc.Request); ok && json.Unmarshal(request.Params, &params) == nil {
		_ = json.Unmarshal(params.Meta[sdk.MetaKeyProtocolVersion], &version) // the SDK reports one that is no text
	}
	return version
}
