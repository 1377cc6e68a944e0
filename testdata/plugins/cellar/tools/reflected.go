package tools

import (
	"context"
	"fmt"
	"os"
	"reflect"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

type bottle struct {
	Name string `json:"name" jsonschema:"required,description=The bottle"`
}

// The tools whose handlers are called by reflection.
var (
	Age = reflected("age", func(_ context.Context, b bottle) (string, error) { return b.Name, nil }) // silent: safety@age // silent: coverage@age

	Decant = reflected("decant", func(_ context.Context, b bottle) (string, error) {
		return b.Name, os.Remove("cork") // expect: safety/read-mutates
	})
)

func reflected[In, Out any](name string, handle func(context.Context, In) (Out, error)) server.ServerTool {
	fn := reflect.ValueOf(handle)
	return server.ServerTool{
		Tool: mcp.NewTool(name, mcp.WithReadOnlyHintAnnotation(true)),
		Handler: func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			in := reflect.New(fn.Type().In(1))
			if err := req.BindArguments(in.Interface()); err != nil {
				return nil, err
			}
			out := fn.Call([]reflect.Value{reflect.ValueOf(ctx), in.Elem()})
			return mcp.NewToolResultText(fmt.Sprint(out[0])), nil
		},
	}
}
