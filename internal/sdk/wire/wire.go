// Package wire is the protocol between rta and a plugin's process. Plugin
// authors reach it through sdk.Serve.
//
// It is a gRPC service, set up by hashicorp/go-plugin, whose methods each
// take and return JSON in a google.protobuf.BytesValue:
//
//	/rta.v1.Plugin/Describe  nothing    -> the declaration
//	/rta.v1.Plugin/Call      a request  -> a stream: its progress if that was asked for, then a view or nothing
//	/rta.v1.Plugin/Cancel    the number in a call's rta-call header -> nothing
package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	goplugin "github.com/hashicorp/go-plugin"
)

const (
	// Version is the version of the protocol.
	Version = 1
	// MaxMessage is the most bytes that a declaration, a request or a result may take.
	MaxMessage = 8 << 20
	// HostPIDVariable tells a plugin which process may connect to it.
	HostPIDVariable = "PLUGIN_HOST_PID"

	serviceName = "rta.v1.Plugin"
	// maxFrame leaves room for BytesValue's tag and length.
	maxFrame = MaxMessage + 5
)

// Handshake returns what both ends must agree on before they talk.
func Handshake() goplugin.HandshakeConfig {
	return goplugin.HandshakeConfig{ProtocolVersion: Version, MagicCookieKey: "PLUGIN_HOST", MagicCookieValue: "rta"}
}

// decode reads exactly one JSON value, keeping whole numbers exact.
func decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after the JSON value")
	}
	return nil
}
