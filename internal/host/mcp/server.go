package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// server answers for one agent.
type server struct {
	// stopping ends every call. The SDK would wait for them.
	stopping context.Context
	host     *host.Host
	caller   call.Caller
	profile  string
	roots    *roots.Roots
	gate     *gate.Gate
	log      *record.Log
	room     *room
}

func (s *server) protocol(version string, offered []catalog.Entry) *sdk.Server {
	protocol := sdk.NewServer(&sdk.Implementation{Name: "rta", Version: version}, &sdk.ServerOptions{
		Instructions:              instructions(s.roots.Dirs()),
		Capabilities:              &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
		SupportedProtocolVersions: versions(),
		// The instructions hold local paths, and the tools are one operator's.
		SetCacheable: func(_ context.Context, _ sdk.Request, c *sdk.Cacheable) { c.CacheScope = "private" },
	})
	for _, entry := range offered {
		protocol.AddTool(tool(entry, s.required(entry.Capability)), s.call)
	}
	protocol.AddReceivingMiddleware(negotiate, s.listInTurn, s.recordUnknown)
	return protocol
}

func (s *server) listInTurn(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		if t := (turn{room: s.room}); method == "tools/list" {
			if err := t.take(ctx, false); err != nil {
				return nil, err
			}
			defer t.finish(ctx, true)
		}
		return next(ctx, method, req)
	}
}

// required leaves out the inputs that the operator's settings fill.
func (s *server) required(c plugin.Capability) []plugin.Field {
	missing, err := s.host.Pipeline(nil, nil).Missing(s.request(c.ID))
	if err != nil { // each call will report it
		return input.Missing(c, input.Sources{})
	}
	return missing
}

func (s *server) request(id string) call.Request {
	return call.Request{Caller: s.caller, ID: id, Profile: s.profile}
}

// recordUnknown notes a call to a tool that is not listed. The answer is the
// SDK's, which knows nothing of hidden capabilities and so cannot betray one.
func (s *server) recordUnknown(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, req)
		if req, isCall := req.(*sdk.CallToolRequest); isCall && err != nil && req.Params != nil {
			_ = s.refuse(req, view.Refusef(call.CodeUnknown, "there is no such tool"))
		}
		return result, err
	}
}

// call reports every failure in its result, where the model can read it.
func (s *server) call(request context.Context, req *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
	ctx, cancel := context.WithCancel(request)
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()
	t := &turn{room: s.room}
	answer, size := result(s.do(ctx, req, t))
	t.finish(request, size > smallResult)
	return answer, nil
}

func (s *server) do(ctx context.Context, req *sdk.CallToolRequest, t *turn) (view.View, error) {
	leave, refusal := s.room.enter(len(req.Params.Arguments))
	defer leave()
	if refusal != nil {
		return nil, s.refuse(req, refusal)
	}
	request := s.request(capabilityID(req))
	request.Progress, request.Turn = notifier(ctx, req), t.take
	if arguments := req.Params.Arguments; len(arguments) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(arguments))
		decoder.UseNumber() // a float64 would round a large whole number
		if decoder.Decode(&request.Given) != nil {
			return nil, s.refuse(req, view.Errorf(input.CodeInvalid, "the arguments must be a JSON object"))
		}
	}
	return s.host.Pipeline(s.gate, s.recorder(req)).Do(ctx, request)
}

// refuse records a call that never reached the pipeline.
func (s *server) refuse(req *sdk.CallToolRequest, refusal *view.Error) error {
	s.recorder(req).Finished(&call.Call{Request: s.request(capabilityID(req))}, call.Refused, refusal)
	return refusal
}

func (s *server) recorder(req *sdk.CallToolRequest) *record.Recorder {
	r := &record.Recorder{Log: s.log}
	if req.Extra != nil && req.Extra.TokenInfo != nil {
		r.Client = req.Extra.TokenInfo.UserID
	}
	return r
}

// capabilityID undoes plugin.ToolName. An ID has no underscore.
func capabilityID(req *sdk.CallToolRequest) string {
	return strings.ReplaceAll(req.Params.Name, "_", ".")
}
