package mcp

import (
	"encoding/json"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// maxRecorded is the size of result above which a table's rows are not repeated by
// column name. No model reads one so large, and a program has the rows.
const maxRecorded = 256 << 10

// result returns the view, or else the failure, as the same JSON in a text and as structured content.
func result(v view.View, err error) (_ *sdk.CallToolResult, size int) {
	if err != nil {
		v = view.AsError(err)
	}
	data, encodingErr := encode(view.Map(v, forAgent))
	if encodingErr != nil {
		return result(nil, encodingErr)
	}
	content := []sdk.Content{&sdk.TextContent{Text: string(data)}}
	return &sdk.CallToolResult{IsError: err != nil, Content: content, StructuredContent: json.RawMessage(data)}, len(data)
}

func encode(v view.View) ([]byte, error) {
	data, err := view.Marshal(v)
	if _, isText := v.(view.Text); err == nil && !isText && len(data) <= maxRecorded {
		data, err = view.MarshalWithRecords(v)
	}
	if err != nil {
		return nil, view.Errorf(view.CodeFailed, "the call ran, but its result cannot be encoded: %w", err)
	}
	return data, nil
}

// forAgent looks for markers last, since the letters of an escape could complete one.
func forAgent(text string) string { return plugin.WithoutMarkers(render.Inert(text)) }
