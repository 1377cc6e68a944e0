// Minimalhost is the yardstick for rta's start-up: the least that a host does to
// make one call with go-plugin's own checksum and mutual TLS.
//
//	minimalhost program sha256 capability
package main

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log"
	"os"
	"os/exec"

	"github.com/hashicorp/go-hclog"
	goplugin "github.com/hashicorp/go-plugin"

	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() {
	sum, err := hex.DecodeString(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	cmd := exec.Command(os.Args[1])
	cmd.Env = []string{fmt.Sprint(wire.HostPIDVariable, "=", os.Getpid())}
	client := goplugin.NewClient(&goplugin.ClientConfig{
		HandshakeConfig: wire.Handshake(), Plugins: goplugin.PluginSet{}, Cmd: cmd, Logger: hclog.NewNullLogger(),
		AllowedProtocols: []goplugin.Protocol{goplugin.ProtocolGRPC},
		SecureConfig:     &goplugin.SecureConfig{Checksum: sum, Hash: sha256.New()},
		AutoMTLS:         true,
	})
	protocol, err := client.Client()
	if err != nil {
		log.Fatal(err)
	}
	v, err := wire.Client{Conn: protocol.(*goplugin.GRPCClient).Conn}.Call(context.Background(), os.Args[3], plugin.Request{})
	client.Kill()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(v)
}
