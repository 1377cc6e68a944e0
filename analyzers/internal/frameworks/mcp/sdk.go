// Package mcp is the framework of the MCP SDKs, github.com/modelcontextprotocol/go-sdk and github.com/mark3labs/mcp-go.
// It recovers the tools of a server as the capabilities of a decl.Declaration, by evaluating the code that registers them.
//
// A census of the places that build a tool says what there is to find. A command is evaluated from main, through
// its cobra or urfave commands and on every path that its flags leave open. For what that does not reach, and in a
// library, the functions around each place are evaluated with unknown arguments. What is still missing then is declared
// as a tool whose handler is unknown.
package mcp

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/arguments"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Framework describes both SDKs.
var Framework = effects.Framework{
	Models: func(callee *ir.Callee) bool {
		return sdkpath.RoleOf(callee.Package) == sdkpath.MCP && arguments.IsPlumbing(callee) || callee.Name == "BindArguments"
	},
	Owns: sdkpath.IsMCP,
}

func isOneOf(callee *ir.Callee, names ...string) bool {
	return callee != nil && sdkpath.IsMCP(callee.Package) && slices.Contains(names, callee.Name)
}

func buildsTool(callee *ir.Callee) bool {
	return isOneOf(callee, "NewTool", "NewToolWithRawSchema", "NewServerTool")
}

func makesServer(callee *ir.Callee) bool { return isOneOf(callee, "NewMCPServer", "NewServer") }

func registersOne(callee *ir.Callee) bool {
	return isOneOf(callee, "AddTool", "AddSessionTool", "AddTaskTool")
}

func registersList(callee *ir.Callee) bool {
	return isOneOf(callee, "AddTools", "SetTools", "AddSessionTools", "AddTaskTools")
}

// hidesTools reports whether a function can keep a registered tool from being called.
func hidesTools(callee *ir.Callee) bool {
	return isOneOf(callee, "DeleteTools", "RemoveTools", "WithToolFilter")
}

func servesStdio(callee *ir.Callee) bool {
	return isOneOf(callee, "ServeStdio", "NewStdioServer", "NewStdioTransport")
}

// serves reports whether handlers can be called from a call on.
func serves(callee *ir.Callee) bool {
	return isOneOf(callee, "ServeStdio", "Listen", "Run", "Start", "Connect") || arguments.Listens(callee)
}

// asksForServer reports whether a function takes first another that gives it a server for each request.
func asksForServer(callee *ir.Callee) bool {
	return isOneOf(callee, "NewStreamableHTTPHandler", "NewSSEHandler")
}

// infersSchema reports whether a function returns the schema of its type argument, and an error.
func infersSchema(callee *ir.Callee) bool {
	return callee.Name == "For" && strings.HasSuffix(callee.Package, "/jsonschema")
}
