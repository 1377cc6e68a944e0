package wire

import (
	"context"
	"fmt"
	"slices"

	"github.com/rtakit/rta/internal/sdk/invoke"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Serve is [ServeService] for a plugin.
func Serve(p plugin.Plugin) error { return ServeService(declared(p)) }

type declared plugin.Plugin

func (p declared) Describe(context.Context) ([]byte, error) {
	return EncodeDeclaration(plugin.Plugin(p))
}

func (p declared) Call(ctx context.Context, message []byte) ([]byte, error) {
	var r request
	if err := decode(message, &r); err != nil {
		return nil, fmt.Errorf("reading a request: %w", err)
	}
	i := slices.IndexFunc(p.Capabilities, func(c plugin.Capability) bool { return c.ID == r.ID })
	if i < 0 {
		return nil, fmt.Errorf("%q is not declared", r.ID)
	}
	switch v, failure := invoke.Run(ctx, p.Capabilities[i], r.to(p.Capabilities[i]).WithProgress(progressOf(ctx))); {
	case failure != nil:
		return view.Marshal(failure)
	case v != nil:
		return view.Marshal(v)
	}
	return nil, nil
}
