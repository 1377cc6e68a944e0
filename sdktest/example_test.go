package sdktest_test

import (
	"context"
	"fmt"
	"log"
	"net"
	"path/filepath"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

func smoker() plugin.Plugin {
	return plugin.Plugin{Name: "smoker", Capabilities: []plugin.Capability{{
		ID: "smoker.puff", Summary: "Calm a hive", Safety: plugin.Write,
		Description: "It does what the vendor's --puff option does.",
		Inputs:      []plugin.Field{{Name: "address", Type: plugin.String, Local: true, Required: true}},
		Run: func(_ context.Context, req plugin.Request) (view.View, error) {
			if req.DryRun {
				return view.Text{Body: "would puff"}, nil
			}
			conn, err := net.Dial("tcp", req.String("address"))
			if err != nil {
				return nil, err
			}
			return view.Text{Body: "puffed"}, conn.Close()
		},
	}}}
}

// t stands for the argument of a test.
var t *testing.T

func ExampleCheck() {
	sdktest.Check(t, smoker(),
		sdktest.WithInputs(func(dir string) map[string]map[string]any {
			return map[string]map[string]any{"smoker.puff": {"address": sdktest.Nowhere(dir)}}
		}),
		sdktest.Skip(sdktest.RuleSpelling, "smoker.puff", "the option is the vendor's"),
	)
}

func TestExampleCheck(test *testing.T) {
	t = test
	ExampleCheck()
}

func ExampleSentences() {
	sentences, err := sdktest.Sentences("../testdata/sources/corrected")
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range sentences {
		fmt.Printf("%s:%d: %+q\n", filepath.Base(s.Pos.Filename), s.Pos.Line, s.Text)
	}
	// Output:
	// hints.go:8: "look in \ufffc with `rta doctor`"
}
