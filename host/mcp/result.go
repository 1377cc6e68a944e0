package mcp

import (
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// result returns the view, or else the failure, as JSON in a text.
func result(v view.View, err error) *sdk.CallToolResult {
	if err != nil {
		v = view.AsError(err)
	} else if v == nil {
		v = view.Text{}
	}
	data, encodingErr := view.Marshal(view.Map(v, forAgent))
	if encodingErr != nil {
		return result(nil, view.Errorf(view.CodeFailed, "the call ran, but its result cannot be encoded: %w", encodingErr))
	}
	return &sdk.CallToolResult{IsError: err != nil, Content: []sdk.Content{&sdk.TextContent{Text: string(data)}}}
}

// forAgent looks for markers last, since the letters of an escape could complete one.
func forAgent(text string) string { return plugin.WithoutMarkers(render.Inert(text)) }
