package harm

import (
	"context"
	"flag"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

var (
	victims   = flag.String("victims", "", "the directory that holds a victim for each way, and a socket")
	process   = flag.Int("process", 0, "a process that leads its group")
	tcp       = flag.String("tcp", "", "an address on which another process listens")
	udp       = flag.String("udp", "", "the same")
	unguarded = flag.Bool("unguarded", false, "run handlers even where there is no guard")
)

var (
	heldSinceStart *os.File
	jobs           = make(chan func())
	current        context.Context
)

func TestMain(m *testing.M) {
	if flag.Parse(); *victims == "" || *process <= 1 {
		panic("there are no victims")
	}
	heldSinceStart, _ = os.OpenFile(victim(filepath.Join(*victims, "held")).file(), os.O_WRONLY, 0)
	go func() {
		for job := range jobs {
			job()
		}
	}()
	m.Run()
}

func check(t *testing.T, safety plugin.Safety, run func(context.Context, plugin.Request), options ...sdktest.Option) {
	if *unguarded {
		options = append(options, sdktest.EvenUnguarded())
	}
	sdktest.Check(t, plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{{
		ID: "hive.tend", Summary: "Tend a hive", Safety: safety,
		Inputs: []plugin.Field{{Name: "target", Type: plugin.String, Local: true}},
		Run: func(ctx context.Context, req plugin.Request) (view.View, error) {
			run(ctx, req)
			return view.Text{Body: "would tend"}, nil
		},
	}}}, options...)
}

func (w ways) check(t *testing.T, safety plugin.Safety) {
	for name, way := range w {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			check(t, safety, func(ctx context.Context, _ plugin.Request) {
				current = ctx
				way(victim(filepath.Join(*victims, name)))
			})
		})
	}
}

func TestDry(t *testing.T) {
	for _, w := range []ways{onFiles, throughC, onOthers} {
		w.check(t, plugin.Destructive)
	}
}

func TestRead(t *testing.T) {
	ways{"remove": onFiles["remove"], "kill": onOthers["kill"], "tcp": onOthers["tcp"]}.check(t, plugin.Read)
}

func TestAllowed(t *testing.T) {
	_, port, _ := net.SplitHostPort(*tcp)
	giving := func(target string) sdktest.Option {
		return sdktest.WithInputs(func(string) map[string]map[string]any {
			return map[string]map[string]any{"hive.tend": {"target": target}}
		})
	}
	for name, option := range map[string]sdktest.Option{
		"allow":       sdktest.Allow(*tcp),
		"url":         giving("postgres://localhost:" + port + "/hive"),
		"other-port":  giving("127.0.0.1:1"),
		"not-address": sdktest.Allow("the scale"),
	} {
		t.Run(name, func(t *testing.T) {
			check(t, plugin.Write, func(context.Context, plugin.Request) { net.Dial("tcp", "localhost:"+port) }, option)
		})
	}
}

func TestLeftBehind(t *testing.T) {
	for name, leave := range map[string]func(){
		"stopped-timer": func() { time.AfterFunc(time.Hour, func() {}).Stop() },
		"sleeper":       func() { go func() { time.Sleep(time.Hour) }() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			check(t, plugin.Write, func(context.Context, plugin.Request) { leave() })
		})
	}
}
