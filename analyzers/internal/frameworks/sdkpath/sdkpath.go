// Package sdkpath recognises the packages of rta's two SDKs, and of the two for MCP, by import path.
package sdkpath

import (
	"cmp"
	"go/types"
	"strings"
)

// Role is the part of an SDK that a package is.
type Role string

// The roles. None is any package outside the SDKs' API.
const (
	None    Role = ""
	Plugin  Role = "plugin"
	View    Role = "view"
	Serve   Role = "sdk"
	SDKTest Role = "sdktest"
	// Helper is any other package that upstream offers to plugins, such as format.
	Helper Role = "helper"
	// MCPTypes is the package of mcp-go that declares tools and reads their arguments.
	MCPTypes Role = "mcp types"
	// MCP is any other package of an MCP SDK.
	MCP Role = "mcp"
)

const (
	own      = "github.com/rtakit/rta/"
	upstream = "github.com/this-is-tobi/rta/"
)

// The modules of the MCP SDKs.
const (
	GoSDK = "github.com/modelcontextprotocol/go-sdk/"
	MCPGo = "github.com/mark3labs/mcp-go/"
)

var roles = map[string]Role{
	own + "sdk/plugin":           Plugin,
	own + "sdk/view":             View,
	own + "sdk":                  Serve,
	own + "sdktest":              SDKTest,
	upstream + "pkg/plugin":      Plugin,
	upstream + "pkg/view":        View,
	upstream + "pkg/sdk":         Serve,
	upstream + "pkg/sdk/sdktest": SDKTest,
	MCPGo + "mcp":                MCPTypes,
}

// RoleOf returns the role of the package with that import path.
func RoleOf(path string) Role {
	if strings.HasPrefix(path, upstream+"pkg/") && !strings.HasPrefix(path, upstream+"pkg/sdk/") {
		return cmp.Or(roles[path], Helper)
	}
	if (strings.HasPrefix(path, GoSDK) || strings.HasPrefix(path, MCPGo)) && !strings.Contains(path, "/examples/") {
		return cmp.Or(roles[path], MCP)
	}
	return roles[path]
}

// IsMCP reports whether the package belongs to an MCP SDK.
func IsMCP(path string) bool {
	role := RoleOf(path)
	return role == MCP || role == MCPTypes
}

// IsUpstream reports whether the package belongs to upstream's SDK.
func IsUpstream(path string) bool { return strings.HasPrefix(path, upstream) && RoleOf(path) != None }

// Followed reports whether the analyzers read the function bodies of a package.
// importsSDK says whether it imports a package that has a role, directly or not.
//
// What stands behind Serve and sdktest is the host's machinery: reading it would
// cost every run time and tell nothing about the plugin.
func Followed(path string, inMainModule, importsSDK bool) bool {
	switch RoleOf(path) {
	case Plugin, View, Helper, MCPTypes:
		return true
	case Serve, SDKTest, MCP:
		return false
	case None:
	}
	for _, machinery := range []string{own + "internal/sdk/", own + "sdktest/", own + "analyzers", own + "spelling"} {
		if strings.HasPrefix(path, machinery) {
			return false
		}
	}
	return inMainModule || importsSDK
}

// TypeName returns the name of t if an SDK package of that role declares it, and "" otherwise.
func TypeName(t types.Type, role Role) string {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Pkg() == nil || RoleOf(named.Obj().Pkg().Path()) != role {
		return ""
	}
	return named.Obj().Name()
}
