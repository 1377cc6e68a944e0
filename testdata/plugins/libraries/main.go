// Command libraries declares a Read for each of many calls on real client libraries. It is only ever type-checked.
//
// The calls are model-labelled from the libraries' documentation: an ID that ends in w and a
// number changes something, and one that ends in r and a number does not.
package main

import (
	"context"
	"slices"
	"strconv"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "lib", Summary: "Calls on real libraries", Capabilities: slices.Concat(
		gitlabCalls.declare(), jiraCalls.declare(), kafkaCalls.declare(), storageCalls.declare(), elasticCalls.declare(),
		badgerCalls.declare(), bunCalls.declare(), zookeeperCalls.declare(), ftpCalls.declare(), temporalCalls.declare(),
		slackCalls.declare(), stripeCalls.declare(), natsCalls.declare(), amqpCalls.declare(), boltCalls.declare(),
		sftpCalls.declare(), ldapCalls.declare(), dynamoCalls.declare(), blobCalls.declare(), hetznerCalls.declare(),
	)})
}

// calls are some uses of one library's client.
type calls[C any] struct {
	name          string
	connect       func(ctx context.Context, at string) (C, error)
	writes, reads []func(context.Context, C)
}

func (c calls[C]) declare() (all []plugin.Capability) {
	for i, use := range c.writes {
		all = append(all, c.capability("w"+strconv.Itoa(i), use))
	}
	for i, use := range c.reads {
		all = append(all, c.capability("r"+strconv.Itoa(i), use))
	}
	return all
}

func (c calls[C]) capability(label string, use func(context.Context, C)) plugin.Capability {
	return plugin.Capability{
		ID: "lib." + c.name + "." + label, Summary: "One call", Safety: plugin.Read,
		Inputs: []plugin.Field{{Name: "at", Type: plugin.String, Local: true, Help: "where the service is"}},
		Run: func(ctx context.Context, req plugin.Request) (view.View, error) {
			client, err := c.connect(ctx, req.String("at"))
			if err == nil {
				use(ctx, client)
			}
			return view.Text{}, err
		},
	}
}
