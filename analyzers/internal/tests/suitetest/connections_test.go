package suitetest

import (
	"fmt"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
)

// wireClient has a reply reader that is too costly to follow at first, and that is handed the connection.
const wireClient = `-- main.go --
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"

	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

type session struct {
	replies *bufio.Reader
	conn    net.Conn
}

func (s *session) reply() (words []string, err error) {
	line, err := s.replies.ReadString('\n')
	if err != nil || line == "" {
		return nil, errors.New("no reply")
	}
	switch line[0] {
	case '+', ':':
		return []string{line[1:]}, nil
	case '-':
		return nil, errors.New(line)
	}
	count, err := strconv.Atoi(line[1:])
	for range count {
		more, err := s.reply()
		if err != nil {
			return nil, err
		}
		words = append(words, more...)
	}
	return words, err
}

func (s *session) ask(command string) ([]string, error) {
	fmt.Fprintln(s.conn, command)
	return s.reply()
}

func run(_ context.Context, req plugin.Request) (view.View, error) {
	conn, err := net.Dial("tcp", "localhost:6379")
	if err != nil {
		return nil, err
	}
	s := &session{bufio.NewReader(conn), conn}
	keys, err := s.ask("KEYS *")
	if err != nil {
		return nil, err
	}
	for _, key := range keys {
		s.ask("TTL " + key)
		s.ask("TYPE " + key)
	}
	%s
	return view.Text{}, nil
}

func main() {
	sdk.Serve(plugin.Plugin{Name: "p", Summary: "One case", Capabilities: []plugin.Capability{{ID: "p.try", Summary: "Try it", Safety: plugin.Read, Run: run}}})
}
`

func TestCommandsAreJudgedAfterAReplyIsRead(t *testing.T) {
	for last, want := range map[string]finding.Verdict{
		`s.ask("GET motd")`:                 finding.Verified,
		`s.ask("DEL motd")`:                 finding.Faulty,
		`s.ask("DEL motd"); s.conn = nil`:   finding.Faulty,
		`s.ask("FROBNICATE"); s.conn = nil`: finding.Unverified,
	} {
		report := check(t, driver.Config{Dir: module(t, fmt.Sprintf(wireClient, last))})
		if got := report.Plugins[0].Handlers[0]; got.Verdict != want {
			t.Errorf("%s: want %s, got %+v", last, want, got)
		}
	}
}
